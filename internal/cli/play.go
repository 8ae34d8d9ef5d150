package cli

import (
	"github.com/spf13/cobra"

	"tabuleiro/internal/console"
	"tabuleiro/internal/engine"
	"tabuleiro/internal/game"
	"tabuleiro/internal/games"
)

const human = "human"

func (a *app) play() *cobra.Command {
	var match console.Match
	var opponent string
	var seed uint64
	command := a.gameVerb("play GAME", "verb.play", takes(1, 1), func(g game.Game, _ []string) error {
		c := a.console(seed)
		match.Game = g
		if opponent == "" && games.FamilyOf(g).Solo {
			opponent = string(engine.Club)
		}
		if opponent != "" && opponent != human {
			match.Computer = c.Engine.Player(engine.Level(opponent))
		}
		return c.Play(match)
	})
	command.Example = "  tabuleiro play velha\n  tabuleiro rastros:7 --vs perfect --first me"
	opponents := append([]string{human}, engine.LevelNames()...)
	addFlag(command, &opponent, "vs", a.say.Text("flag.vs"), oneOf(opponents...))
	addFlag(command, &match.First, "first", a.say.Text("flag.first"), oneOf(console.Me, console.Opponent, console.Lot))
	command.Flags().StringVar(&match.Load, "load", "", a.say.Text("flag.load"))
	a.addSeed(command, &seed)
	suggest(command, "vs", opponents...)
	suggest(command, "first", string(console.Me), string(console.Opponent), string(console.Lot))
	return command
}
