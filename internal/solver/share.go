package solver

import (
	"math/bits"
	"sync/atomic"
)

// InParallel reports whether other workers search the same table.
func (w *Worker) InParallel() bool { return w.team.busy != nil }

// SharedLoop goes over a position's children so that a team divides them. Workers all start at
// the root, and each leaves for last the children that another is in. The first child
// usually decides the position, so the team goes into it together.
//
//	for loop := w.Share(len(children)); loop.Next(); {
//		if loop.Enter(hash) { result := loop.Leave(prove(children[loop.Index])) }
//	}
type SharedLoop struct {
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

// Share starts a SharedLoop. For a worker on its own, that is a plain loop.
func (w *Worker) Share(children int) SharedLoop {
	return SharedLoop{Index: -1, Together: 1, busy: w.team.busy, count: children}
}

// Next moves on to a child, and reports whether there is one.
func (l *SharedLoop) Next() bool {
	l.Index++
	if !l.again && l.Index < l.count {
		return true
	}
	l.again, l.Index = true, bits.TrailingZeros64(l.postponed)
	l.postponed &= l.postponed - 1
	return l.Index < 64
}

// Enter claims the child, or postpones it and returns false.
func (l *SharedLoop) Enter(hash uint64) bool {
	if l.busy == nil {
		return true
	}
	mark := &l.busy[hash%busyMarks]
	if !l.again && l.Index >= l.Together && l.Index < 64 && mark.Load() == hash {
		l.postponed |= 1 << l.Index
		return false
	}
	l.entered = hash
	mark.Store(hash)
	return true
}

// Leave gives the child up, and passes its result through.
func (l *SharedLoop) Leave(result bool) bool {
	if l.busy != nil {
		l.busy[l.entered%busyMarks].CompareAndSwap(l.entered, 0)
	}
	return result
}
