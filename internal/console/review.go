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

// reviewEffort is the nodes that a review at the prompt spends on each position, as a multiple of those for a move.
const reviewEffort = 8

// review does not use the adviser's own, which gives nothing if it is interrupted. Here Ctrl-C shows what was found.
func (d *dialogue) review(string) error {
	r := d.state.Shown()
	if r.Len() == 0 {
		d.note("console.no_moves")
		return nil
	}
	var review coach.Review
	d.Terminal.Print(d.Say.Text("review.working"))
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	err := d.flow.Adviser.Coach(ctx, play.Leisurely, r.Game(), func(ctx context.Context, c *coach.Coach) error {
		review = c.Values(ctx, r, reviewEffort, nil)
		c.Explain(ctx, r, review, reviewEffort)
		review = c.For(d.Audience(r.Game())).Retell(ctx, r, review)
		return nil
	})
	stop()
	if err != nil {
		return err
	}
	if moments := review.Moments(); len(moments) > 0 {
		d.offerWhatIf(r.Prefix(moments[0]), review[moments[0]].Fault)
	}
	brief := d.reviewLines(d.view, r, review, coach.Reviewed.Brief)
	whole := d.reviewLines(d.view, r, review, coach.Reviewed.Told)
	d.more = nil
	if !slices.Equal(brief, whole) {
		d.more = func() error { return d.page(whole) }
		d.note("console.ask_for_more")
	}
	return d.page(brief)
}

// ShowReview prints a review: the loser's most useful moment, the other moments, and every move.
func (c *Console) ShowReview(r record.Record, review coach.Review) {
	c.Terminal.Print(c.reviewLines(c.viewOf(r.Game()), r, review, coach.Reviewed.Told)...)
}

func (c *Console) reviewLines(
	v view.View, r record.Record, review coach.Review, told func(coach.Reviewed) []game.Phrase,
) []string {
	say := func(phrases ...game.Phrase) []string { return c.wrap(c.Say.Phrases(v.PlayerName, phrases...)) }
	lines := say(review.Summary()...)
	for rank, i := range review.Moments() {
		moment := review[i]
		lines = append(lines, "")
		lines = append(lines, say(append(moment.Heading(i+1), told(moment)...)...)...)
		lines = append(lines, c.lessonOn(r.Game(), moment.Reason())...)
		if rank == 0 {
			drawing := moment.Fault.Drawing
			lines = slices.Concat(lines, []string{""}, c.drawn(v, r.At(i), drawing), say(caption(drawing)))
		}
	}
	return slices.Concat(lines, []string{""}, c.reviewTable(v, review))
}

// reviewTable lists every move, with the value before and after it.
func (c *Console) reviewTable(v view.View, review coach.Review) []string {
	const row = "%4v  %-10s %-7s %-10s %-10s"
	lines := []string{fmt.Sprintf(row, "",
		c.Say.Text("review.player"), c.Say.Text("review.move"), c.Say.Text("review.before"), c.Say.Text("review.after"),
	)}
	for i, move := range review {
		before, after := c.Say.Text("value."+move.Before.String()), c.Say.Text("value."+move.After.String())
		line := fmt.Sprintf(row, i+1, v.PlayerName(move.Player), move.Move, before, after)
		if move.Mistake() {
			line = c.Terminal.Style.Paint(line+" ?? "+c.Say.Text("review.mistake"), color.Bold, color.FgRed)
		}
		lines = append(lines, line)
	}
	return lines
}
