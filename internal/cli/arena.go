package cli

import (
	"errors"

	"tabuleiro/internal/arena"
	"tabuleiro/internal/arena/director"
	"tabuleiro/internal/arena/entrant"
	"tabuleiro/internal/base/fault"
	"tabuleiro/internal/game"
)

const errShardNeedsOut fault.Code = "shard.needs_out"

func (a *app) arena() verb {
	job := director.Job{Out: a.out, Teller: a.teller()}
	run := func(g game.Game, rest []string) (err error) {
		if job.Shard.IsSet() && job.Folder == "" {
			return misuse(errShardNeedsOut)
		}
		job.Game = g.Name()
		job.Entrants, job.Skipped, err = entrant.Parse(rest)
		if err != nil {
			return misuse(err)
		}
		err = untilInterrupted(job.Run)
		if errors.Is(err, arena.ErrTooFew) && len(job.Entrants) < 2 {
			return misuse(err) // too few were named, as opposed to too few that compile
		}
		return err
	}
	v := a.gameVerb("arena GAME ENTRANT...", "verb.arena", takes(2, unlimited), run)
	v.explainPaths("verb.entrants")
	v.examples(
		"tabuleiro arena rastros submissions/ --out cup",
		"tabuleiro arena quarto club expert 'ugi:python3 bot.py' --games 10",
	)
	v.addText(&job.Folder, "out", "flag.out")
	v.addTournamentFlags(&job.Request)
	v.addSandboxFlags(&job.Confinement, director.ConfineSubmissions)
	v.addSwitch(&job.Review, "review", "flag.review")
	v.addBotFlags(&job.Settings)
	return v
}
