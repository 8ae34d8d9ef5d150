package solver

import (
	"math/bits"
	"sync/atomic"
)

// InParallel reports whether other workers search the same table.
func (w *Worker) InParallel() bool { return w.team.busy != nil }

// Turn walks over a position's children so that a team divides them. Workers all start at
// the root, and each leaves for last the children that another is in. The first child
// usually decides the position, so the team goes into it together.
//
//	for turn := w.Share(len(children)); turn.Next(); {
//		if turn.Enter(hash) { result := turn.Leave(prove(children[turn.Index])) }
//	}
type Turn struct {
	// Index is the child to look at.
	Index int
	// Together is the number of children, from the first, that are never left for later.
	Together int

	busy      *[busyMarks]atomic.Uint64
	count     int
	postponed uint64 // a bit for each of the first 64 children
	again     bool   // this is the pass over those postponed
	entered   uint64
}

const busyMarks = 1 << 12

// Share starts a Turn. For a worker on its own, that is a plain loop.
func (w *Worker) Share(children int) Turn {
	return Turn{Index: -1, Together: 1, busy: w.team.busy, count: children}
}

// Next moves on to a child, and reports whether there is one.
func (t *Turn) Next() bool {
	t.Index++
	if !t.again && t.Index < t.count {
		return true
	}
	t.again, t.Index = true, bits.TrailingZeros64(t.postponed)
	t.postponed &= t.postponed - 1
	return t.Index < 64
}

// Enter claims the child, or postpones it and returns false.
func (t *Turn) Enter(hash uint64) bool {
	if t.busy == nil {
		return true
	}
	mark := &t.busy[hash%busyMarks]
	if !t.again && t.Index >= t.Together && t.Index < 64 && mark.Load() == hash {
		t.postponed |= 1 << t.Index
		return false
	}
	t.entered = hash
	mark.Store(hash)
	return true
}

// Leave gives the child up, and passes its result through.
func (t *Turn) Leave(result bool) bool {
	if t.busy != nil {
		t.busy[t.entered%busyMarks].CompareAndSwap(t.entered, 0)
	}
	return result
}
