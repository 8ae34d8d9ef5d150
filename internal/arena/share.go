package arena

import (
	"context"

	"golang.org/x/sync/errgroup"
)

// share runs some jobs side by side, which take tasks from one queue. The queue ends early when a job
// fails or ctx ends.
func share[Task any](ctx context.Context, jobs int, tasks []Task, job func(context.Context, <-chan Task) error) error {
	group, ctx := errgroup.WithContext(ctx)
	queue := make(chan Task)
	for range min(jobs, len(tasks)) {
		group.Go(func() error { return job(ctx, queue) })
	}
	group.Go(func() error {
		defer close(queue)
		for _, task := range tasks {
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
