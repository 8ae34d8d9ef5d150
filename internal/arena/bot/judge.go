package bot

import (
	"bytes"
	"runtime"

	"tabuleiro/internal/base/fault"
	"tabuleiro/internal/game"
	"tabuleiro/internal/game/record"
	"tabuleiro/internal/savefile"
)

// Causes for refusing what a file bot wrote.
const (
	ErrNoFile  fault.Code = "forfeit.no_file"
	ErrInvalid fault.Code = "forfeit.invalid"
	ErrLayout  fault.Code = "forfeit.layout"
	ErrPassed  fault.Code = "forfeit.passed"
	ErrTwice   fault.Code = "forfeit.twice"
	ErrHistory fault.Code = "forfeit.history"
)

// judge demands of a bot's file, which is nil if there is none, the same game with exactly one more move.
// The error is the cause of a forfeit.
func judge(history record.Record, file []byte, strict bool) (Answer, error) {
	if file == nil {
		return Answer{}, ErrNoFile
	}
	if runtime.GOOS == "windows" { // where C's text mode writes these by itself
		file = bytes.ReplaceAll(file, []byte("\r\n"), []byte("\n"))
	}
	if move, taken := courseTakes(history, string(file)); taken {
		return Answer{Move: move}, nil
	}
	got, err := savefile.Parse(file, history.Game())
	if err != nil {
		return Answer{}, ErrInvalid.With("cause", err)
	}
	if !history.Complete() { // a board alone is answered by a board alone
		got = withMoveTo(history, got)
	}
	switch {
	case got.Position() == history.Position():
		return Answer{}, ErrPassed
	case !got.Extends(history):
		return Answer{}, ErrHistory
	case got.Len() > history.Len()+1:
		return Answer{}, ErrTwice.With("moves", got.Len()-history.Len())
	}
	layout := savefile.CheckLayout(file, got)
	if layout != nil && strict {
		return Answer{}, ErrLayout.With("cause", layout)
	}
	return Answer{Move: got.Moves()[history.Len()], Layout: layout}, nil
}

// withMoveTo adds to a history the move that leads to a board. If no move does, it returns the board.
func withMoveTo(history, board record.Record) record.Record {
	for _, move := range history.Position().Moves() {
		if game.After(history.Position(), move) == board.Position() {
			longer, _ := history.Play(move)
			return longer
		}
	}
	return board
}
