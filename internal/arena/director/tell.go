package director

import (
	"fmt"
	"io"
	"sync/atomic"
	"time"

	"tabuleiro/internal/arena"
	"tabuleiro/internal/arena/entrant"
	"tabuleiro/internal/base/fault"
	"tabuleiro/internal/i18n"
	"tabuleiro/internal/runner/submission"
)

// Progress shows a line about work under way, until stop is called.
type Progress interface {
	// Watch is for a user who is looking, and WatchOrLog also leaves a trace for one who is not.
	Watch(line func(elapsed time.Duration) string) (stop func())
	WatchOrLog(line func(elapsed time.Duration) string) (stop func())
}

// Teller keeps the user informed.
type Teller struct {
	ErrOut   io.Writer
	Say      *i18n.Printer
	Progress Progress
}

// WithProgress shows how far some work is, and how long the rest should take.
func (t Teller) WithProgress(id string, total int, work func(done *atomic.Int64) error) error {
	var done atomic.Int64
	progress := func(elapsed time.Duration) string {
		left := "?"
		if finished := done.Load(); finished > 0 {
			left = roughly(elapsed / time.Duration(finished) * time.Duration(int64(total)-finished))
		}
		return t.Say.Text(id, "done", done.Load(), "total", total, "left", left)
	}
	stop := t.Progress.WatchOrLog(progress)
	defer stop()
	return work(&done)
}

// roughly spells a duration no more finely than a guess deserves, in units that every language shares.
func roughly(d time.Duration) string {
	switch {
	case d >= 10*time.Hour:
		return fmt.Sprintf("%.0f h", d.Hours())
	case d >= time.Hour:
		minutes := int(d.Round(time.Minute).Minutes())
		return fmt.Sprintf("%d h %02d min", minutes/60, minutes%60)
	case d >= 2*time.Minute:
		return fmt.Sprintf("%.0f min", d.Minutes())
	}
	return fmt.Sprintf("%.0f s", max(d.Seconds(), 1))
}

// Tell says one message.
func (t Teller) Tell(id string, facts ...any) { fmt.Fprintln(t.ErrOut, t.Say.Text(id, facts...)) }

// tellSkipped gives the cause of each.
func (t Teller) tellSkipped(skipped []submission.Skipped) {
	for _, s := range skipped {
		t.Tell("arena.skipped", "name", s.Name(), "cause", s.Cause)
	}
}

// tellRenamed names the submissions whose names were taken.
func (t Teller) tellRenamed(entrants []entrant.Entrant) {
	for _, e := range entrants {
		if e.Renamed && e.Kind == entrant.Submission {
			t.Tell("arena.renamed", "name", e.Name, "path", fault.Escape(e.Words[0]))
		}
	}
}

// TellChanges lists them by kind.
func (t Teller) TellChanges(changes arena.Changes) {
	t.tellNames("arena.added", changes.Added)
	t.tellNames("arena.altered", changes.Altered)
	t.tellNames("arena.removed", changes.Removed)
}

func (t Teller) tellNames(id string, names []string) {
	if len(names) > 0 {
		t.Tell(id, "names", fault.Escape(t.Say.List(names)))
	}
}

// tellFirstForfeits gives one cause for each entrant that forfeited.
func (t Teller) tellFirstForfeits(results []*arena.Result) {
	told := map[string]bool{}
	for _, result := range results {
		if result.Forfeit == nil {
			continue
		}
		if loser := result.Loser(); !told[loser] {
			told[loser] = true
			t.Tell("arena.first_forfeit", "name", loser, "cause", result.Forfeit.Err())
		}
	}
}
