package coach

import (
	"context"
	"math/rand/v2"

	"tabuleiro/internal/engine"
	"tabuleiro/internal/engine/lookahead"
	"tabuleiro/internal/game"
	"tabuleiro/internal/game/record"
	"tabuleiro/internal/solver"
)

const (
	// Effort is counted in legal moves met, which is what playing costs: to find a puzzle of
	// the grade, and to find any.
	gradeEffort, puzzleEffort = 30_000, 300_000
	// inventionNodes and questionNodes are the least that all the proofs and one of them get.
	// They matter on large boards, where a move has few nodes and a position many moves.
	inventionNodes, questionNodes = 100_000, 24
	// freeOpening is the moves made by lot, without which one side would win most games one way.
	freeOpening = 4
	// farthestPuzzle is the most moves from the end of its game that a puzzle lies.
	farthestPuzzle = 16
)

// Invent finds a puzzle in games between club players. If it finds none of the grade in its
// time, it returns one of another. The same seed gives the same puzzle.
func (c *Coach) Invent(ctx context.Context, grade Grade, seed uint64) (Puzzle, error) {
	var best Puzzle
	random := rand.New(rand.NewPCG(seed, 0))
	c.Solver.Forget()
	c.Solver.Within(max(c.Solver.Method().MoveNodes, inventionNodes), func() {
		for spent := 0; best.Grade != grade && ctx.Err() == nil && !c.Solver.Spent(); {
			if spent >= puzzleEffort || best.Grade != "" && spent >= gradeEffort {
				return
			}
			found := c.puzzlesIn(ctx, c.plausibleGame(ctx, random, &spent))
			for _, other := range Grades {
				if len(found[other]) > 0 && best.Grade != grade && (best.Grade == "" || other == grade || other == Medium) {
					best = found[other][random.IntN(len(found[other]))]
				}
			}
		}
	})
	if best.Grade == "" && ctx.Err() == nil {
		return best, ErrNoPuzzle
	}
	return best, ctx.Err()
}

// plausibleGame is between club players who now and then only see one move ahead.
func (c *Coach) plausibleGame(ctx context.Context, random *rand.Rand, spent *int) record.Record {
	r := record.New(c.Solver.Game().Start())
	for !r.Position().Outcome().Over && ctx.Err() == nil {
		c.yield()
		p := r.Position()
		effort := p.Tuning().Club
		if r.Len() < freeOpening {
			effort.Depth = 0
		} else if random.IntN(4) == 0 {
			effort.Depth = 1
		}
		*spent += len(p.Moves())
		r, _ = r.Play(lookahead.Best(ctx, p, lookahead.Candidates(p), effort, random, c.yield))
	}
	return r
}

// puzzlesIn works back through the end of a game, while its positions are quick to prove.
func (c *Coach) puzzlesIn(ctx context.Context, r record.Record) map[Grade][]Puzzle {
	found := map[Grade][]Puzzle{}
	for ply := r.Len() - 2; ply > max(r.Len()-farthestPuzzle, 0); ply-- {
		p := r.At(ply)
		var value game.Value
		if c.quickly(func() { value = c.Solver.Value(ctx, p, p.Turn()) }); value == game.Unknown {
			break
		}
		if value == game.Loss || lookahead.TurnsToWin(p, p.Turn(), 1) == 1 {
			continue
		}
		if a, few := c.fewRight(ctx, p, value); few && len(a.Keeping()) < len(engine.SensibleMoves(p)) {
			if turns := sight(p, a); turns >= 3 {
				found[gradeOf(turns)] = append(found[gradeOf(turns)], Puzzle{r.Prefix(ply), value, gradeOf(turns)})
			}
		}
	}
	return found
}

// fewRight reports whether every move is quick to prove, and at most a third keep the value.
func (c *Coach) fewRight(ctx context.Context, p game.Position, value game.Value) (a solver.Analysis, few bool) {
	a, right := solver.Analysis{Value: value, Moves: map[game.Move]game.Value{}}, max(1, len(p.Moves())/3)
	for _, move := range p.Promising() {
		if c.quickly(func() { a.Moves[move] = c.Solver.MoveValue(ctx, p, value, move) }); a.Moves[move] == value {
			right--
		}
		if right < 0 || a.Moves[move] == game.Unknown {
			return a, false
		}
	}
	return a, true
}

func (c *Coach) quickly(work func()) {
	c.Solver.Within(max(c.Solver.Method().MoveNodes/200, questionNodes), work)
}
