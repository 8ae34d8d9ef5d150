package pool

import (
	"context"
	"sync"
)

// Flights lets visitors who ask the same question at the same time share one search. The
// zero value is ready.
type Flights[T any] struct {
	lock   sync.Mutex
	flying map[string]*flight[T]
}

type flight[T any] struct {
	passengers int
	cancel     context.CancelFunc
	latest     T
	version    int
	changed    chan struct{} // closed and replaced at each change
	landed     bool
	err        error
}

// Follow starts the work for a key unless it is running, and hears its latest result after
// each change until it ends. The work stops when its last follower leaves.
func (f *Flights[T]) Follow(ctx context.Context, key string, work func(ctx context.Context, publish func(T)) error, hear func(T) error) error {
	trip := f.board(key, work)
	defer f.alight(key, trip)
	for heard := 0; ; {
		f.lock.Lock()
		now := *trip
		f.lock.Unlock()
		if now.version > heard {
			if err := hear(now.latest); err != nil {
				return err
			}
			heard = now.version
		}
		if now.landed {
			return now.err
		}
		select {
		case <-now.changed:
		case <-ctx.Done():
			return ctx.Err()
		}
	}
}

func (f *Flights[T]) board(key string, work func(context.Context, func(T)) error) *flight[T] {
	f.lock.Lock()
	defer f.lock.Unlock()
	trip := f.flying[key]
	if trip == nil {
		ctx, cancel := context.WithCancel(context.Background())
		trip = &flight[T]{cancel: cancel, changed: make(chan struct{})}
		if f.flying == nil {
			f.flying = map[string]*flight[T]{}
		}
		f.flying[key] = trip
		change := func(apply func()) {
			f.lock.Lock()
			defer f.lock.Unlock()
			apply()
			close(trip.changed)
			trip.changed = make(chan struct{})
		}
		go func() {
			err := work(ctx, func(result T) { change(func() { trip.latest, trip.version = result, trip.version+1 }) })
			change(func() { trip.landed, trip.err = true, err })
		}()
	}
	trip.passengers++
	return trip
}

func (f *Flights[T]) alight(key string, trip *flight[T]) {
	f.lock.Lock()
	defer f.lock.Unlock()
	if trip.passengers--; trip.passengers == 0 {
		trip.cancel()
		delete(f.flying, key)
	}
}
