package solver

import (
	"context"
	"sync/atomic"
)

// Worker is one thread's share of a proof: its count of nodes, and its way to the table.
type Worker struct {
	// Packed or Wide is the table, as the game's Method asks.
	Packed *Packed
	Wide   *Wide
	// Nodes counts the positions that this worker has visited.
	Nodes uint64
	// Stopped tells the search to unwind. It must store nothing on the way.
	Stopped bool

	team     *team
	nextPoll uint64
	reported uint64
	stores   uint64   // since the last poll
	_        [64]byte // keeps two workers' counts out of one cache line
}

// team is what the workers of a solver share.
type team struct {
	table     *table
	nodes     atomic.Int64
	limit     int64           // the count of nodes to stop at
	pollNodes int64           // how often a worker looks up from its search
	stop      atomic.Bool     // some worker has the answer
	ctx       context.Context // of the question being proven
	pause     func()
	// busy holds the hashes of positions that some worker is proving; nil with one worker.
	// It only changes the order of the search, so a collision does no harm.
	busy *[busyMarks]atomic.Uint64
}

// Visit counts a node, and reports whether the search may go on.
func (w *Worker) Visit() bool {
	w.Nodes++
	if w.Nodes >= w.nextPoll {
		w.poll()
	}
	return !w.Stopped
}

// MayStore reports whether an answer just found is real, and counts it as a new entry.
func (w *Worker) MayStore() bool {
	w.stores++
	return !w.Stopped
}

func (w *Worker) poll() {
	if w.team.pause != nil {
		w.team.pause()
	}
	total := w.report()
	w.Stopped = total >= w.team.limit || w.team.stop.Load() || w.team.ctx.Err() != nil
	w.nextPoll = w.Nodes + uint64(min(max(w.team.limit-total, 0), w.team.pollNodes))
}

func (w *Worker) report() (total int64) {
	fresh := w.Nodes - w.reported
	w.reported = w.Nodes
	w.team.table.addStores(w.stores)
	w.stores = 0
	return w.team.nodes.Add(int64(fresh))
}

// run does a piece of work, and reports whether it ran to its end.
func (w *Worker) run(work func()) bool {
	w.team.table.growth.RLock()
	defer w.team.table.growth.RUnlock()
	w.poll()
	if !w.Stopped {
		work()
	}
	w.report()
	return !w.Stopped
}
