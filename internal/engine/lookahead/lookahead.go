// Package lookahead chooses moves by a depth-limited alpha-beta search over a game's own
// evaluation. Its scores are opinions; proofs come from package solver.
package lookahead

import (
	"context"
	"math/rand/v2"
	"slices"

	"tabuleiro/internal/game"
)

const (
	// won is the score of a game won at the root. Each move on the way takes one off, so
	// the winner hurries and the loser delays.
	won      = 1 << 28
	decided  = won / 2
	infinity = 2 * won

	nodesBetweenPolls = 1024
)

type choice struct {
	move   game.Move
	number int
	bonus  int
}

type searcher struct {
	ctx     context.Context
	model   game.Model
	effort  game.Effort
	pause   func()
	nodes   int
	stopped bool
	// guessed says that some line ended in an evaluation, so more depth may change the choice.
	guessed bool
	buffers [][]int // one for each ply
}

// Candidates lists the moves that the model of an unfinished position finds worth trying.
func Candidates(p game.Position) []game.Move {
	model := p.Model()
	numbers := model.Candidates(nil)
	isLeftOut := func(move game.Move) bool { return !slices.Contains(numbers, model.Number(move)) }
	return slices.DeleteFunc(p.Moves(), isLeftOut)
}

// Best returns the best of the given moves, at random among equals. If ctx ends first, it
// returns the best so far. Pause, if not nil, is called every few milliseconds, and may block.
func Best(
	ctx context.Context, p game.Position, moves []game.Move, effort game.Effort, random *rand.Rand, pause func(),
) game.Move {
	s := searcher{ctx: ctx, model: p.Model(), effort: effort, pause: pause}
	choices := make([]choice, len(moves))
	for i, from := range random.Perm(len(moves)) {
		choices[i] = choice{moves[from], s.model.Number(moves[from]), random.IntN(effort.Noise + 1)}
	}
	for depth := 1; depth <= effort.Depth && len(choices) > 1; depth++ {
		s.guessed = false
		score := s.promoteBest(choices, depth)
		if s.stopped || !s.guessed || score > decided || score < -decided {
			break
		}
	}
	return choices[0].move
}

// promoteBest moves each choice that beats those before it to the front, and returns the
// best score.
func (s *searcher) promoteBest(choices []choice, depth int) int {
	best := -infinity
	for i, c := range choices {
		score := s.try(c.number, depth-1, 0, best-c.bonus, infinity) + c.bonus
		if s.stopped {
			break
		}
		if score > best {
			best = score
			copy(choices[1:], choices[:i])
			choices[0] = c
		}
	}
	return best
}

// try scores a move for the side that makes it.
func (s *searcher) try(move, depth, ply, alpha, beta int) int {
	mover := s.model.Turn()
	s.model.Make(move)
	defer s.model.Unmake(move)
	if s.model.Turn() == mover {
		return s.score(depth, ply+1, alpha, beta)
	}
	return -s.score(depth, ply+1, -beta, -alpha)
}

// score is exact between alpha and beta, and a bound outside them.
func (s *searcher) score(depth, ply, alpha, beta int) int {
	switch s.model.Result() {
	case game.Win:
		return won - ply
	case game.Loss:
		return ply - won
	case game.Draw:
		return 0
	}
	s.spend()
	if depth == 0 || s.stopped {
		s.guessed = true
		return s.model.Score()
	}
	for len(s.buffers) <= ply {
		s.buffers = append(s.buffers, nil)
	}
	moves := s.model.Candidates(s.buffers[ply][:0])
	s.buffers[ply] = moves
	if len(moves) > 1 || s.effort.Nodes == 0 {
		depth--
	}
	best := -infinity
	for _, move := range moves {
		best = max(best, s.try(move, depth, ply, max(alpha, best), beta))
		if best >= beta || s.stopped {
			break
		}
	}
	return best
}

func (s *searcher) spend() {
	s.nodes++
	if s.nodes%nodesBetweenPolls == 0 && s.pause != nil {
		s.pause()
	}
	if s.nodes == s.effort.Nodes || s.nodes%nodesBetweenPolls == 0 && s.ctx.Err() != nil {
		s.stopped = true
	}
}
