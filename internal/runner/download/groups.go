package download

import (
	"slices"
	"strings"

	"tabuleiro/internal/base/lazy"
)

// This file finds the members of a group who each handed in its work. Equal work alone shows no group, since a copy
// looks the same: the download must also name the group.

// mergeGroups makes one work of each group's.
func mergeGroups(works []Work) []Work {
	findMoodleGroups(works)
	findGroupsInArchiveNames(works)
	var merged []Work
	firstOf := map[[2]string]int{}
	for _, w := range works {
		key := [2]string{strings.ToLower(w.Group), w.likeness}
		at, isRepeat := firstOf[key]
		if isRepeat && w.Group != "" {
			merged[at].absorb(w)
			continue
		}
		firstOf[key] = len(merged)
		merged = append(merged, w)
	}
	return merged
}

// ownWorks has each member's own work.
func (w Work) ownWorks() []Work {
	if w.perMember == nil {
		return []Work{w}
	}
	return w.perMember
}

// absorb adds a member. The work is on time if any member's was.
func (w *Work) absorb(other Work) {
	w.perMember = append(w.ownWorks(), other)
	w.Members = slices.Concat(w.Members, other.Members)
	w.Late = w.Late && other.Late
	if other.Date.Before(w.Date) {
		w.Date = other.Date
	}
}

// findMoodleGroups reads the names GROUP-PERSON, under which older versions of Moodle repeat a group's work for each
// member. Either half may have hyphens. So a group's name has as many parts as every name allows, or as many more as
// it takes for all who share it to have the same work.
func findMoodleGroups(works []Work) {
	var members []*Work
	fewestHyphens := longestName
	for i := range works {
		if works[i].Platform == Moodle {
			members = append(members, &works[i])
			fewestHyphens = min(fewestHyphens, strings.Count(works[i].Members[0].Name, "-"))
		}
	}
	if fewestHyphens == 0 {
		return
	}
	sharers := map[string][]*Work{}
	for _, w := range members {
		for _, group := range possibleGroups(w.Members[0].Name, fewestHyphens) {
			sharers[group] = append(sharers[group], w)
		}
	}
	var repeats bool
	groups := map[*Work]string{}
	for _, w := range members {
		possible := possibleGroups(w.Members[0].Name, fewestHyphens)
		if at := slices.IndexFunc(possible, func(group string) bool { return areAlike(sharers[group]) }); at >= 0 {
			groups[w] = possible[at]
			repeats = repeats || len(sharers[possible[at]]) > 1
		}
	}
	if !repeats { // they are groups with hyphens, or people, listed once each
		return
	}
	for w, group := range groups {
		w.Group = group
		w.Members[0].Name = strings.TrimPrefix(w.Members[0].Name, group+"-")
	}
}

// possibleGroups lists what stands before each hyphen of a name, from the one with this number on.
func possibleGroups(name string, firstHyphen int) (groups []string) {
	parts := strings.Split(name, "-")
	for end := firstHyphen; end < len(parts); end++ {
		if !noPerson().MatchString(parts[end]) { // as in PL4-G09, which is all a group's name
			groups = append(groups, strings.Join(parts[:end], "-"))
		}
	}
	return groups
}

func areAlike(works []*Work) bool {
	return !slices.ContainsFunc(works, func(w *Work) bool { return w.likeness != works[0].likeness })
}

const groupAndNumber = `(g|gr|grupo|group|equipa|equipe|team)[ _-]?\d`

var (
	// groupInName matches li2PL4G09, grupo_7 or a student's number, and not projeto, prog1 or tp1.
	groupInName = lazy.Regexp(`(?i)(^|\PL)` + groupAndNumber + `|\d{5}`)
	noPerson    = lazy.Regexp(`(?i)^\s*(` + groupAndNumber + `|\d+$)`)
)

// findGroupsInArchiveNames is for an assignment that knows of no groups, where each member hands in a zip with the
// group's name. A name under which different work came is no group's, since a whole class may have used it.
func findGroupsInArchiveNames(works []Work) {
	sharers := map[string][]*Work{}
	for i, w := range works {
		isOfPerson := w.Platform != Plain && w.Platform != Git
		if isOfPerson && w.Group == "" && groupInName().MatchString(w.archive) {
			name := strings.ToLower(w.archive)
			sharers[name] = append(sharers[name], &works[i])
		}
	}
	for _, group := range sharers {
		if !areAlike(group) {
			continue
		}
		for _, w := range group {
			w.Group = w.archive
		}
	}
}
