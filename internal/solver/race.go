package solver

import (
	"context"
	"math"
	"unsafe"

	"tabuleiro/internal/game"
)

// Racer is a position as the search for a distance needs it. The provers' rules keep values
// and not distances, so this search has rules of its own.
type Racer[P any] interface {
	comparable
	game.Position
	// Race appends the positions after enough of the moves of an unfinished position to decide
	// whether a player wins within some moves, the likeliest to decide it first. It appends none
	// only if that player cannot.
	Race(winner game.Player, moves int, into []P) []P
	// Ahead says who makes the nth move from here, from 1, and whether that move could win for a player.
	Ahead(n int, winner game.Player) (mover game.Player, couldWin bool)
}

// Race measures how long wins take in one game.
type Race interface {
	// Distance returns how long a player, who is known to win, takes to. It reports false if ctx
	// ends or the nodes run out, and a later call goes on from there.
	Distance(ctx context.Context, p game.Position, winner game.Player) (Distance, bool)
}

// Distance is how long a game goes on when the winner hurries and the loser holds out.
type Distance struct {
	// Moves counts both players' moves, and Turns the winner's turns among them.
	Moves, Turns int
}

// bounds is what is known of a position's distance.
type bounds struct {
	// least and most are 0 until something is known.
	least, most uint16
	// decisive is the child that last decided a search.
	decisive uint16
	valued   bool // the prover has been asked whether the winner still wins
}

const (
	never = math.MaxUint16
	// leastMovesToProve is the fewest moves left at which it pays to ask the prover whether the win still holds.
	leastMovesToProve = 6
	// proofsInAMove divides a move's nodes to give those of one such question.
	proofsInAMove = 200
	// nodeCost is what a position costs here, in the prover's nodes.
	nodeCost = 2
)

type race[P Racer[P]] struct {
	solver *Solver
	known  [2]map[P]bounds // by the winner
	most   int             // entries in each

	ctx     context.Context
	winner  game.Player
	stack   []P
	visits  int
	stopped bool
}

// NewRace is the Method.NewRace of a game whose positions are of the type P.
func NewRace[P Racer[P]](s *Solver) Race {
	var entry struct {
		position P
		bounds
	}
	// A map takes up to about twice its entries, and the two together get half of the table's memory.
	most := s.memory / 8 / int64(unsafe.Sizeof(entry))
	return &race[P]{solver: s, known: [2]map[P]bounds{{}, {}}, most: int(most)}
}

func (r *race[P]) Distance(ctx context.Context, position game.Position, winner game.Player) (Distance, bool) {
	p, ours := position.(P)
	r.ctx, r.winner, r.stopped = ctx, winner, !ours
	var d Distance
	for !p.Outcome().Over {
		d.Moves++
		mover, couldWin := p.Ahead(d.Moves, winner)
		if mover == winner {
			d.Turns++
		}
		won := couldWin && r.winsWithin(p, d.Moves)
		if r.stopped {
			return Distance{}, false
		}
		if won {
			break
		}
	}
	return d, true
}

// winsWithin proves whether the winner can end the game in some moves or fewer.
func (r *race[P]) winsWithin(p P, moves int) bool {
	if outcome := p.Outcome(); outcome.Over || moves == 0 {
		return outcome.Winner == r.winner
	}
	known := r.known[r.winner.Index()]
	b := known[p]
	if verdict := b.within(moves); verdict != Unproven {
		return verdict == Yes
	}
	r.visit()
	if !b.valued && moves >= leastMovesToProve && p.Turn() != r.winner {
		b.valued = true
		if r.escapes(p) {
			b.least = never
		}
	}
	won := b.least != never && r.search(p, moves, &b)
	if r.stopped {
		return false
	}
	if won {
		b.most = uint16(moves)
	} else {
		b.least = max(b.least, uint16(moves+1))
	}
	if len(known) >= r.most {
		clear(known)
	}
	known[p] = b
	return won
}

func (b bounds) within(moves int) Verdict {
	switch {
	case b.most != 0 && int(b.most) <= moves:
		return Yes
	case int(b.least) > moves:
		return No
	}
	return Unproven
}

// search looks for a move that decides the question: one that is quick enough if the winner
// is to move, and else one that holds out.
func (r *race[P]) search(p P, moves int, b *bounds) (won bool) {
	base := len(r.stack)
	r.stack = p.Race(r.winner, moves, r.stack)
	defer func() { r.stack = r.stack[:base] }()
	count, hurrying := len(r.stack)-base, p.Turn() == r.winner
	if count == 0 {
		return false
	}
	for _, next := range r.stack[base:] {
		if moves > 2 && r.known[r.winner.Index()][next].within(moves-1) == VerdictOf(hurrying) {
			return hurrying
		}
	}
	first := min(int(b.decisive), count-1)
	for i := range count {
		child := i
		if i == 0 {
			child = first
		} else if i <= first {
			child = i - 1
		}
		if r.winsWithin(r.stack[base+child], moves-1) == hurrying || r.stopped {
			b.decisive = uint16(child)
			return hurrying
		}
	}
	return !hurrying
}

// escapes reports whether a short proof shows that the winner has let the win go.
func (r *race[P]) escapes(p P) bool {
	var verdict Verdict
	nodes := r.solver.method.MoveNodes / proofsInAMove
	r.solver.Within(nodes, func() { verdict = r.solver.AtLeast(r.ctx, p, r.winner, game.Win) })
	return verdict == No
}

func (r *race[P]) visit() {
	team := &r.solver.team
	team.nodes.Add(nodeCost)
	r.visits++
	if int64(r.visits)*nodeCost >= team.pollNodes {
		r.visits = 0
		if team.pause != nil {
			team.pause()
		}
		r.stopped = r.stopped || r.ctx.Err() != nil
	}
	r.stopped = r.stopped || r.solver.Spent()
}
