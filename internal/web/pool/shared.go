package pool

import (
	"context"
	"sync"
)

// Shared lets visitors who ask the same question at the same time share one search. The
// zero value is ready.
type Shared[T any] struct {
	lock    sync.Mutex
	running map[string]*sharedWork[T]
}

type sharedWork[T any] struct {
	followers int
	cancel    context.CancelFunc
	latest    T
	version   int
	changed   chan struct{} // closed and replaced at each change
	ended     bool
	err       error
}

// Follow starts the work for a key unless it is running, and hears its latest result after
// each change until it ends. The work stops when its last follower leaves.
func (s *Shared[T]) Follow(ctx context.Context, key string, work func(ctx context.Context, publish func(T)) error, hear func(T) error) error {
	shared := s.join(key, work)
	defer s.leave(key, shared)
	for heard := 0; ; {
		s.lock.Lock()
		now := *shared
		s.lock.Unlock()
		if now.version > heard {
			if err := hear(now.latest); err != nil {
				return err
			}
			heard = now.version
		}
		if now.ended {
			return now.err
		}
		select {
		case <-now.changed:
		case <-ctx.Done():
			return ctx.Err()
		}
	}
}

func (s *Shared[T]) join(key string, work func(context.Context, func(T)) error) *sharedWork[T] {
	s.lock.Lock()
	defer s.lock.Unlock()
	shared := s.running[key]
	if shared == nil {
		ctx, cancel := context.WithCancel(context.Background())
		shared = &sharedWork[T]{cancel: cancel, changed: make(chan struct{})}
		if s.running == nil {
			s.running = map[string]*sharedWork[T]{}
		}
		s.running[key] = shared
		change := func(apply func()) {
			s.lock.Lock()
			defer s.lock.Unlock()
			apply()
			close(shared.changed)
			shared.changed = make(chan struct{})
		}
		go func() {
			err := work(ctx, func(result T) { change(func() { shared.latest, shared.version = result, shared.version+1 }) })
			change(func() { shared.ended, shared.err = true, err })
		}()
	}
	shared.followers++
	return shared
}

func (s *Shared[T]) leave(key string, shared *sharedWork[T]) {
	s.lock.Lock()
	defer s.lock.Unlock()
	if shared.followers--; shared.followers == 0 {
		shared.cancel()
		delete(s.running, key)
	}
}
