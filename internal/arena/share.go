package arena

import (
	"context"

	"golang.org/x/sync/errgroup"
)

// ForEach does some tasks, so many at a time, until one fails or ctx ends.
func ForEach[Task any](ctx context.Context, jobs int, tasks []Task, do func(context.Context, Task) error) error {
	return share(ctx, jobs, tasks, func(ctx context.Context, queue <-chan Task) error {
		for task := range queue {
			if err := do(ctx, task); err != nil {
				return err
			}
		}
		return nil
	})
}

// share is ForEach for jobs that keep something from one task to the next. They take tasks from one queue.
func share[Task any](ctx context.Context, jobs int, tasks []Task, job func(context.Context, <-chan Task) error) error {
	group, ctx := errgroup.WithContext(ctx)
	queue := make(chan Task)
	for range min(jobs, len(tasks)) {
		group.Go(func() error { return job(ctx, queue) })
	}
	group.Go(func() error {
		defer close(queue)
		for _, task := range tasks {
			if ctx.Err() != nil { // the select might choose a job that is waiting
				return ctx.Err()
			}
			select {
			case queue <- task:
			case <-ctx.Done():
				return ctx.Err()
			}
		}
		return nil
	})
	return group.Wait()
}
