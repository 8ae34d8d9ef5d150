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

func (a *app) solve() *cobra.Command {
	job := solve.Job{In: a.in, Out: a.out, ErrOut: a.errOut, Say: a.say}
	var file string
	command := a.gameVerb("solve GAME [MOVE...]", "verb.solve", nil, nil)
	command.Example = examples(
		"tabuleiro solve rastros:7 d4 c3",
		"tabuleiro solve --file game.txt --json",
		"tabuleiro solve quarto --batch < positions.tsv")
	command.Args = func(command *cobra.Command, args []string) error {
		return checkSolveArguments(command, args, file, job.Batch)
	}
	command.RunE = func(_ *cobra.Command, args []string) error {
		r, err := a.readGame(args, file)
		if err != nil {
			return err
		}
		c := a.console(0)
		job.Position, job.Show, job.Print = r.Position(), c.ShowAnalysis, c.Terminal.Print
		err = untilInterrupted(job.Run)
		if errors.Is(err, solve.ErrNoStrategy) {
			return misuse(err)
		}
		return err
	}
	flags := command.Flags()
	flags.StringVar(&file, "file", "", a.say.Text("flag.file_solve"))
	flags.BoolVar(&job.JSON, "json", false, a.say.Text("flag.json"))
	flags.BoolVar(&job.Batch, "batch", false, a.say.Text("flag.batch"))
	flags.BoolVar(&job.ValueOnly, "value-only", false, a.say.Text("flag.value_only"))
	flags.BoolVar(&job.Distance, "distance", false, a.say.Text("flag.distance"))
	flags.StringVar(&job.Proof, "proof", "", a.say.Text("flag.proof"))
	addFlag(command, &job.Time, "time", a.say.Text("flag.time_solve"), parseDuration)
	a.addSolverFlags(command, &job.Options)
	return command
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
