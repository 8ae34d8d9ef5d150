package arena

import (
	"context"
	"iter"
	"sync/atomic"

	"golang.org/x/sync/errgroup"
)

// ForEach does some tasks, so many at a time, until one fails or ctx ends.
func ForEach[Task any](ctx context.Context, jobs int, tasks []Task, do func(context.Context, Task) error) error {
	return share(ctx, jobs, tasks, func(ctx context.Context, queue iter.Seq[Task]) error {
		for task := range queue {
			if err := do(ctx, task); err != nil {
				return err
			}
		}
		return nil
	})
}

// share is ForEach for jobs that keep something from one task to the next. They take tasks from one queue.
func share[T any](ctx context.Context, jobs int, tasks []T, job func(context.Context, iter.Seq[T]) error) error {
	group, working := errgroup.WithContext(ctx)
	var taken atomic.Int64
	queue := func(yield func(T) bool) {
		for working.Err() == nil {
			next := int(taken.Add(1)) - 1
			if next >= len(tasks) || !yield(tasks[next]) {
				return
			}
		}
	}
	for range min(jobs, len(tasks)) {
		group.Go(func() error { return job(working, queue) })
	}
	if err := group.Wait(); err != nil {
		return err
	}
	return ctx.Err()
}
