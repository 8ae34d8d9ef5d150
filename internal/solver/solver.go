package solver

import (
	"cmp"
	"context"
	"math"
	"sync"
	"sync/atomic"

	"tabuleiro/internal/base/fault"
	"tabuleiro/internal/game"
	"tabuleiro/internal/solver/pages"
)

// ErrMemory says that the system refused the memory for a table.
const ErrMemory fault.Code = "solve.no_memory"

const pollsInAMove = 512

// Options are the means that a Solver may use.
type Options struct {
	// Threads is the number of workers; 0 is one.
	Threads int
	// Memory is the most that the table may take, in bytes; 0 leaves it to the game.
	Memory int64
	// NoBook proves everything by search.
	NoBook bool
	// Pause, if set, is called every few milliseconds of a search, and may block.
	Pause func()
}

// Solver proves the values of one game's positions, and remembers them in a table. Only
// Nodes may be called while another call is running.
type Solver struct {
	method  *Method
	book    *Book
	team    team
	workers []*Worker
	provers []Prover
	memory  int64
	race    Race // made when it is first needed
}

// New makes a solver for a game. Close gives its memory back.
func New(method *Method, options Options) (*Solver, error) {
	s := &Solver{method: method}
	if !options.NoBook {
		s.book = s.method.Book
	}
	threads, memory := max(options.Threads, 1), cmp.Or(options.Memory, s.method.Memory)
	s.memory = memory
	var model Worker
	var err error
	if s.method.KeyWords == 0 {
		model.Packed, err = newPacked(memory)
		s.team.table = &model.Packed.table
	} else {
		model.Wide, err = newWide(memory, s.method.KeyWords, threads > 1)
		s.team.table = &model.Wide.table
	}
	if err != nil {
		return nil, ErrMemory.With("mebibytes", memory>>20, "cause", err)
	}
	if threads > 1 {
		s.team.busy = new([busyMarks]atomic.Uint64)
	}
	model.team, s.team.limit = &s.team, math.MaxInt64
	s.team.pause = options.Pause
	s.team.pollNodes = max(s.method.MoveNodes/pollsInAMove, 1)
	for range threads {
		worker := model
		s.workers, s.provers = append(s.workers, &worker), append(s.provers, s.method.NewProver(&worker))
	}
	return s, nil
}

// Close releases the table. The solver cannot be used afterwards.
func (s *Solver) Close() { pages.Release(s.team.table.words, s.team.table.usedWords()) }

// Game is the game that the solver was made for.
func (s *Solver) Game() game.Game { return s.method.Game }

// Nodes counts the positions visited since the solver was made.
func (s *Solver) Nodes() int64 { return s.team.nodes.Load() }

// Memory is the bytes that the table takes now. A Pause hook may call it.
func (s *Solver) Memory() int64 { return int64(s.team.table.usedWords()) * 8 }

// Method is how the solver's game is solved.
func (s *Solver) Method() *Method { return s.method }

// WithoutBook does some work by search alone.
func (s *Solver) WithoutBook(work func()) {
	book := s.book
	s.book = nil
	work()
	s.book = book
}

// Forget empties the table.
func (s *Solver) Forget() { s.team.table.clear() }

// Within does some work with at most the given nodes, and returns those it used. Questions
// that do not fit stay unproven.
func (s *Solver) Within(nodes int64, work func()) int64 {
	outer, before := s.team.limit, s.Nodes()
	s.team.limit = before + min(nodes, outer-before)
	work()
	s.team.limit = outer
	return s.Nodes() - before
}

// Spent reports whether the nodes that Within allows have run out.
func (s *Solver) Spent() bool { return s.Nodes() >= s.team.limit }

// AtLeast proves whether a player can force a result of floor or better. It gives up when
// ctx ends or the nodes run out.
func (s *Solver) AtLeast(ctx context.Context, p game.Position, player game.Player, floor game.Value) Verdict {
	if known := s.Known(p, player); known != game.Unknown {
		return VerdictOf(known >= floor)
	}
	switch {
	case floor <= game.Loss:
		return Yes
	case player == p.Turn():
		return s.prove(ctx, p, floor)
	}
	return s.prove(ctx, p, floor.Opposite()+1).Not()
}

// Known returns a player's value if the game is over or the book has it, and else Unknown.
func (s *Solver) Known(p game.Position, player game.Player) game.Value {
	if outcome := p.Outcome(); outcome.Over {
		return outcome.For(player)
	}
	value := s.book.Find(p).Value
	if player != p.Turn() {
		return value.Opposite()
	}
	return value
}

func (s *Solver) prove(ctx context.Context, p game.Position, floor game.Value) Verdict {
	return s.Prove(ctx, func(prover Prover) bool { return prover.AtLeast(p, floor) })
}

// Prove puts one question to every worker's prover, and takes the first answer.
func (s *Solver) Prove(ctx context.Context, question func(Prover) bool) Verdict {
	if ctx.Err() != nil || s.Spent() {
		return Unproven
	}
	s.team.stop.Store(false)
	s.team.ctx = ctx
	verdicts := make([]Verdict, len(s.workers))
	work := func(i int) {
		var yes bool
		if s.workers[i].run(func() { yes = question(s.provers[i]) }) {
			verdicts[i] = VerdictOf(yes)
			s.team.stop.Store(true)
		}
	}
	var helpers sync.WaitGroup
	for i := 1; i < len(s.workers); i++ {
		helpers.Go(func() { work(i) })
	}
	work(0)
	helpers.Wait()
	return cmp.Or(verdicts...)
}
