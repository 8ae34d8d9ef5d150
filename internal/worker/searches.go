//go:build js && wasm

package main

import (
	"context"
	"math/rand/v2"
	"syscall/js"
	"time"

	"golang.org/x/sync/semaphore"

	"tabuleiro/internal/coach"
	"tabuleiro/internal/engine"
	"tabuleiro/internal/game"
	"tabuleiro/internal/game/record"
	"tabuleiro/internal/play"
)

const (
	coachMemory = 32 << 20
	// longestStretch is how long a search may keep the worker from its messages.
	longestStretch = 10 * time.Millisecond
)

// searches is the worker's play.Workers. It runs one search at a time, so that their tables do
// not add up. It has no clock, so on a slow phone a move takes longer and is no weaker.
type searches struct {
	local play.Local
	turn  *semaphore.Weighted
}

func newSearches() searches {
	player := &engine.Engine{Random: rand.New(rand.NewPCG(rand.Uint64(), 0)), Pause: yielding()}
	return searches{play.Local{Engine: player, Memory: coachMemory}, semaphore.NewWeighted(1)}
}

// Move implements play.Workers.
func (s searches) Move(ctx context.Context, level engine.Level, history record.Record) (game.Move, error) {
	if err := s.turn.Acquire(ctx, 1); err != nil {
		return "", err
	}
	defer s.turn.Release(1)
	return s.local.Move(ctx, level, history)
}

// Coach implements play.Workers.
func (s searches) Coach(
	ctx context.Context, urgency play.Urgency, g game.Game, work func(context.Context, *coach.Coach) error,
) error {
	if err := s.turn.Acquire(ctx, 1); err != nil {
		return err
	}
	defer s.turn.Release(1)
	return s.local.Coach(ctx, urgency, g, work)
}

// yielding returns a pause that lets the other goroutines run and the page's messages in, without
// which no search could be cancelled. It waits for a message of its own, since a timer takes 4 ms.
func yielding() func(memory int64) {
	channel, echoed, last := js.Global().Get("MessageChannel").New(), make(chan struct{}, 1), time.Now()
	channel.Get("port1").Set("onmessage", js.FuncOf(func(js.Value, []js.Value) any {
		echoed <- struct{}{}
		return nil
	}))
	return func(int64) {
		if time.Since(last) >= longestStretch {
			channel.Get("port2").Call("postMessage", nil)
			<-echoed
			last = time.Now()
		}
	}
}
