package coach

import (
	"context"
	"errors"
	"math"
	"math/rand/v2"
	"slices"

	"tabuleiro/internal/base/lists"
	"tabuleiro/internal/engine"
	"tabuleiro/internal/engine/lookahead"
	"tabuleiro/internal/game"
	"tabuleiro/internal/game/record"
	"tabuleiro/internal/solver"
)

const (
	// The effort of a search is counted in the legal moves that its games meet, since that is what they cost.
	puzzleEffort = 100_000 // for any new puzzle
	gradeEffort  = 30_000  // for one of the wanted grade, once there is a new one
	themeEffort  = 3000    // the same within a theme, which may have just one grade
	// inventionNodes and questionNodes are the least that all the proofs and one of them get.
	// They matter on large boards, where a move has few nodes and a position many moves.
	inventionNodes, questionNodes = 100_000, 24
	// freeOpening is the moves made by lot, without which one side would win most games one way.
	freeOpening = 4
	// farthestPuzzle is the most moves from the end of its game that a puzzle lies.
	farthestPuzzle = 16
)

// Wanted is what a puzzle should be.
type Wanted struct {
	Grade Grade
	// Ideas, if there are any, are those that it must be about.
	Ideas []string
	// Seen has the fingerprints of the puzzles met before, the latest last.
	Seen []uint32
}

// shortfall is 0 for a new puzzle of the grade. Any new one is better than one seen before, and
// of those the earliest is best.
func (w Wanted) shortfall(puzzle Puzzle) int {
	for age, seen := range slices.Backward(w.Seen) {
		if seen == puzzle.Fingerprint() {
			return len(Grades) + age
		}
	}
	apart := slices.Index(Grades, puzzle.Grade) - slices.Index(Grades, w.Grade)
	return max(apart, -apart)
}

// Invent finds a puzzle in games between club players: the nearest to the one wanted that it
// meets in its time. The same seed gives the same puzzle.
func (c *Coach) Invent(ctx context.Context, w Wanted, seed uint64) (best Puzzle, err error) {
	const barrenRounds = 4 // a board that gives nothing in so many has no puzzles
	random := rand.New(rand.NewPCG(seed, 0))
	nodes := max(c.Solver.Method().MoveNodes, inventionNodes)
	for range barrenRounds {
		c.Solver.Forget()
		c.Solver.Within(nodes, func() { best = c.search(ctx, w, random) })
		if best.Grade != "" || ctx.Err() != nil {
			return best, ctx.Err()
		}
	}
	return best, ErrNoPuzzle
}

// Sheet draws up to count puzzles that differ in more than a mirror, and are not all for one
// side. A small board may have too few, or too few of the grade. Progress hears of each one found.
func (c *Coach) Sheet(ctx context.Context, w Wanted, count int, seed uint64, progress func(int)) ([]Puzzle, error) {
	const mostFailures = 4
	var sheet []Puzzle
	for try, failures := 0, 0; len(sheet) < count && failures < mostFailures; try++ {
		puzzle, err := c.Invent(ctx, w, seed+uint64(try))
		isForSameSide := func(other Puzzle) bool { return other.Position().Turn() == puzzle.Position().Turn() }
		switch {
		case errors.Is(err, ErrNoPuzzle) || err == nil && slices.Contains(w.Seen, puzzle.Fingerprint()):
			failures++
		case err != nil:
			return nil, err
		// One side gets two puzzles in three at most, until the tries run long.
		case try >= 2*count || 3*lists.Count(sheet, isForSameSide) < 2*count:
			sheet = append(sheet, puzzle)
			w.Seen = append(w.Seen, puzzle.Fingerprint())
			failures = 0
			progress(len(sheet))
		}
	}
	if sheet == nil {
		return nil, ErrNoPuzzle
	}
	return sheet, nil
}

