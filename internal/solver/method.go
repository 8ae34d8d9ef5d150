// Package solver is what the exact solvers share: tables whose keys are exact, workers
// that count their nodes, opening books, and the Solver that puts them together.
//
// Every proof answers one kind of question: does the side to move get at least this much?
package solver

import "tabuleiro/internal/game"

// Method is how a game is solved.
type Method struct {
	Game game.Game
	// NewProver makes the search for one thread.
	NewProver func(w *Worker) Prover
	// NewRace makes the search for how long a win takes.
	NewRace func(s *Solver) Race
	// KeyWords is the length of the keys in the prover's Wide table, or 0 if it uses a
	// Packed one.
	KeyWords int
	// Draws says that a game can end with no winner.
	Draws bool
	// Memory is the size that the table may grow to, unless the user names another.
	Memory int64
	// MoveNodes is the work that one move may take: up to a second of one core. Other budgets are
	// shares or multiples of it.
	MoveNodes int64
	// Book holds the openings; it may be nil.
	Book *Book
}

// Prover is an exact search on one thread.
type Prover interface {
	// AtLeast reports whether the side to move in an unfinished position can force a
	// result of floor, Draw or Win, or better. The answer is void if the worker stopped.
	AtLeast(p game.Position, floor game.Value) bool
}

// Floors lists the results that a proof may ask for at least, the best first.
func (m *Method) Floors() []game.Value {
	if m.Draws {
		return []game.Value{game.Win, game.Draw}
	}
	return []game.Value{game.Win}
}

// Verdict is the answer to a question, or the lack of one.
type Verdict uint8

// The verdicts.
const (
	Unproven Verdict = iota
	No
	Yes
)

// VerdictOf is the verdict of a question that was answered.
func VerdictOf(yes bool) Verdict {
	if yes {
		return Yes
	}
	return No
}

// Not is the verdict of the opposite question.
func (v Verdict) Not() Verdict { return [...]Verdict{Unproven, Yes, No}[v] }
