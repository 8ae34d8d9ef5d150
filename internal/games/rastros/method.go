package rastros

import (
	"cmp"
	"embed"
	"encoding/binary"
	"math"
	"slices"

	"tabuleiro/internal/game"
	"tabuleiro/internal/solver"
)

//go:embed books
var books embed.FS

// Method implements games.Variant.
func (g *Game) Method() *solver.Method {
	return &solver.Method{
		Game: g,
		NewProver: func(w *solver.Worker) solver.Prover {
			return &prover{frame: g.frame(), worker: w, table: w.Packed, order: order()}
		},
		NewRace:   solver.NewRace[Position],
		Memory:    512 << 20,
		MoveNodes: 2_000_000,
		Book:      solver.OpenBook(books, g),
	}
}

// Key implements game.Position.
func (p Position) Key() string {
	black, white := leastImage(p.black, p.white)
	return string(append(binary.BigEndian.AppendUint64(nil, black), byte(white)))
}

// Restore implements game.Position.
func (p Position) Restore(key string) game.Position {
	return Position{game: p.game, black: binary.BigEndian.Uint64([]byte(key)), white: int(key[8])}
}

// Promising implements game.Position.
func (p Position) Promising() []game.Move {
	scores, moves := map[game.Move]int{}, p.Moves()
	for _, move := range moves {
		switch next := game.After(p, move).(Position); {
		case next.Outcome().Winner == p.Turn():
			scores[move] = math.MaxInt
		case spread(only(next.white))&only(p.game.goals[next.Turn().Index()]) != 0:
			scores[move] = math.MinInt
		default:
			scores[move] = order().Score(next.Features())
		}
	}
	slices.SortStableFunc(moves, func(a, b game.Move) int { return cmp.Compare(scores[b], scores[a]) })
	return moves
}
