package pool

import (
	"context"
	"sync"
	"testing"

	"tabuleiro/internal/coach"
	"tabuleiro/internal/engine"
	"tabuleiro/internal/game"
	"tabuleiro/internal/game/gametest"
	"tabuleiro/internal/play"
)

// Each kind of search is made endless, so the move comes only if that search gives way.
func TestAMoveGetsPastEveryKindOfSearch(t *testing.T) {
	history := gametest.Record(t, "velha:15x15:5", "h8")
	position := history.Position()
	thinking := func(level engine.Level) func(context.Context, *coach.Coach) {
		return func(ctx context.Context, c *coach.Coach) {
			c.Engine.Time = 1 << 50
			for ctx.Err() == nil {
				_, _ = c.Engine.Choose(ctx, level, position)
			}
		}
	}
	for _, search := range []func(context.Context, *coach.Coach){
		func(ctx context.Context, c *coach.Coach) { c.Solver.Value(ctx, position, game.First) },
		thinking(engine.Expert), thinking(engine.Perfect),
	} {
		p, started := New(1), make(chan struct{})
		ctx, stop := context.WithCancel(t.Context())
		var studying sync.WaitGroup
		studying.Go(func() {
			_ = p.Coach(ctx, play.Leisurely, position.Game(), func(ctx context.Context, c *coach.Coach) error {
				close(started)
				search(ctx, c)
				return nil
			})
		})
		<-started
		if _, err := p.Move(t.Context(), engine.Club, history); err != nil {
			t.Error(err)
		}
		stop()
		studying.Wait()
		if p.cores.free != 1 {
			t.Errorf("%d cores are free", p.cores.free)
		}
	}
}
