package pool

import (
	"context"
	"errors"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"tabuleiro/internal/play"
)

// These tests run on a simulated clock, where a millisecond of work is a millisecond's sleep.

// spend does some work with a table of a size, and returns how long that took, waits and all.
func spend(ctx context.Context, p *Pool, name string, work time.Duration, memory int64) (time.Duration, error) {
	began := time.Now()
	err := p.run(ForClient(ctx, name), play.Awaited, func(ctx context.Context, pause func(int64)) error {
		for ; work > 0 && ctx.Err() == nil; work -= time.Millisecond {
			time.Sleep(time.Millisecond)
			pause(memory)
		}
		return nil
	})
	return time.Since(began), err
}

// busy returns a pool of one core that some endless tasks of one client have had for a while,
// and a count of those that were refused.
func busy(t *testing.T, name string, tasks int, memory int64) (p *Pool, refused int) {
	p = New(1)
	ctx, stop := context.WithCancel(t.Context())
	errs := make(chan error, tasks)
	var running sync.WaitGroup
	for range tasks {
		running.Go(func() {
			_, err := spend(ctx, p, name, time.Hour, memory)
			errs <- err
		})
	}
	t.Cleanup(func() {
		stop()
		running.Wait()
		if p.cores.free != 1 || len(p.cores.tasks) != 0 {
			t.Errorf("%d cores are free, with %d tasks left", p.cores.free, len(p.cores.tasks))
		}
	})
	time.Sleep(time.Duration(tasks)*slice + time.Second)
	for range len(errs) {
		if errors.Is(<-errs, ErrBusy) {
			refused++
		}
	}
	return p, refused
}

func TestWorkIsSharedFairly(t *testing.T) {
	const cheap, atOnce = 5 * time.Millisecond, 7 * time.Millisecond
	const costly, atHalfSpeed = 2 * time.Second, 4100 * time.Millisecond
	for _, c := range []struct {
		about        string
		tasks        int
		memory       int64
		asker        string
		work, within time.Duration
		refused      int
	}{
		{"cheap work passes the same client's costly work", 30, 0, "a", cheap, atOnce, 0},
		{"cheap work passes another's", 30, 0, "b", cheap, atOnce, 0},
		{"cheap work passes when the memory is used up", 30, 100 << 20, "a", cheap, atOnce, 0},
		{"cheap work is let in when costly work is not", 100, 0, "a", cheap, atOnce, 100 - mostCostlyOfOne},
		{"a client of one task gets as much as one of many", 100, 0, "b", costly, atHalfSpeed, 100 - mostCostlyOfOne},
	} {
		synctest.Test(t, func(t *testing.T) {
			p, refused := busy(t, "a", c.tasks, c.memory)
			took, err := spend(t.Context(), p, c.asker, c.work, 0)
			if err != nil || took > c.within || refused != c.refused {
				t.Errorf("%s: it took %v with %d others refused: %v", c.about, took, refused, err)
			}
		})
	}
}

func TestAFloodOfCheapWorkLeavesOthersTheirShare(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := New(1)
		ctx, stop := context.WithCancel(t.Context())
		var flood sync.WaitGroup
		for range 8 {
			flood.Go(func() {
				for ctx.Err() == nil {
					_, _ = spend(ctx, p, "a", 5*time.Millisecond, 0)
				}
			})
		}
		took, err := spend(ctx, p, "b", 2*time.Second, 0)
		stop()
		flood.Wait()
		if err != nil || took > 4500*time.Millisecond {
			t.Errorf("it took %v: %v", took, err)
		}
	})
}

func TestPastTheMemoryLargeTablesFinishOneByOne(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p, took := New(2), make(chan time.Duration, 3)
		for range 3 {
			go func() {
				elapsed, _ := spend(t.Context(), p, "a", time.Second, tableMemory*2/3)
				took <- elapsed
			}()
		}
		first, second, third := <-took, <-took, <-took
		if first > 1100*time.Millisecond || second < 1900*time.Millisecond || third < 2900*time.Millisecond {
			t.Errorf("they took %v, %v and %v", first, second, third)
		}
	})
}
