package cli

import (
	"time"

	"tabuleiro/internal/console/review"
)

func (a *app) review() verb {
	job := review.Job{Time: 30 * time.Second, Out: a.out, ErrOut: a.errOut}
	v := a.verb("review FILE", "verb.review", takes(1, 1), func(args []string) (err error) {
		job.Record, err = a.load(args[0], nil)
		if err != nil {
			return err
		}
		job.Console = a.console()
		return untilInterrupted(job.Run)
	})
	v.addSwitch(&job.JSON, "json", "flag.json")
	addFlag(v, &job.Time, "time", parseDuration, "flag.time_review")
	v.addSolverFlags(&job.Options)
	return v
}
