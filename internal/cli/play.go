package cli

import (
	"context"
	"strings"

	"tabuleiro/internal/arena/bot"
	"tabuleiro/internal/arena/director"
	"tabuleiro/internal/arena/entrant"
	"tabuleiro/internal/console"
	"tabuleiro/internal/engine"
	"tabuleiro/internal/game"
	"tabuleiro/internal/games"
	"tabuleiro/internal/runner/process"
	"tabuleiro/internal/runner/submission"
)

const human = "human"

func (a *app) play() verb {
	var match console.Match
	var opponent string
	var confinement director.Confinement
	v := a.gameVerb("play GAME", "verb.play", takes(1, 1), func(g game.Game, _ []string) error {
		c := a.console()
		match.Game = g
		if opponent == "" && games.FamilyOf(g).Solo {
			opponent = string(engine.Club)
		}
		level, err := engine.ParseLevel(opponent)
		if err == nil || opponent == "" || strings.EqualFold(opponent, human) {
			match.Computer = level
			return c.Play(match)
		}
		outsider, err := entrant.ParseOne(opponent)
		if err != nil {
			return badFlag("--vs", err)
		}
		if err := a.teller().Confine(confinement, "", &outsider); err != nil {
			return err
		}
		return playOutsider(c, match, outsider, a.seed)
	})
	v.examples("tabuleiro play velha", "tabuleiro rastros:7 --vs perfect --first me")
	opponents := append([]string{human}, engine.LevelNames()...)
	v.addText(&opponent, "vs", "flag.vs")
	addChoice(v, &match.First, "first", "flag.first", console.Me, console.Opponent, console.Lot)
	v.addText(&match.Load, "load", "flag.load")
	v.addSandboxFlags(&confinement, director.ConfineOwnWork)
	v.addSeed(&a.seed)
	v.suggest("vs", opponents...)
	return v
}

func playOutsider(c *console.Console, match console.Match, e entrant.Entrant, seed uint64) error {
	release, err := e.BuildTemporary(context.Background(), submission.CourseCompiler)
	if err != nil {
		return err
	}
	defer release()
	var runner process.Runner
	defer runner.Close()
	match.Computer, match.Bot = console.Outsider, e.Seat(bot.Limits{Time: engine.StandardTime}, &runner, seed)
	defer match.Bot.Close()
	return c.Play(match)
}
