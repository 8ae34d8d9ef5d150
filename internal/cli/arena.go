package cli

import (
	"errors"

	"github.com/spf13/cobra"

	"tabuleiro/internal/arena"
	"tabuleiro/internal/arena/bot"
	"tabuleiro/internal/arena/director"
	"tabuleiro/internal/arena/entrant"
	"tabuleiro/internal/base/fault"
	"tabuleiro/internal/game"
)

const errShardNeedsOut fault.Code = "shard.needs_out"

func (a *app) arena() *cobra.Command {
	job := director.Job{Out: a.out, Teller: a.teller()}
	var limits bot.Limits
	run := func(g game.Game, rest []string) (err error) {
		if job.Shard.IsSet() && job.Folder == "" {
			return misuse(errShardNeedsOut)
		}
		job.Game, job.Time, job.Strict = g.Name(), limits.Time, limits.Strict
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
	command := a.gameVerb("arena GAME ENTRANT...", "verb.arena", takes(2, unlimited), run)
	command.Long += "\n\n" + a.say.Text("verb.entrants")
	command.Example = examples(
		"tabuleiro arena rastros submissions/ --out cup",
		"tabuleiro arena quarto club expert 'ugi:python3 bot.py' --games 10",
	)
	command.ValidArgs = nil // entrants are files
	command.Flags().StringVar(&job.Folder, "out", "", a.say.Text("flag.out"))
	a.addTournamentFlags(command, &job.Request)
	a.addShardFlag(command, &job.Shard)
	a.addSandboxFlags(command, &job.Confinement, director.ConfineSubmissions)
	command.Flags().BoolVar(&job.Review, "review", false, a.say.Text("flag.review"))
	a.addBotFlags(command, &limits, &job.Compiler)
	return command
}
