package cli

import (
	"github.com/spf13/cobra"

	"tabuleiro/internal/engine"
	"tabuleiro/internal/engine/ugi"
	"tabuleiro/internal/game"
	"tabuleiro/internal/i18n"
)

func (a *app) ugi() *cobra.Command {
	var level engine.Level
	var seed uint64
	command := a.gameVerb("ugi GAME", "verb.ugi", takes(1, 1), func(g game.Game, _ []string) error {
		// A protocol is the same in every language.
		server := ugi.Server{Game: g, Level: level, Random: newRandom(seed), Say: i18n.New(i18n.English).Error}
		return server.Run(a.in, a.out)
	})
	a.addLevel(command, &level)
	a.addSeed(command, &seed)
	return command
}
