package console

import (
	"context"
	"fmt"
	"os"
	"os/signal"
	"slices"

	"github.com/fatih/color"

	"tabuleiro/internal/coach"
	"tabuleiro/internal/console/view"
	"tabuleiro/internal/game"
	"tabuleiro/internal/game/record"
	"tabuleiro/internal/play"
)

// reviewEffort is the nodes for each position of a review at the prompt, in moves.
const reviewEffort = 8

func (t *dialogue) review(string) error {
	r := t.state.Shown()
	if r.Len() == 0 {
		t.note("console.no_moves")
		return nil
	}
	var review coach.Review
	t.Terminal.Print(t.Say.Text("review.working"))
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	defer stop()
	if err := t.flow.Adviser.Coach(ctx, play.Leisurely, t.Game, func(ctx context.Context, c *coach.Coach) error {
		review = c.Values(ctx, r, reviewEffort, nil)
		c.Explain(ctx, r, review, reviewEffort)
		return nil
	}); err != nil {
		return err
	}
	stop()
	return t.page(t.reviewLines(t.view, r, review))
}

// ShowReview prints a review: the moment that decided the game, the other mistakes, and every move.
func (c *Console) ShowReview(r record.Record, review coach.Review) {
	c.Terminal.Print(c.reviewLines(view.New(r.Game(), c.Say, c.Terminal.Style), r, review)...)
}

func (c *Console) reviewLines(v view.View, r record.Record, review coach.Review) []string {
	say := func(phrases ...game.Phrase) []string { return c.wrap(c.Say.Phrases(v.PlayerName, phrases...)) }
	mistake := func(i int) []string {
		return say(slices.Concat([]game.Phrase{review[i].Verdict(i + 1)}, review[i].Fault.Told(), review[i].Remedy().Told())...)
	}
	lines, decisive := say(review.Summary()...), review.Decisive()
	if decisive >= 0 {
		drawing := review[decisive].Fault.Drawing
		lines = slices.Concat(lines, mistake(decisive), []string{""}, c.drawn(v, r.At(decisive), drawing),
			say(game.Say("console.drawn_after", "moves", game.Join(drawing.After, " "))))
	}
	for i, move := range review {
		if move.Mistake() && i != decisive {
			lines = slices.Concat(lines, []string{""}, mistake(i))
		}
	}
	const row = "%4v  %-10s %-7s %-10s %-10s"
	lines = append(lines, "", fmt.Sprintf(row, "", c.Say.Text("review.player"), c.Say.Text("review.move"), c.Say.Text("review.before"), c.Say.Text("review.after")))
	for i, move := range review {
		line := fmt.Sprintf(row, i+1, v.PlayerName(move.Player), move.Move, c.Say.Text("value."+move.Before.String()), c.Say.Text("value."+move.After.String()))
		if move.Mistake() {
			line = c.Terminal.Style.Paint(line+" ?? "+c.Say.Text("review.mistake"), color.Bold, color.FgRed)
		}
		lines = append(lines, line)
	}
	return lines
}
