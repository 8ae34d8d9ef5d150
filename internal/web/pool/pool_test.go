package pool

import (
	"context"
	"slices"
	"sync"
	"testing"
	"testing/synctest"

	"tabuleiro/internal/coach"
	"tabuleiro/internal/engine"
	"tabuleiro/internal/game"
	"tabuleiro/internal/game/gametest"
	"tabuleiro/internal/game/record"
	"tabuleiro/internal/play"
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
		_ = p.Coach(ctx, play.Leisurely, position.Game(), func(c *coach.Coach) error {
			close(started)
			c.Solver.Value(ctx, position, game.First)
			return nil
		})
	})
	<-started
	if _, err := p.Move(t.Context(), engine.Club, record.New(position)); err != nil {
		t.Error(err)
	}
	stop()
	if studying.Wait(); p.cores.free != 1 {
		t.Errorf("%d cores are free", p.cores.free)
	}
}
