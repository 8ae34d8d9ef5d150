package rastros

import (
	"tabuleiro/internal/base/fault"
	"tabuleiro/internal/game"
)

// Causes for refusing a move.
const (
	ErrTooFar fault.Code = "rastros.too_far"
	ErrBlack  fault.Code = "rastros.black"
	ErrStayed fault.Code = "rastros.stayed"
)

// Position is the white piece and its trail.
type Position struct {
	game  *Game
	black cells
	white int
}

// Game implements game.Position.
func (p Position) Game() game.Game { return p.game }

// Ply implements game.Position.
func (p Position) Ply() int { return count(p.black) }

// Turn implements game.Position.
func (p Position) Turn() game.Player { return game.Alternating(p.Ply()) }

// White is the cell of the white piece.
func (p Position) White() game.Move { return cellNames[p.white] }

// OnGoal returns the owner of the goal that the white piece stands on, or Nobody.
func (p Position) OnGoal() game.Player {
	switch p.white {
	case p.game.goals[0]:
		return game.First
	case p.game.goals[1]:
		return game.Second
	}
	return game.Nobody
}

// Outcome implements game.Position.
func (p Position) Outcome() game.Outcome {
	if owner := p.OnGoal(); owner != game.Nobody {
		return game.WonBy(owner)
	}
	if p.steps() == 0 {
		return game.WonBy(p.Turn().Opponent())
	}
	return game.Outcome{}
}

// Moves implements game.Position.
func (p Position) Moves() []game.Move {
	if p.Outcome().Over {
		return nil
	}
	return namesOf(p.steps())
}

// Play implements game.Position.
func (p Position) Play(move game.Move) (game.Position, error) {
	if p.Outcome().Over {
		return nil, game.ErrOver
	}
	at, err := game.Locate(move, p.game.size, p.game.size)
	if err != nil {
		return nil, err
	}
	to := cellAt(at.Column, at.Row)
	switch {
	case to == p.white:
		return nil, ErrStayed.With("move", move)
	case neighbours[p.white]&only(to) == 0:
		return nil, ErrTooFar.With("move", move, "white", p.White())
	case p.black&only(to) != 0:
		return nil, ErrBlack.With("move", move)
	}
	return p.step(to), nil
}

func (p Position) step(to int) Position {
	p.black, p.white = p.black|only(p.white), to
	return p
}

func (p Position) free() cells  { return p.game.board &^ p.black &^ only(p.white) }
func (p Position) steps() cells { return neighbours[p.white] & p.free() }

func namesOf(set cells) []game.Move {
	names := make([]game.Move, 0, count(set))
	for ; set != 0; set &= set - 1 {
		names = append(names, cellNames[lowest(set)])
	}
	return names
}
