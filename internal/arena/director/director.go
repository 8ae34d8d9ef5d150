// Package director runs a tournament from its entries to its report, and tells the user how it goes.
package director

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"sync/atomic"
	"time"

	"tabuleiro/internal/arena"
	"tabuleiro/internal/arena/entrant"
	"tabuleiro/internal/arena/process"
	"tabuleiro/internal/arena/report"
	"tabuleiro/internal/arena/submission"
	"tabuleiro/internal/base/fault"
	"tabuleiro/internal/i18n"
)

const errStopped fault.Code = "arena.stopped"

// Job is one run of a tournament.
type Job struct {
	arena.Request
	// Skipped is what was passed over when the entrants were read.
	Skipped []submission.Skipped
	// Folder keeps the tournament. With none, only the standings are shown.
	Folder string
	// Review has the solver count the wins that each entrant threw away.
	Review bool

	// Out gets the standings, and ErrOut all else.
	Out, ErrOut io.Writer
	Say         *i18n.Printer
	Progress    Progress
}

// Run plays the games that the folder lacks, and reports on all of them.
func (j Job) Run(ctx context.Context) (err error) {
	path, _ := filepath.Abs(j.Folder)
	if j.Folder == "" {
		path, err = os.MkdirTemp("", "tabuleiro-arena-")
		if err != nil {
			return fault.System(err)
		}
		defer os.RemoveAll(path)
	}
	// The tournament's folder may be among the submissions, and is no mistake there.
	skipped := slices.DeleteFunc(slices.Clone(j.Skipped), func(s submission.Skipped) bool { return s.Path == path })
	j.tellSkipped(skipped)
	if len(j.Entrants) < 2 {
		return arena.ErrTooFew
	}
	j.tellRenamed()
	folder, err := arena.Open(path)
	if err != nil {
		return err
	}
	defer folder.Close()
	if len(process.Unenforced) > 0 {
		j.tell("arena.unenforced")
	}
	entry, err := j.enter(ctx, folder)
	if err == nil {
		err = j.play(ctx, folder)
	}
	if ctx.Err() != nil {
		err = arena.ErrInterrupted
	}
	if err != nil {
		return j.explainStop(folder, err)
	}
	return j.conclude(folder, append(skipped, entry.Unreadable...))
}

// explainStop adds that the same command goes on from here, where that is so.
func (j Job) explainStop(folder *arena.Folder, err error) error {
	refused := errors.Is(err, arena.ErrChanged) || errors.Is(err, arena.ErrOther)
	if j.Folder == "" || folder.Tournament == nil || refused {
		return err
	}
	return errStopped.With("cause", err)
}

func (j Job) enter(ctx context.Context, folder *arena.Folder) (arena.Entry, error) {
	stop := j.Progress.Watch(func(elapsed time.Duration) string { return j.Say.Text("arena.building", "elapsed", elapsed) })
	entry, err := folder.Enter(ctx, j.Request)
	stop()
	j.tellSkipped(entry.Unreadable)
	j.tellNames("arena.added", entry.Added)
	j.tellNames("arena.altered", entry.Altered)
	j.tellNames("arena.removed", entry.Removed)
	for _, e := range entry.Failed {
		failure := entrant.ErrBuild.With("name", e.Name, "messages", fault.EscapeLines(e.Messages))
		fmt.Fprintln(j.ErrOut, "tabuleiro:", j.Say.Error(failure))
	}
	return entry, err
}

func (j Job) play(ctx context.Context, folder *arena.Folder) error {
	results, pending := folder.Progress()
	j.tell("arena.to_play", "entrants", len(folder.Playing()), "games", len(results)+len(pending), "pending", len(pending))
	err := j.withProgress("arena.playing", len(pending), func(done *atomic.Int64) error { return folder.Play(ctx, pending, j.Jobs, done) })
	results, _ = folder.Progress()
	reviewed := func(result *arena.Result) bool { return result.Review != nil }
	// Once some games are reviewed all must be, or the counts would not compare.
	if err != nil || !j.Review && !slices.ContainsFunc(results, reviewed) {
		return err
	}
	results = slices.DeleteFunc(results, reviewed)
	return j.withProgress("arena.reviewing", len(results), func(done *atomic.Int64) error { return folder.Review(ctx, results, j.Jobs, done) })
}

func (j Job) conclude(folder *arena.Folder, skipped []submission.Skipped) error {
	results, _ := folder.Progress()
	final := report.Report{Tournament: folder.Tournament, Results: results, Standings: folder.Standings(results), Skipped: skipped, Say: j.Say}
	final.PrintStandings(j.Out)
	j.tellFirstForfeits(results)
	if absent := final.Absent(); absent != "" {
		fmt.Fprintln(j.ErrOut, absent)
	}
	if j.Folder == "" {
		return nil
	}
	if err := final.Publish(folder); err != nil {
		return err
	}
	j.tell("arena.report", "path", fault.Escape(filepath.Join(folder.Path, "report.html")))
	return nil
}
