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
			return &prover{frame: g.frame(), worker: w, table: w.Packed, ease: easeNet(), odds: oddsNet()}
		},
		NewRace:   solver.NewRace[Position],
		Memory:    512 << 20,
		MoveNodes: 1_800_000,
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
	scores, moves := map[game.Move]int32{}, p.Moves()
	for _, move := range moves {
		scores[move] = game.After(p, move).(Position).promise()
	}
	slices.SortStableFunc(moves, func(a, b game.Move) int { return cmp.Compare(scores[b], scores[a]) })
	return moves
}

// allRepliesLose is the promise of a move whose every reply a rule refutes.
const allRepliesLose = math.MaxInt32 - 1

// promise scores the move that led to a position. The rules come first, since the networks
// know nothing of the positions that those decide.
func (p Position) promise() int32 {
	if p.Outcome().Winner == p.Turn().Opponent() {
		return math.MaxInt32
	}
	if spread(only(p.white))&only(p.game.goals[p.Turn().Index()]) != 0 {
		return math.MinInt32
	}
	node := p.Node()
	replies, refuted := node.Open(new([8]Node))
	switch {
	case refuted:
		return math.MinInt32 + 1
	case len(replies) == 0:
		return allRepliesLose
	}
	return node.Merit()
}
