package cli

import (
	"tabuleiro/internal/engine"
	"tabuleiro/internal/engine/ugi"
	"tabuleiro/internal/game"
	"tabuleiro/internal/i18n"
)

func (a *app) ugi() verb {
	var level engine.Level
	v := a.gameVerb("ugi GAME", "verb.ugi", takes(1, 1), func(g game.Game, _ []string) error {
		// A protocol is the same in every language.
		server := ugi.Server{Game: g, Level: level, Random: a.random(), Say: i18n.New(i18n.English).Error}
		return server.Run(a.in, a.out)
	})
	v.addLevel(&level)
	v.addSeed(&a.seed)
	return v
}
