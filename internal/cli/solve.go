package cli

import (
	"errors"
	"runtime/debug"
	"strings"

	"github.com/spf13/cobra"

	"tabuleiro/internal/base/fault"
	"tabuleiro/internal/console/solve"
	"tabuleiro/internal/game/record"
	"tabuleiro/internal/games"
)

const errClash fault.Code = "usage.clash"

// delayCollectionForSolve lets a small solve end before the first collection, which would be a tenth of its time.
// It comes ahead of the parser, since making the verbs would already start one. The tables are outside Go's heap.
func delayCollectionForSolve(args []string) {
	if len(args) > 0 && args[0] == "solve" {
		debug.SetGCPercent(200)
	}
}

func (a *app) solve() verb {
	job := solve.Job{In: a.in, Out: a.out, ErrOut: a.errOut}
	var file string
	checkArguments := func(command *cobra.Command, args []string) error {
		return checkSolveArguments(command, args, file, job.Batch)
	}
	v := a.verb("solve GAME [MOVE...]", "verb.solve", checkArguments, func(args []string) error {
		r, err := a.readGame(args, file)
		if err != nil {
			return err
		}
		job.Position, job.Console = r.Position(), a.console()
		err = untilInterrupted(job.Run)
		if errors.Is(err, solve.ErrNoStrategy) {
			return misuse(err)
		}
		return err
	})
	v.explainGames()
	v.examples(
		"tabuleiro solve rastros:7 d4 c3",
		"tabuleiro solve --file game.txt --json",
		"tabuleiro solve quarto --batch < positions.tsv")
	v.addText(&file, "file", "flag.file_solve")
	v.addSwitch(&job.JSON, "json", "flag.json")
	v.addSwitch(&job.Batch, "batch", "flag.batch")
	v.addSwitch(&job.ValueOnly, "value-only", "flag.value_only")
	v.addSwitch(&job.Distance, "distance", "flag.distance")
	v.addText(&job.Proof, "proof", "flag.proof")
	addFlag(v, &job.Time, "time", parseDuration, "flag.time_solve")
	v.addSolverFlags(&job.Options)
	return v
}

func checkSolveArguments(command *cobra.Command, args []string, file string, batch bool) error {
	for _, flag := range []string{"file", "json", "proof"} {
		if batch && command.Flags().Changed(flag) {
			return misuse(errClash.With("first", "--batch", "second", "--"+flag))
		}
	}
	switch {
	case file != "":
		return takes(0, 1)(command, args)
	case batch:
		return takes(1, 1)(command, args)
	}
	return takes(1, unlimited)(command, args)
}

// readGame takes a game and its moves from the arguments, or else from a file.
func (a *app) readGame(args []string, file string) (record.Record, error) {
	if len(args) == 0 {
		return a.load(file, nil)
	}
	g, err := games.Parse(args[0])
	switch {
	case err != nil:
		return record.Record{}, misuse(err)
	case file != "":
		return a.load(file, g)
	}
	return record.Replay(g, strings.Fields(strings.Join(args[1:], " ")))
}
