package console

import (
	"tabuleiro/internal/base/fault"
	"tabuleiro/internal/coach"
	"tabuleiro/internal/play"
)

const errNoClaim fault.Code = "console.no_claim"

// whatIf puts the win that was last claimed to the test, or ends that.
func (t *dialogue) whatIf(string) error {
	if t.inWhatIf() {
		t.leaveWhatIf()
		return nil
	} else if t.doubt == nil {
		return errNoClaim
	}
	t.beforeWhatIf, t.screen.stale = t.state, true
	t.note("console.defend", "player", t.view.PlayerName(t.doubt.User))
	_, err := t.actOn(*t.doubt, play.Action{Kind: play.Resume})
	return err
}

func (t *dialogue) leaveWhatIf() {
	t.show(t.beforeWhatIf)
	t.note("console.back_from_what_if")
}

// drawOn shows a drawing on the position itself, in place of the bare board.
func (t *dialogue) drawOn(d coach.Drawing) {
	if len(d.Cells)+len(d.Pairs)+len(d.Line) > 0 && !t.over() {
		t.screen.drawing = t.drawn(t.view, t.state.Position(), d)
	}
}
