package pool

import (
	"context"
	"slices"
	"sync"
)

// Priority orders the work that waits for a core; the lowest goes first.
type Priority int

// The priorities.
const (
	// Quick is for moves that take a few milliseconds.
	Quick Priority = iota
	// Play is for other moves, and for whatever else a game is waiting on.
	Play
	// Study is for analysis and reviews.
	Study
	priorities
)

// gate lets a fixed number of tasks through at a time.
type gate struct {
	lock    sync.Mutex
	free    int
	waiting [priorities][]chan struct{}
}

func (g *gate) enter(ctx context.Context, priority Priority) error {
	g.lock.Lock()
	if g.free > 0 {
		g.free--
		g.lock.Unlock()
		return nil
	}
	admitted := make(chan struct{})
	g.waiting[priority] = append(g.waiting[priority], admitted)
	g.lock.Unlock()
	select {
	case <-admitted:
		return nil
	case <-ctx.Done():
	}
	g.lock.Lock()
	at := slices.Index(g.waiting[priority], admitted)
	if at >= 0 {
		g.waiting[priority] = slices.Delete(g.waiting[priority], at, at+1)
	}
	g.lock.Unlock()
	if at < 0 { // it was let in just as it gave up
		g.leave()
	}
	return ctx.Err()
}

func (g *gate) leave() {
	g.lock.Lock()
	defer g.lock.Unlock()
	for priority, queue := range g.waiting {
		if len(queue) > 0 {
			close(queue[0])
			g.waiting[priority] = queue[1:]
			return
		}
	}
	g.free++
}

// queued counts the tasks that wait with a priority up to the given one.
func (g *gate) queued(upTo Priority) (tasks int) {
	g.lock.Lock()
	defer g.lock.Unlock()
	for _, queue := range g.waiting[:upTo+1] {
		tasks += len(queue)
	}
	return tasks
}
