package cli

import (
	"time"

	"github.com/spf13/cobra"

	"tabuleiro/internal/console/review"
)

func (a *app) review() *cobra.Command {
	job := review.Job{Time: 30 * time.Second, Out: a.out, ErrOut: a.errOut}
	command := &cobra.Command{
		Use:   "review FILE",
		Short: a.say.Text("verb.review"),
		Args:  takes(1, 1),
		RunE: func(_ *cobra.Command, args []string) error {
			r, err := a.load(args[0], nil)
			if err != nil {
				return err
			}
			job.Record, job.Console = r, a.console(0)
			return untilInterrupted(job.Run)
		},
	}
	command.Flags().BoolVar(&job.JSON, "json", false, a.say.Text("flag.json"))
	addFlag(command, &job.Time, "time", a.say.Text("flag.time_review"), parseDuration)
	a.addSolverFlags(command, &job.Options)
	return command
}
