package director

import (
	"fmt"
	"path/filepath"
	"sync/atomic"
	"time"

	"tabuleiro/internal/arena"
	"tabuleiro/internal/arena/entrant"
	"tabuleiro/internal/arena/submission"
	"tabuleiro/internal/base/fault"
)

// Progress shows a line about work under way, until stop is called.
type Progress interface {
	// Watch is for a user who is looking, and WatchOrLog also leaves a trace for one who is not.
	Watch(line func(elapsed time.Duration) string) (stop func())
	WatchOrLog(line func(elapsed time.Duration) string) (stop func())
}

// withProgress shows how far some work is, and how long the rest should take.
func (j Job) withProgress(id string, total int, work func(done *atomic.Int64) error) error {
	var done atomic.Int64
	progress := func(elapsed time.Duration) string {
		left := "?"
		if finished := done.Load(); finished > 0 {
			left = (elapsed * time.Duration(int64(total)-finished) / time.Duration(finished)).Round(time.Second).String()
		}
		return j.Say.Text(id, "done", done.Load(), "total", total, "left", left)
	}
	stop := j.Progress.WatchOrLog(progress)
	defer stop()
	return work(&done)
}

func (j Job) tell(id string, facts ...any) { fmt.Fprintln(j.ErrOut, j.Say.Text(id, facts...)) }

func (j Job) tellSkipped(skipped []submission.Skipped) {
	for _, s := range skipped {
		j.tell("arena.skipped", "name", fault.Escape(filepath.Base(s.Path)), "cause", s.Cause)
	}
}

func (j Job) tellRenamed() {
	for _, e := range j.Entrants {
		if e.Renamed && e.Kind == entrant.Submission {
			j.tell("arena.renamed", "name", e.Name, "path", fault.Escape(e.Words[0]))
		}
	}
}

func (j Job) tellNames(id string, names []string) {
	if len(names) > 0 {
		j.tell(id, "names", fault.Escape(j.Say.List(names)))
	}
}

// tellFirstForfeits gives one cause for each entrant that forfeited.
func (j Job) tellFirstForfeits(results []*arena.Result) {
	told := map[string]bool{}
	for _, result := range results {
		if result.Forfeit == nil {
			continue
		}
		if loser := result.Players[result.Winner.Opponent().Index()]; !told[loser] {
			told[loser] = true
			j.tell("arena.first_forfeit", "name", loser, "cause", result.Forfeit.Err())
		}
	}
}
