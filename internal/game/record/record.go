// Package record is a game's history: where it began, and the moves since.
package record

import (
	"fmt"
	"slices"

	"tabuleiro/internal/game"
)

// MovesPerLine is the number of moves on a numbered line of the list.
const MovesPerLine = 2

// Record is an immutable history of legal moves.
type Record struct {
	moves []game.Move
	// positions[i] is the position after i moves.
	positions []game.Position
}

// New starts a history at any position.
func New(start game.Position) Record { return Record{positions: []game.Position{start}} }

// Replay plays moves, spelt in any accepted way, from the start of a game.
func Replay(g game.Game, words []string) (Record, error) { return New(g.Start()).PlayAll(words) }

// PlayAll adds moves spelt in any accepted way.
func (r Record) PlayAll(words []string) (Record, error) {
	r = Record{slices.Grow(slices.Clip(r.moves), len(words)), slices.Grow(slices.Clip(r.positions), len(words))}
	for _, word := range words {
		move, _ := r.Game().ParseMove(word)
		next, err := r.Position().Play(move)
		if err != nil {
			return Record{}, err
		}
		r = Record{append(r.moves, move), append(r.positions, next)}
	}
	return r, nil
}

// Play returns the history with one more move, or says why the move is illegal.
func (r Record) Play(move game.Move) (Record, error) {
	next, err := r.Position().Play(move)
	if err != nil {
		return Record{}, err
	}
	return Record{append(slices.Clip(r.moves), move), append(slices.Clip(r.positions), next)}, nil
}

// Game is the game being played.
func (r Record) Game() game.Game { return r.positions[0].Game() }

// Len is the number of moves.
func (r Record) Len() int { return len(r.moves) }

// Moves returns a copy of the moves.
func (r Record) Moves() []game.Move { return append([]game.Move{}, r.moves...) }

// At returns the position after n moves.
func (r Record) At(n int) game.Position { return r.positions[n] }

// Position is the position after the last move.
func (r Record) Position() game.Position { return r.At(r.Len()) }

// Prefix returns the history of the first n moves.
func (r Record) Prefix(n int) Record { return Record{r.moves[:n], r.positions[:n+1]} }

// Complete reports whether the history reaches back to the start of the game.
func (r Record) Complete() bool { return r.At(0) == r.Game().Start() }

// Extends reports whether r is earlier, or earlier with more moves.
func (r Record) Extends(earlier Record) bool {
	return r.Len() >= earlier.Len() && slices.Equal(r.positions[:earlier.Len()+1], earlier.positions)
}

// Lines lists the moves as saved games do: "01: d4 e4".
func (r Record) Lines() []string {
	var lines []string
	for moves := range slices.Chunk(r.moves, MovesPerLine) {
		lines = append(lines, fmt.Sprintf("%02d: %s", len(lines)+1, game.Join(moves, " ")))
	}
	return lines
}
