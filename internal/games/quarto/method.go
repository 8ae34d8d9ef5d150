package quarto

import (
	"cmp"
	"embed"
	"encoding/binary"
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
			return &prover{game: g, layout: g.layout(), symmetries: g.symmetries(), worker: w, table: w.Wide}
		},
		KeyWords:  keyWords,
		Draws:     true,
		NewRace:   func(s *solver.Solver) solver.Race { return race{s} },
		Memory:    256 << 20,
		MoveNodes: 1_200_000, // about 0.2 s with vector instructions, and 0.6 s without
		Book:      solver.OpenBook(books, g),
	}
}

// Key implements game.Position.
func (p Position) Key() string {
	taken, planes := leastImage(p.board, p.hand, p.game.symmetries())
	key := binary.BigEndian.AppendUint16([]byte{byte(p.Ply())}, taken)
	return string(binary.BigEndian.AppendUint64(key, planes))
}

// Restore implements game.Position.
func (p Position) Restore(key string) game.Position {
	restored := Position{game: p.game, hand: noPiece, board: board{taken: binary.BigEndian.Uint16([]byte(key[1:]))}}
	for attribute := range attributeCount {
		restored.board.planes[attribute] = binary.BigEndian.Uint16([]byte(key[3+2*attribute:]))
	}
	for cell := range cellCount {
		if piece, taken := restored.board.at(cell); taken {
			restored.used |= 1 << piece
		}
	}
	restored.won = restored.board.completesAny(p.game.lines)
	if ply := key[0]; ply%2 == 1 {
		return restored.give(0)
	}
	return restored
}

// Promising implements game.Position.
func (p Position) Promising() []game.Move {
	var n node
	costs, moves := map[game.Move]int{}, p.Moves()
	for _, move := range moves {
		next := game.After(p, move).(Position)
		next.survey(&n)
		switch {
		case next.won:
			costs[move] = -1
		case next.hand != noPiece:
			costs[move] = int(n.gifts[next.hand])
		default:
			costs[move] = int(n.best >> 4)
		}
	}
	slices.SortStableFunc(moves, func(a, b game.Move) int { return cmp.Compare(costs[a], costs[b]) })
	return moves
}
