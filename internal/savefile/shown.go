package savefile

import (
	"cmp"
	"slices"

	"tabuleiro/internal/game"
	"tabuleiro/internal/game/record"
	"tabuleiro/internal/games"
)

// shownBoard is what a file's board says about the position.
type shownBoard struct {
	*board
	game    game.Game
	diagram game.Diagram
	// start is the position on the file's start line, or nil.
	start game.Position
}

// contradictor is a position that can say in its game's own terms how it differs from another.
type contradictor interface {
	Contradicts(replayed game.Position) error
}

// replay plays a list, and demands that it give the board.
func (s shownBoard) replay(moves list) (record.Record, error) {
	r, err := moves.replay(cmp.Or(s.start, s.game.Start()))
	if err == nil {
		return r, s.check(r.Position())
	}
	if at, restarts := moves.restart(); restarts {
		return r, at.refuse(ErrTwoGames)
	}
	return r, err
}

// check demands that the board show the position that the moves give.
func (s shownBoard) check(replayed game.Position) error {
	diagram := s.diagram
	if arranger, ok := s.game.(game.Arranger); ok {
		arranged, err := arranger.Arrange(diagram)
		if c, ok := arranged.(contradictor); ok {
			err = c.Contradicts(replayed)
		}
		if err != nil {
			return err
		}
		diagram = arranged.Diagram()
	}
	for i, marks := range replayed.Diagram() {
		for column, mark := range marks {
			if shown := diagram[i][column]; shown != mark {
				cell := game.Cell{Column: column, Row: s.rowIndex(i)}
				return s.rows[i].refuse(ErrDisagrees.With("cell", cell.Move(), "shown", shown, "replayed", mark))
			}
		}
	}
	return nil
}

// withoutMoves reads a board that has no list: a new game, or a position in its own right.
func (s shownBoard) withoutMoves() (record.Record, error) {
	if s.start != nil && s.check(s.start) != nil {
		return record.Record{}, ErrNoMovesFromStart
	}
	if arranger, ok := s.game.(game.Arranger); ok {
		p, err := arranger.Arrange(s.diagram)
		if err != nil {
			return record.Record{}, err
		}
		return record.New(p), nil
	}
	if s.check(s.game.Start()) != nil {
		return record.Record{}, ErrNoMoves
	}
	return record.New(s.game.Start()), nil
}

// Shows reports whether a text, such as a program's screen, has a board of a position's size, and
// whether the last such board is the position's.
func Shows(text string, p game.Position) (found, same bool) {
	lines, _ := splitLines(text)
	family, want := games.FamilyOf(p.Game()), p.Diagram()
	for _, rows := range slices.Backward(findBlocks(lines, family.Notation)) {
		b := &board{family, rows}
		diagram, err := b.diagram()
		if err == nil && len(diagram) == len(want) && len(diagram[0]) == len(want[0]) {
			return true, shownBoard{board: b, game: p.Game(), diagram: diagram}.check(p) == nil
		}
	}
	return false, false
}
