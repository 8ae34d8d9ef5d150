package download

import (
	"slices"
	"strings"

	"tabuleiro/internal/base/fault"
	"tabuleiro/internal/base/lists"
)

// This file joins the bots of a second download to the works of the first.

// Causes for not joining a bot.
const (
	ErrNoOwner  fault.Code = "download.no_owner"
	ErrTwoBots  fault.Code = "download.two_bots"
	ErrTwoWorks fault.Code = "download.two_works"
)

// clue lists what a work may have in common with its bot.
type clue func(Work) []string

// clues are tried in this order.
var clues = []clue{peopleOf, groupOf, numberedArchiveOf}

// peopleOf goes by name in Moodle, which numbers its participants anew for each assignment.
func peopleOf(w Work) (people []string) {
	for _, m := range w.Members {
		switch w.Platform {
		case Moodle:
			people = append(people, m.Listed())
		case Blackboard, Canvas:
			people = append(people, m.ID)
		default:
			people = append(people, m.Name)
		}
	}
	return people
}

func groupOf(w Work) []string {
	if w.Group == "" {
		return nil
	}
	return []string{w.Group}
}

// numberedArchiveOf passes over a name such as rastros.zip, which any two groups may choose.
func numberedArchiveOf(w Work) []string {
	if !strings.ContainsAny(w.archive, "0123456789") {
		return nil
	}
	return []string{w.archive}
}

// index has the places of some works by each of their keys.
func (c clue) index(works []Work) map[string][]int {
	places := map[string][]int{}
	for i, w := range works {
		for _, key := range c.keys(w) {
			places[key] = append(places[key], i)
		}
	}
	return places
}

func (c clue) keys(w Work) []string {
	return lists.Distinct(lists.Map(c(w), func(key string) string { return strings.ToLower(withFitSigns(key)) }))
}

// joining is the state of a join. Works and bots go by their places in their classes.
type joining struct {
	works, bots []Work
	botOf       map[int]int
	isJoined    map[int]bool
	// causes has why a bot was not joined when a clue led to it.
	causes map[int]error
}

// join gives each work the one bot that a clue leads to. It never chooses between two.
func (c *Class) join(bots *Class) error {
	j := joining{c.Works, bots.Works, map[int]int{}, map[int]bool{}, map[int]error{}}
	for _, clue := range clues {
		j.follow(clue)
	}
	for work, bot := range j.botOf {
		if err := c.attachBot(&c.Works[work], bots.Works[bot]); err != nil {
			return err
		}
	}
	for i, bot := range bots.Works {
		if j.causes[i] == nil {
			j.causes[i] = ErrNoOwner
		}
		if !j.isJoined[i] {
			c.Unjoined = append(c.Unjoined, Unjoined{bot, j.causes[i]})
		}
	}
	c.LeftOut = append(c.LeftOut, bots.LeftOut...)
	return nil
}

func (j joining) follow(c clue) {
	works, bots := c.index(j.works), c.index(j.bots)
	for i, w := range j.works {
		var found []int
		var hasRival bool
		for _, key := range c.keys(w) {
			found = append(found, bots[key]...)
			hasRival = hasRival || len(works[key]) > 1
		}
		found = slices.DeleteFunc(lists.Distinct(found), func(bot int) bool { return j.isJoined[bot] })
		_, hasBot := j.botOf[i]
		if len(found) == 1 && !hasRival && !hasBot {
			j.botOf[i] = found[0]
			j.isJoined[found[0]] = true
			continue
		}
		for _, bot := range found {
			j.causes[bot] = ErrTwoBots.With("name", w.Name)
			if hasRival {
				j.causes[bot] = ErrTwoWorks
			}
		}
	}
}

// attachBot makes a bot part of a work, which is late if either is.
func (c *Class) attachBot(w *Work, bot Work) error {
	leftOut := slices.Concat(w.LeftOut, bot.LeftOut)
	w.BotFrom = bot.Name
	w.Late = w.Late || bot.Late
	w.Submission = w.Submission.WithBot(bot.Submission)
	err := c.lookInto(w)
	w.LeftOut = leftOut
	return err
}
