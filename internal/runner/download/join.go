package download

import (
	"slices"
	"strings"

	"tabuleiro/internal/base/fault"
	"tabuleiro/internal/base/lists"
	"tabuleiro/internal/runner/submission"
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

// join gives each work the one bot that a clue leads to. It never chooses between two.
func (c *Class) join(bots *Class) error {
	unjoined := slices.Repeat([]error{ErrNoOwner}, len(bots.Works))
	for _, clue := range clues {
		if err := c.follow(clue, bots.Works, unjoined); err != nil {
			return err
		}
	}
	for i, cause := range unjoined {
		if cause != nil {
			c.Unjoined = append(c.Unjoined, submission.LeftOut{Name: bots.Works[i].Name, Cause: cause})
		}
	}
	c.LeftOut = append(c.LeftOut, bots.LeftOut...)
	return nil
}

// follow joins the bots that a clue leads to. Unjoined has, for each bot, why it is not joined, or nil once it is.
func (c *Class) follow(clue clue, bots []Work, unjoined []error) error {
	worksWith, botsWith := clue.index(c.Works), clue.index(bots)
	for i, w := range c.Works {
		var found []int
		var hasRival bool
		for _, key := range clue.keys(w) {
			found = append(found, botsWith[key]...)
			hasRival = hasRival || len(worksWith[key]) > 1
		}
		found = lists.Keep(lists.Distinct(found), func(bot int) bool { return unjoined[bot] != nil })
		for _, bot := range found {
			switch {
			case hasRival:
				unjoined[bot] = ErrTwoWorks
			case len(found) > 1 || w.BotFrom != "":
				unjoined[bot] = ErrTwoBots.With("name", w.Name)
			default:
				unjoined[bot] = nil
				if err := c.attachBot(&c.Works[i], bots[bot]); err != nil {
					return err
				}
			}
		}
	}
	return nil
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
