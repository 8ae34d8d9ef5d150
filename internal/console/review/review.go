// Package review goes over a saved game within a time, for a person or a program.
package review

import (
	"context"
	"encoding/json"
	"io"
	"os"
	"sync/atomic"
	"time"

	"tabuleiro/internal/coach"
	"tabuleiro/internal/console"
	"tabuleiro/internal/console/solve"
	"tabuleiro/internal/console/terminal"
	"tabuleiro/internal/course"
	"tabuleiro/internal/game"
	"tabuleiro/internal/game/record"
	"tabuleiro/internal/games"
	"tabuleiro/internal/solver"
)

// Job is one review.
type Job struct {
	Record  record.Record
	Options solver.Options
	// Time is for the whole game.
	Time time.Duration
	JSON bool

	// Console shows the review to a person, and Out takes it as JSON.
	*console.Console
	Out    io.Writer
	ErrOut *os.File
}

// Run reviews and prints. If ctx ends first, it prints what was found by then.
func (j Job) Run(ctx context.Context) error {
	exact, err := games.NewSolver(j.Record.Game(), j.Options)
	if err != nil {
		return err
	}
	defer exact.Close()
	review := j.review(ctx, &coach.Coach{Solver: exact})
	switch {
	case j.JSON:
		err = j.printJSON(review)
	case j.Record.Len() == 0:
		j.Terminal.Print(j.Say.Text("console.no_moves"))
	default:
		j.ShowReview(j.Record, review)
	}
	if ctx.Err() != nil {
		return solve.ErrInterrupted
	}
	return err
}

// review gives the values most of the time, and the explanations nearly all the rest. What is left
// is for starting, stopping and printing.
func (j Job) review(ctx context.Context, c *coach.Coach) coach.Review {
	var done atomic.Int64
	defer terminal.Progress{Out: j.ErrOut}.Watch(func(elapsed time.Duration) string {
		count := j.Say.Text("review.progress", "done", done.Load(), "total", j.Record.Len())
		return count + " " + elapsed.String()
	})()
	retelling, cancel := context.WithTimeout(ctx, j.Time*95/100)
	defer cancel()
	explaining, cancel := context.WithTimeout(ctx, j.Time*85/100)
	defer cancel()
	proving, cancel := context.WithTimeout(ctx, j.Time*70/100)
	defer cancel()
	effort := max(j.Time.Seconds(), 1)
	review := c.Values(proving, j.Record, effort, func(moves int) { done.Store(int64(moves)) })
	c.Explain(explaining, j.Record, review, effort)
	if j.JSON { // a program is told every reason, and a person only those that were taught
		return review
	}
	return c.For(j.Audience(j.Record.Game())).Retell(retelling, j.Record, review)
}

// report is what --json prints.
type report struct {
	Game     string         `json:"game"`
	Decisive int            `json:"decisive,omitempty"`
	Moves    []reviewedMove `json:"moves"`
	Moments  []moment       `json:"moments"`
}

type reviewedMove struct {
	Move        game.Move   `json:"move"`
	Player      game.Player `json:"player"`
	Before      string      `json:"before"`
	After       string      `json:"after"`
	Mistake     bool        `json:"mistake"`
	Better      game.Move   `json:"better,omitempty"`
	Reason      string      `json:"reason,omitempty"`
	Explanation string      `json:"explanation,omitempty"`
}

type moment struct {
	Player      game.Player `json:"player"`
	Number      int         `json:"number"`
	Kind        string      `json:"kind"`
	Move        game.Move   `json:"move"`
	Better      game.Move   `json:"better"`
	Reason      string      `json:"reason,omitempty"`
	Lesson      string      `json:"lesson,omitempty"`
	Explanation string      `json:"explanation"`
}

func (j Job) printJSON(review coach.Review) error {
	g := j.Record.Game()
	sides := j.Say.Sides(games.FamilyOf(g))
	printed := report{Game: g.Name(), Decisive: review.Decisive() + 1, Moves: []reviewedMove{}, Moments: []moment{}}
	for _, m := range review {
		row := reviewedMove{Move: m.Move, Player: m.Player, Before: m.Before.String(), After: m.After.String()}
		if m.Mistake() {
			row.Mistake, row.Better, row.Reason = true, m.Better, m.Reason()
			row.Explanation = j.Say.Phrases(sides, m.Told()...)
		}
		printed.Moves = append(printed.Moves, row)
	}
	for _, i := range review.Moments() {
		m, kind := review[i], "mistake"
		if m.Eased {
			kind = "resistance"
		}
		lesson, _ := course.Teaching(g, m.Reason())
		printed.Moments = append(printed.Moments, moment{
			Player: m.Player, Number: i + 1, Kind: kind, Move: m.Move, Better: m.Better, Reason: m.Reason(),
			Lesson: lesson.ID, Explanation: j.Say.Phrases(sides, append(m.Heading(i+1), m.Told()...)...),
		})
	}
	return json.NewEncoder(j.Out).Encode(printed)
}
