package download

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"tabuleiro/internal/base/lazy"
	"tabuleiro/internal/base/lists"
)

const longestName = 64

var unfitRun = lazy.Regexp(`[^\pL\d._-]+`)

// Tidy makes any text fit to name a work, and so a file.
func Tidy(text string) string {
	name := truncate(withFitSigns(text), longestName)
	if strings.Trim(name, ".") == "" {
		return "bot"
	}
	return name
}

func withFitSigns(text string) string { return unfitRun().ReplaceAllString(norm.NFC.String(text), "_") }

func truncate(text string, most int) string { return fmt.Sprintf("%.*s", most, text) }

// Unique numbers a name that is taken, and takes it. Names become parts of file names, and some
// systems do not tell those apart by case.
func Unique(wanted string, taken map[string]bool) (name string, renamed bool) {
	name = wanted
	for n := 2; taken[strings.ToLower(name)]; n++ {
		name = fmt.Sprint(wanted, "-", n)
	}
	taken[strings.ToLower(name)] = true
	return name, name != wanted
}

// nameWithID cuts a long name before the ID, which tells namesakes apart.
func nameWithID(name, id string) string {
	if id == "" {
		return Tidy(name)
	}
	end := "_" + withFitSigns(id)
	return Tidy(truncate(withFitSigns(name), max(longestName-len(end), 0)) + end)
}

// giveNames makes each name unique. A work that can be read goes first for a name that two want.
func giveNames(works []Work) {
	taken, takenEarlier := map[string]bool{}, map[string]bool{}
	for _, isRead := range []bool{true, false} {
		for i := range works {
			w := &works[i]
			if (w.Problem == nil) != isRead {
				continue
			}
			w.Name, w.Renamed = Unique(w.Name, taken)
			for j, earlier := range w.earlierNames {
				w.earlierNames[j], _ = Unique(Tidy(earlier), takenEarlier)
			}
		}
	}
}

func byName(a, b Work) int { return strings.Compare(a.Name, b.Name) }

// KnownAs returns each work under the name that a folder of results already has for it, unless another work has that
// name now. Where that folder has a name for each of several members, there is a work for each.
func KnownAs(works []Work, isKnown func(name string) bool) [][]Work {
	isOwned := map[string]bool{}
	for _, w := range works {
		isOwned[w.Name] = true
	}
	return lists.Map(works, func(w Work) []Work {
		return w.knownAs(func(name string) bool { return isKnown(name) && (name == w.Name || !isOwned[name]) })
	})
}

func (w Work) knownAs(mayTake func(name string) bool) (known []Work) {
	for _, member := range w.ownWorks() {
		names := append([]string{member.Name}, member.earlierNames...)
		if at := slices.IndexFunc(names, mayTake); at >= 0 {
			own := w
			own.Name, own.Members = names[at], member.Members
			known = append(known, own)
		}
	}
	switch len(known) {
	case 0:
		return []Work{w}
	case 1:
		known[0].Members = w.Members
	}
	return known
}

// KeepNames gives the works the names that a folder of results already knows them by.
func (c *Class) KeepNames(isKnown func(name string) bool) {
	c.Works = slices.Concat(KnownAs(c.Works, isKnown)...)
	for i := range c.Works { // their names are now settled
		c.Works[i].earlierNames = nil
		c.Works[i].perMember = nil
	}
	slices.SortFunc(c.Works, byName)
}

// Team lists what a group's work is known by when its members change: the group's name, and each member.
func (w Work) Team() []string {
	var team []string
	if w.Group != "" {
		team = append(team, "group "+strings.ToLower(w.Group))
	}
	for _, m := range w.Members {
		if m.Prefix != "" {
			team = append(team, "member "+m.Prefix)
		}
	}
	return team
}

// FollowTeams lets a group keep its name when the member whom it was named after has left. Teams has the Team of
// each name that a folder of results knows. It never chooses between two works.
func (c *Class) FollowTeams(teams map[string][]string) {
	isTaken := map[string]bool{}
	newcomers := map[string][]int{} // the works with a new name, by each part of their team
	for i, w := range c.Works {
		isTaken[strings.ToLower(w.Name)] = true
		if _, isKnown := teams[w.Name]; isKnown {
			continue
		}
		for _, part := range w.Team() {
			newcomers[part] = append(newcomers[part], i)
		}
	}
	for _, name := range slices.Sorted(maps.Keys(teams)) {
		var heirs []int
		for _, part := range teams[name] {
			heirs = append(heirs, newcomers[part]...)
		}
		heirs = lists.Distinct(heirs)
		if len(heirs) == 1 && !isTaken[strings.ToLower(name)] {
			c.Works[heirs[0]].Name = name
		}
	}
	slices.SortFunc(c.Works, byName)
}
