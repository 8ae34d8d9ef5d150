package pool

import (
	"context"
	"slices"
	"sync"
	"time"

	"tabuleiro/internal/base/lists"
)

const (
	// A task is cheap until it has had one slice of a core, and costly from then on.
	slice = 20 * time.Millisecond
	// headStart is how far beyond its share a client may be, and still have its cheap tasks go first.
	headStart = 250 * time.Millisecond

	// Past these a task is refused. Costly ones are counted apart, so they never crowd out cheap ones.
	mostTasks, mostTasksOfOne   = 2000, 500
	mostCostly, mostCostlyOfOne = 192, 64

	// While the tables take more than tableMemory, only small ones and the largest may grow.
	tableMemory = 512 << 20
	smallTable  = 4 << 20
)

// client is all the tasks of one address.
type client struct {
	name string
	// served is its time on the cores. A newcomer starts level with the least served.
	served time.Duration
}

type task struct {
	client *client
	// weight makes a leisurely task's time count for more.
	weight time.Duration
	used   time.Duration
	memory int64
	costly bool

	running bool
	since   time.Time // when its time was last counted
	turn    chan struct{}
}

// scheduler shares some cores equally among clients. Among a client's own tasks, the one that has
// had the least time goes first, so nothing needs to know in advance which are costly.
type scheduler struct {
	lock  sync.Mutex
	free  int
	tasks []*task // the oldest first
}

// enter returns a task once it has a core. The task must then call leave.
func (s *scheduler) enter(ctx context.Context, name string, weight time.Duration) (*task, error) {
	s.lock.Lock()
	own := lists.Keep(s.tasks, func(t *task) bool { return t.client.name == name })
	if len(s.tasks) >= mostTasks || len(own) >= mostTasksOfOne {
		s.lock.Unlock()
		return nil, ErrBusy
	}
	t := &task{client: &client{name, s.leastServed()}, weight: weight, turn: make(chan struct{}, 1)}
	if len(own) > 0 {
		t.client = own[0].client
	}
	s.tasks = append(s.tasks, t)
	s.dispatch()
	s.lock.Unlock()
	if err := t.await(ctx); err != nil {
		s.leave(t)
		return nil, err
	}
	return t, nil
}

func (s *scheduler) leastServed() (least time.Duration) {
	for i, t := range s.tasks {
		if i == 0 || t.client.served < least {
			least = t.client.served
		}
	}
	return least
}

func (t *task) await(ctx context.Context) error {
	select {
	case <-t.turn:
		return nil
	case <-ctx.Done():
		return ctx.Err()
	}
}

// yield counts a running task's time and memory, and waits while others should run. After an
// error the task must end.
func (s *scheduler) yield(ctx context.Context, t *task, memory int64) error {
	s.lock.Lock()
	t.charge()
	t.memory = memory
	if !t.costly && t.used >= slice {
		costly := lists.Keep(s.tasks, func(other *task) bool { return other.costly })
		own := lists.Count(costly, func(other *task) bool { return other.client == t.client })
		if len(costly) >= mostCostly || own >= mostCostlyOfOne {
			s.lock.Unlock()
			return ErrBusy
		}
		t.costly = true
	}
	mayGrow := s.growing()
	next := s.next(mayGrow)
	if mayGrow(t) && (next == nil || !t.costly || !next.before(t, slice)) {
		s.lock.Unlock()
		return nil
	}
	t.running = false
	s.free++
	s.dispatch()
	s.lock.Unlock()
	return t.await(ctx)
}

func (s *scheduler) leave(t *task) {
	s.lock.Lock()
	defer s.lock.Unlock()
	if t.running {
		t.charge()
		s.free++
	}
	s.tasks = slices.DeleteFunc(s.tasks, func(other *task) bool { return other == t })
	s.dispatch()
}

func (t *task) charge() {
	now := time.Now()
	t.used += now.Sub(t.since)
	t.client.served += now.Sub(t.since)
	t.since = now
}

// before reports whether a task should run rather than another. A margin keeps two equals from
// changing places at every turn.
func (t *task) before(other *task, margin time.Duration) bool {
	if t.client != other.client {
		return t.served()+margin < other.served()
	}
	return !t.costly && other.costly || t.used*t.weight+margin < other.used*other.weight
}

// served is the time that a task's client has had, less a head start for a cheap task.
func (t *task) served() time.Duration {
	if t.costly {
		return t.client.served
	}
	return t.client.served - headStart
}

// growing returns a test of whether a task's table may grow. The largest always may, since its
// end frees the most.
func (s *scheduler) growing() func(*task) bool {
	var total int64
	var largest *task
	for _, t := range s.tasks {
		total += t.memory
		if largest == nil || t.memory > largest.memory {
			largest = t
		}
	}
	return func(t *task) bool { return total <= tableMemory || t.memory <= smallTable || t == largest }
}

// next returns the waiting task that should run first, or nil.
func (s *scheduler) next(mayGrow func(*task) bool) (first *task) {
	for _, t := range s.tasks {
		if !t.running && mayGrow(t) && (first == nil || t.before(first, 0)) {
			first = t
		}
	}
	return first
}

func (s *scheduler) dispatch() {
	for mayGrow := s.growing(); s.free > 0; s.free-- {
		t := s.next(mayGrow)
		if t == nil {
			return
		}
		t.running, t.since = true, time.Now()
		t.turn <- struct{}{}
	}
}
