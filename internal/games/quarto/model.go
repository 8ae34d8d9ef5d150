package quarto

import (
	"slices"

	"tabuleiro/internal/game"
)

// model numbers a move by its piece or its cell, whichever the position calls for.
type model struct {
	Position
	history []Position
}

// Model implements game.Position.
func (p Position) Model() game.Model { return &model{Position: p} }

// Tuning implements game.Position.
func (Position) Tuning() game.Tuning {
	return game.Tuning{
		Club:   game.Effort{Depth: 5, Noise: 40},
		Expert: game.Effort{Depth: 2 * cellCount, Nodes: 2_000_000},
	}
}

func (m *model) Make(move int) {
	m.history = append(m.history, m.Position)
	if m.hand == noPiece {
		m.Position = m.give(Piece(move))
	} else {
		m.Position = m.place(move)
	}
}

func (m *model) Unmake(int) {
	last := len(m.history) - 1
	m.Position, m.history = m.history[last], m.history[:last]
}

func (m *model) Number(move game.Move) int {
	return max(slices.Index(cellNames, move), slices.Index(pieceCodes[:], move))
}

func (m *model) Result() game.Value { return m.Outcome().For(m.Turn()) }

// Candidates gives a winning cell alone, and gives no deadly piece while a safe one is left.
func (m *model) Candidates(moves []int) []int {
	open := ^m.board.taken
	if m.hand == noPiece {
		if open = m.safePieces(); open == 0 {
			return append(moves, lowest(^m.used))
		}
	} else if winning := m.board.winningCells(m.hand, m.game.lines); winning != 0 {
		return append(moves, lowest(winning))
	}
	for ; open != 0; open &= open - 1 {
		moves = append(moves, lowest(open))
	}
	return moves
}

// Score counts the safe pieces: if no line changes, the players give them in turn, so an
// odd number favours whoever gives next, and the fewer there are the more that matters.
func (m *model) Score() int {
	const decisive = 1000
	if m.hand != noPiece && m.board.winningCells(m.hand, m.game.lines) != 0 {
		return decisive
	}
	safe := m.safePieces()
	number := count(safe)
	switch {
	case safe == ^m.used:
		return 0
	case number == 0 && m.hand == noPiece:
		return -decisive
	case number%2 == 1:
		return 60 / number
	}
	return -60 / (number + 1)
}
