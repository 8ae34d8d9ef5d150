package console

import (
	"tabuleiro/internal/base/fault"
	"tabuleiro/internal/coach"
	"tabuleiro/internal/game/record"
	"tabuleiro/internal/play"
)

const errNoClaim fault.Code = "console.no_claim"

// offerWhatIf says how to test the win that an explanation claims, if it claims one.
func (d *dialogue) offerWhatIf(from record.Record, e coach.Explanation) {
	if test, claimed := play.Doubt(from, e); claimed && !d.inWhatIf() {
		d.whatIfOnOffer = &test
		d.note("console.what_if")
	}
}

// whatIf puts the win that was last claimed to the test, or ends that.
func (d *dialogue) whatIf(string) error {
	if d.inWhatIf() {
		return d.leaveWhatIf()
	}
	if d.whatIfOnOffer == nil {
		return errNoClaim
	}
	d.beforeWhatIf = d.state
	d.screen.stale = true
	d.note("console.defend", "player", d.view.PlayerName(d.whatIfOnOffer.User))
	_, err := d.actOn(*d.whatIfOnOffer, play.Action{Kind: play.Resume})
	return err
}

func (d *dialogue) leaveWhatIf() error {
	d.show(d.beforeWhatIf)
	d.note("console.back_from_what_if")
	return nil
}