func (c *Coach) search(ctx context.Context, w Wanted, random *rand.Rand) (best Puzzle) {
	shortfall, effort := math.MaxInt, puzzleEffort
	for spent := 0; shortfall > 0 && spent < effort && ctx.Err() == nil && !c.Solver.Spent(); {
		wandering := w.Ideas != nil && random.IntN(2) == 0
		found := c.puzzlesIn(ctx, c.plausibleGame(ctx, random, wandering, &spent), w.Ideas)
		for _, i := range random.Perm(len(found)) {
			if w.shortfall(found[i]) < shortfall {
				best, shortfall = found[i], w.shortfall(found[i])
			}
		}
		if shortfall < len(Grades) && w.Ideas != nil {
			effort = themeEffort
		} else if shortfall < len(Grades) {
			effort = gradeEffort
		}
	}
	if best.Grade != "" && best.Idea == "" {
		best.Idea = c.ideaOf(best.Position(), c.Solver.Analyse(ctx, best.Position(), nil)).Kind
	}
	return best
}

// plausibleGame is between club players who now and then only see one move ahead. Wandering
// players pick any sensible move, and so meet ideas that club players end their games before.
func (c *Coach) plausibleGame(ctx context.Context, random *rand.Rand, wandering bool, spent *int) record.Record {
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
		if wandering {
			moves := engine.SensibleMoves(p)
			r, _ = r.Play(moves[random.IntN(len(moves))])
		} else {
			r, _ = r.Play(lookahead.Best(ctx, p, lookahead.Candidates(p), effort, random, c.yield))
		}
	}
	return r
}

// puzzlesIn works back through the end of a game, while its positions are quick to prove.
func (c *Coach) puzzlesIn(ctx context.Context, r record.Record, ideas []string) (found []Puzzle) {
	for ply := r.Len() - 1; ply > max(r.Len()-farthestPuzzle, 0); ply-- {
		puzzle := Puzzle{Record: r.Prefix(ply)}
		p := puzzle.Position()
		c.quickly(func() { puzzle.Goal = c.Solver.Value(ctx, p, p.Turn()) })
		switch {
		case puzzle.Goal == game.Unknown:
			return found
		case puzzle.Goal == game.Loss:
		case ideas == nil:
			c.gradeIfTricky(ctx, &puzzle)
		default:
			c.gradeIfAbout(ctx, &puzzle, ideas)
		}
		if puzzle.Grade != "" {
			found = append(found, puzzle)
		}
	}
	return found
}

// gradeIfTricky grades a puzzle in which few moves are right, and one must look ahead to find them.
func (c *Coach) gradeIfTricky(ctx context.Context, puzzle *Puzzle) {
	p := puzzle.Position()
	if lookahead.TurnsToWin(p, p.Turn(), 1) == 1 {
		return
	}
	a, few := c.fewRight(ctx, p, puzzle.Goal, max(1, len(p.Moves())/3))
	if !few || len(a.Keeping()) >= len(engine.SensibleMoves(p)) {
		return
	}
	if turns := turnsAhead(p, a); turns >= 3 {
		puzzle.Grade = gradeOf(turns)
	}
}

// gradeIfAbout grades a puzzle that has one of some ideas, and enough wrong moves. One about a flaw
// is over once that is avoided, since the rest would need other ideas.
func (c *Coach) gradeIfAbout(ctx context.Context, puzzle *Puzzle, ideas []string) {
	p := puzzle.Position()
	a, few := c.fewRight(ctx, p, puzzle.Goal, 2*len(p.Moves())/3)
	if !few {
		return
	}
	idea := c.ideaOf(p, a)
	if !slices.Contains(ideas, idea.Kind) {
		return
	}
	puzzle.Idea, puzzle.Grade = idea.Kind, gradeOf(turnsAhead(p, a))
	if idea.Final {
		puzzle.Limit, puzzle.Grade = 1, Easy
	}
}

// fewRight reports whether every move is quick to prove, and at most some keep the value.
func (c *Coach) fewRight(ctx context.Context, p game.Position, value game.Value, most int) (solver.Analysis, bool) {
	a := solver.Analysis{Value: value, Moves: map[game.Move]game.Value{}}
	for _, move := range p.Promising() {
		c.quickly(func() { a.Moves[move] = c.Solver.MoveValue(ctx, p, value, move) })
		if a.Moves[move] == value {
			most--
		}
		if most < 0 || a.Moves[move] == game.Unknown {
			return a, false
		}
	}
	return a, true
}

func (c *Coach) quickly(work func()) {
	c.Solver.Within(max(c.Solver.Method().MoveNodes/200, questionNodes), work)
}
