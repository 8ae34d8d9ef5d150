package entrant

import (
	"context"
	"math/rand/v2"

	"tabuleiro/internal/arena/bot"
	"tabuleiro/internal/engine"
	"tabuleiro/internal/game/record"
	"tabuleiro/internal/runner/process"
)

// Seat returns a prepared entrant's player for one game.
func (e *Entrant) Seat(limits bot.Limits, runner *process.Runner, seed uint64) bot.Player {
	switch e.Kind {
	case Level:
		// With no clock, a level's moves depend on its seed and not on the machine's load.
		thinker := &engine.Engine{Random: rand.New(rand.NewPCG(seed, 0)), Time: limits.Time}
		return levelPlayer{thinker, engine.Level(e.Words[0])}
	case UGI:
		return &bot.Engine{Command: e.Command(), Limits: limits}
	}
	return &bot.File{Command: e.Command(), Limits: limits, Runner: runner}
}

// AskOnce has a prepared entrant make one move, outside any game. The error is the machine's.
func (e *Entrant) AskOnce(ctx context.Context, limits bot.Limits, history record.Record) (bot.Answer, error) {
	var runner process.Runner
	defer runner.Close()
	player := e.Seat(limits, &runner, 0)
	defer player.Close()
	return player.Ask(ctx, history)
}

type levelPlayer struct {
	thinker *engine.Engine
	level   engine.Level
}

func (p levelPlayer) Ask(ctx context.Context, history record.Record) (bot.Answer, error) {
	move, err := p.thinker.Choose(ctx, p.level, history.Position())
	return bot.Answer{Move: move}, err
}

func (levelPlayer) Close() {}
