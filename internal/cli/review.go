package cli

import (
	"context"
	"encoding/json"
	"slices"
	"sync/atomic"
	"time"

	"github.com/spf13/cobra"

	"tabuleiro/internal/coach"
	"tabuleiro/internal/console/terminal"
	"tabuleiro/internal/game"
	"tabuleiro/internal/game/record"
	"tabuleiro/internal/games"
	"tabuleiro/internal/savefile"
	"tabuleiro/internal/solver"
)

func (a *app) review() *cobra.Command {
	var asJSON bool
	var options solver.Options
	limit := 30 * time.Second
	command := &cobra.Command{
		Use:   "review FILE",
		Short: a.say.Text("verb.review"),
		Args:  takes(1, 1),
		RunE: func(_ *cobra.Command, args []string) error {
			r, err := savefile.Load(args[0], nil)
			if err != nil {
				return err
			}
			exact, err := games.NewSolver(r.Game(), options)
			if err != nil {
				return err
			}
			defer exact.Close()
			ctx, stop := interruptible()
			defer stop()
			review := a.runReview(ctx, &coach.Coach{Solver: exact}, r, limit)
			switch {
			case asJSON:
				err = a.printReview(r, review)
			case r.Len() == 0:
				a.terminal().Print(a.say.Text("console.no_moves"))
			default:
				a.console(0).ShowReview(r, review)
			}
			if ctx.Err() != nil {
				return errInterrupted
			}
			return err
		},
	}
	command.Flags().BoolVar(&asJSON, "json", false, a.say.Text("flag.json"))
	addFlag(command, &limit, "time", a.say.Text("flag.time_review"), parseDuration)
	a.addSolverFlags(command, &options)
	return command
}

// runReview gives the values most of the time, and the explanations the rest.
func (a *app) runReview(ctx context.Context, c *coach.Coach, r record.Record, limit time.Duration) coach.Review {
	var done atomic.Int64
	defer terminal.Watch(a.errOut, func(elapsed time.Duration) string {
		return a.say.Text("review.progress", "done", done.Load(), "total", r.Len()) + " " + elapsed.String()
	})()
	explaining, cancel := context.WithTimeout(ctx, limit)
	defer cancel()
	proving, cancel := context.WithTimeout(ctx, limit*4/5)
	defer cancel()
	effort := max(limit.Seconds(), 1)
	review := c.Values(proving, r, effort, func(moves int) { done.Store(int64(moves)) })
	c.Explain(explaining, r, review, effort)
	return review
}

func (a *app) printReview(r record.Record, review coach.Review) error {
	type reviewed struct {
		Move        game.Move   `json:"move"`
		Player      game.Player `json:"player"`
		Before      string      `json:"before"`
		After       string      `json:"after"`
		Mistake     bool        `json:"mistake"`
		Better      game.Move   `json:"better,omitempty"`
		Reason      string      `json:"reason,omitempty"`
		Explanation string      `json:"explanation,omitempty"`
	}
	moves := []reviewed{}
	for _, m := range review {
		moves = append(moves, reviewed{m.Move, m.Player, m.Before.String(), m.After.String(), m.Mistake(), m.Better, m.Reason(),
			a.say.Phrases(a.say.Sides(games.FamilyOf(r.Game())), slices.Concat(m.Fault.Told(), m.Remedy().Told())...)})
	}
	return json.NewEncoder(a.out).Encode(struct {
		Game     string     `json:"game"`
		Decisive int        `json:"decisive,omitempty"`
		Moves    []reviewed `json:"moves"`
	}{r.Game().Name(), review.Decisive() + 1, moves})
}
