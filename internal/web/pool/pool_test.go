package pool

import (
	"context"
	"errors"
	"slices"
	"sync"
	"testing"
	"testing/synctest"

	"tabuleiro/internal/coach"
	"tabuleiro/internal/engine"
	"tabuleiro/internal/game"
	"tabuleiro/internal/game/gametest"
)

func TestUrgentWorkGoesFirstAndThoseWhoLeaveLoseTheirPlace(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var g gate
		var order []Priority
		leaving, leave := context.WithCancel(t.Context())
		for i, priority := range []Priority{Study, Play, Quick, Quick} {
			go func() {
				if g.enter([]context.Context{t.Context(), leaving}[i/3], priority) == nil {
					order = append(order, priority)
					g.leave()
				}
			}()
			synctest.Wait()
		}
		leave()
		synctest.Wait()
		g.leave()
		if synctest.Wait(); !slices.Equal(order, []Priority{Quick, Play, Study}) || g.free != 1 {
			t.Errorf("got %v, with %d free", order, g.free)
		}
	})
}

func TestAMoveGetsPastAnEndlessAnalysis(t *testing.T) {
	p, position := New(1), gametest.Position(t, "velha:15x15:5", "h8")
	ctx, stop := context.WithCancel(t.Context())
	started := make(chan struct{})
	var studying sync.WaitGroup
	studying.Go(func() {
		_ = p.Coach(ctx, Study, position.Game(), func(c *coach.Coach) error {
			close(started)
			c.Solver.Value(ctx, position, game.First)
			return nil
		})
	})
	<-started
	if _, err := p.Move(t.Context(), engine.Club, position); err != nil {
		t.Error(err)
	}
	stop()
	if studying.Wait(); p.cores.free != 1 {
		t.Errorf("%d cores are free", p.cores.free)
	}
}

func TestTheSameWorkIsSharedAndEndsWithItsLastFollower(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var flights Shared[int]
		runs, ended := 0, false
		work := func(ctx context.Context, publish func(int)) error {
			runs++
			publish(7)
			<-ctx.Done()
			ended = true
			return ctx.Err()
		}
		var leave [2]context.CancelFunc
		var heard [2]int
		for i := range leave {
			var ctx context.Context
			ctx, leave[i] = context.WithCancel(t.Context())
			go func() {
				if err := flights.Follow(ctx, "same", work, func(n int) error { heard[i] = n; return nil }); !errors.Is(err, context.Canceled) {
					t.Error(err)
				}
			}()
		}
		synctest.Wait()
		leave[0]()
		if synctest.Wait(); runs != 1 || ended || heard != [2]int{7, 7} {
			t.Errorf("%d runs, ended %v, heard %v", runs, ended, heard)
		}
		leave[1]()
		if synctest.Wait(); !ended {
			t.Error("the work went on with no follower")
		}
	})
}
