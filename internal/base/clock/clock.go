// Package clock measures time by the wall or by the processor, and ends contexts by either.
package clock

import (
	"context"
	"time"
)

// Clock tells how much time has passed since the program began.
type Clock func() time.Duration

var began = time.Now()

// Wall is the time that people feel.
func Wall() time.Duration { return time.Since(began) }

// WithTimeout returns a context that ends once some time has passed on the clock. On a nil clock none ever does.
func (c Clock) WithTimeout(ctx context.Context, timeout time.Duration) (context.Context, context.CancelFunc) {
	ctx, cancel := context.WithCancel(ctx)
	if c == nil {
		return ctx, cancel
	}
	deadline := c() + timeout
	go func() {
		defer cancel()
		// Several threads can make a processor's clock run faster than the wall's.
		for left := timeout; left > 0; left = deadline - c() {
			select {
			case <-ctx.Done():
				return
			case <-time.After(left/4 + time.Millisecond):
			}
		}
	}()
	return ctx, cancel
}
