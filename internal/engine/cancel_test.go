package engine_test

import (
	"context"
	"errors"
	"testing"
	"time"

	"tabuleiro/internal/base/clock"
	"tabuleiro/internal/engine"
	"tabuleiro/internal/game/gametest"
)

// The engine is given a year for a position that it cannot solve, so only cancelling ends its
// search. The test waits on work done and not on the wall's clock, so a busy machine changes nothing.
func TestCancellingStopsThinking(t *testing.T) {
	const underWay, neverStopping = 200 * time.Millisecond, 20 * time.Second
	p := gametest.Position(t, "velha:19x19:6", "k10 e5 p15 e15 p5 k3")
	e := newEngine(1)
	e.Time = 365 * 24 * time.Hour
	ctx, cancel := context.WithCancel(t.Context())
	ended := make(chan error, 1)
	go func() {
		_, err := e.Choose(ctx, engine.Perfect, p)
		ended <- err
	}()
	select {
	case err := <-ended:
		t.Fatalf("it ended by itself: %v", err)
	case <-afterWork(t, underWay):
	}
	cancel()
	select {
	case err := <-ended:
		if !errors.Is(err, context.Canceled) {
			t.Errorf("it returned %v", err)
		}
	case <-afterWork(t, neverStopping):
		t.Fatalf("it went on thinking")
	}
}

// afterWork is time.After by the processor time that this program uses.
func afterWork(t *testing.T, work time.Duration) <-chan struct{} {
	ctx, stop := clock.Clock(clock.CPU).WithTimeout(t.Context(), work)
	t.Cleanup(stop)
	return ctx.Done()
}
