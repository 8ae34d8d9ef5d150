// Package memo does slow work once for all who ask the same question, at the same time or
// soon afterwards.
package memo

import (
	"context"
	"sync"

	lru "github.com/hashicorp/golang-lru/v2"

	"tabuleiro/internal/base/fault"
)

// Work publishes ever better results, until it is done or ctx ends.
type Work[T any] func(ctx context.Context, publish func(T)) error

// Shared is the work of one kind that is running, and its latest results. It is safe for
// concurrent use.
type Shared[T any] struct {
	lock     sync.Mutex
	running  map[string]*run[T]
	finished *lru.Cache[string, T] // nil if nothing is remembered
}

type run[T any] struct {
	followers int
	cancel    context.CancelFunc
	latest    T
	// first is closed by the first result. Next is closed, and replaced, by each.
	first, next chan struct{}
	done        chan struct{}
	err         error // to be read once done is closed
}

// New remembers the results of up to some finished pieces of work.
func New[T any](remembered int) *Shared[T] {
	s := &Shared[T]{running: map[string]*run[T]{}}
	if remembered > 0 {
		s.finished, _ = lru.New[string, T](remembered) // it only refuses a size under 1
	}
	return s
}

// Known returns the result of finished work, if that is still remembered.
func (s *Shared[T]) Known(key string) (result T, known bool) {
	if s.finished == nil {
		return result, false
	}
	return s.finished.Get(key)
}

// Follow returns the last result of the work for a key, which it starts unless that is running
// or remembered. Hear, if not nil, gets the latest result after each change on the way. The
// work stops when its last follower leaves, and a panic in it becomes a *fault.Panic.
func (s *Shared[T]) Follow(ctx context.Context, key string, work Work[T], hear func(T) error) (latest T, _ error) {
	if result, known := s.Known(key); known {
		return result, nil
	}
	r := s.join(ctx, key, work)
	defer s.leave(key, r)
	for changed := r.first; ; {
		select {
		case <-r.done:
			return r.latest, r.err
		case <-ctx.Done():
			return latest, ctx.Err()
		case <-changed:
		}
		s.lock.Lock()
		latest, changed = r.latest, r.next
		s.lock.Unlock()
		if hear == nil {
			continue
		}
		if err := hear(latest); err != nil {
			return latest, err
		}
	}
}

func (s *Shared[T]) join(ctx context.Context, key string, work Work[T]) *run[T] {
	s.lock.Lock()
	defer s.lock.Unlock()
	r := s.running[key]
	if r == nil {
		ctx, cancel := context.WithCancel(context.WithoutCancel(ctx))
		first := make(chan struct{})
		r = &run[T]{cancel: cancel, first: first, next: first, done: make(chan struct{})}
		s.running[key] = r
		go s.do(ctx, key, r, work)
	}
	r.followers++
	return r
}

func (s *Shared[T]) do(ctx context.Context, key string, r *run[T], work Work[T]) {
	defer close(r.done)
	publish := func(result T) {
		s.lock.Lock()
		defer s.lock.Unlock()
		close(r.next)
		r.latest, r.next = result, make(chan struct{})
	}
	r.err = fault.Catch(func() error { return work(ctx, publish) })
	if r.err == nil {
		r.err = ctx.Err() // work that was cut short has no last result
	}
	if r.err == nil && s.finished != nil {
		s.finished.Add(key, r.latest)
	}
}

// leave waits for work that nobody follows any more, so that none outlives its callers.
func (s *Shared[T]) leave(key string, r *run[T]) {
	s.lock.Lock()
	r.followers--
	last := r.followers == 0
	if last {
		delete(s.running, key)
	}
	s.lock.Unlock()
	if last {
		r.cancel()
		<-r.done
	}
}
