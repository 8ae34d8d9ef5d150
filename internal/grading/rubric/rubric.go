// Package rubric turns what is known of a group's work, and the lecturer's decisions, into a grade.
package rubric

import (
	"math"
	"slices"

	"tabuleiro/internal/base/lists"
	"tabuleiro/internal/grading/assignment"
	"tabuleiro/internal/grading/decisions"
	"tabuleiro/internal/grading/program"
)

// Work is what was measured.
type Work struct {
	// Built and Warnings are of the interactive program.
	Built    bool
	Warnings int
	// Checks have the lecturer's decisions in them.
	Checks []Check
	// Documented is a share from 0 to 1, or nil if it was not measured.
	Documented *float64
	// AwaitsTournament says that there is a bot, and that its games are not over.
	AwaitsTournament bool
	// Place is 0 for a group whose bot did not play.
	Place      int
	BeatRandom bool
}

// Grade has a score for each item of a rubric.
type Grade []Score

// Score is what one item earned.
type Score struct {
	Item assignment.Item
	// Points is nil while the item waits for a person or for a measurement.
	Points    *float64
	IsDecided bool
	// Measured is what the item's rule gives, or nil.
	Measured *float64
	// Stale is a decision about earlier work, which makes the item wait until it is confirmed or replaced.
	Stale *decisions.Decision
	// Passed, Waiting and Cases count the checks of an item that is scored by them.
	Passed, Waiting, Cases int
}

// Apply scores each item. A decision about an item takes the place of its rule.
func Apply(r assignment.Rubric, work Work, decided []decisions.Decision) Grade {
	var grade Grade
	for _, item := range r {
		score := measure(item, work)
		if score.Points != nil {
			score.Points = new(round(*score.Points))
			score.Measured = score.Points
		}
		d := valueFor(item.Name, decided)
		switch {
		case d == nil:
		case d.IsStale:
			score.Points, score.Stale = nil, d
		default:
			score.Points, score.IsDecided = new(round(*d.Value)), true
		}
		grade = append(grade, score)
	}
	return grade
}

// Total is the sum of the items as they are shown, or nil while any waits.
func (g Grade) Total() *float64 {
	if len(g) == 0 {
		return nil
	}
	total := 0.0
	for _, score := range g {
		if score.Points == nil {
			return nil
		}
		total += *score.Points
	}
	return new(round(total))
}

// Awaits reports whether the grade depends on a person settling some check.
func (g Grade) Awaits(check string) bool {
	return slices.ContainsFunc(g, func(s Score) bool { return !s.IsDecided && slices.Contains(s.Item.Checks, check) })
}

func round(points float64) float64 { return math.Round(points*100) / 100 }

func measure(item assignment.Item, work Work) Score {
	score := Score{Item: item}
	switch item.Rule {
	case assignment.ByChecks:
		return byChecks(item, work)
	case assignment.ByDocumentation:
		if work.Documented != nil {
			score.Points = new(item.Points * *work.Documented)
		}
	case assignment.ByWarnings:
		score.Points = new(0.0)
		if work.Built && work.Warnings == 0 {
			score.Points = new(item.Points)
		}
	case assignment.ByTournament:
		if !work.AwaitsTournament {
			score.Points = new(byPlace(item, work))
		}
	}
	return score
}

func byChecks(item assignment.Item, work Work) Score {
	counted := lists.Keep(work.Checks, func(c Check) bool { return slices.Contains(item.Checks, c.Name) })
	score := Score{Item: item, Cases: len(counted)}
	score.Passed = Count(counted, program.Pass)
	score.Waiting = lists.Count(counted, Check.Waits)
	switch {
	case !work.Built:
		score.Points = new(0.0)
	case score.Cases == 0: // the group's dialect leaves them out, which is no failure
		score.Points = new(item.Points)
	case score.Waiting == 0:
		score.Points = new(item.Points * float64(score.Passed) / float64(score.Cases))
	}
	return score
}

func byPlace(item assignment.Item, work Work) float64 {
	if work.Place == 0 {
		return 0
	}
	for _, place := range item.Places {
		if work.Place <= place.UpTo {
			return place.Points
		}
	}
	if work.BeatRandom {
		return item.BeatsRandom
	}
	return 0
}
