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
	"strings"
	"sync/atomic"
	"time"

	"tabuleiro/internal/arena"
	"tabuleiro/internal/arena/report"
	"tabuleiro/internal/base/fault"
	"tabuleiro/internal/runner/submission"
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

	Confinement Confinement

	// Out gets the standings, and the Teller all else.
	Out io.Writer
	Teller
}

// Run plays the games that the folder lacks, and reports on all of them.
func (j Job) Run(ctx context.Context) error {
	if err := j.Confine(j.Confinement, j.Folder, j.Entrants); err != nil {
		return err
	}
	final, err := j.Direct(ctx)
	if final.Standings != nil {
		final.PrintStandings(j.Out)
	}
	if path, _ := filepath.Abs(j.Folder); err == nil && j.Folder != "" {
		j.Tell("arena.report", "path", fault.Escape(filepath.Join(path, "report.html")))
	}
	return err
}

// Direct is Run for entrants that were confined. It leaves the standings to its caller.
func (j Job) Direct(ctx context.Context) (final report.Report, err error) {
	path, _ := filepath.Abs(j.Folder)
	if j.Folder == "" {
		path, err = os.MkdirTemp("", "tabuleiro-arena-")
		if err != nil {
			return final, fault.System(err)
		}
		defer os.RemoveAll(path)
	}
	// The tournament's folder may be among the submissions, and is no mistake there.
	skipped := slices.DeleteFunc(slices.Clone(j.Skipped), func(s submission.Skipped) bool { return s.Path == path })
	j.TellSkipped(skipped)
	if len(j.Entrants) < 2 {
		return final, arena.ErrTooFew
	}
	j.TellRenamed(j.Entrants)
	folder, err := arena.Open(path)
	if err != nil {
		return final, err
	}
	defer folder.Close()
	entry, err := j.enter(ctx, folder)
	if err == nil {
		err = j.play(ctx, folder)
	}
	if ctx.Err() != nil {
		err = arena.ErrInterrupted
	}
	if errors.Is(err, arena.ErrTooFew) { // the caller may still want to know how the builds went
		final.Tournament = &arena.Tournament{Entrants: entry.Failed}
	}
	if err != nil {
		return final, j.explainStop(folder, err)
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
	j.TellSkipped(entry.Unreadable)
	j.TellChanges(entry.Changes)
	for _, e := range entry.Failed {
		fmt.Fprintln(j.ErrOut, "tabuleiro:", strings.TrimSpace(j.Say.Error(e.BuildFailure())))
	}
	return entry, err
}

func (j Job) play(ctx context.Context, folder *arena.Folder) error {
	results, pending := folder.Progress()
	j.Tell("arena.to_play", "entrants", len(folder.Playing()), "games", len(results)+len(pending), "pending", len(pending))
	err := j.WithProgress("arena.playing", len(pending), func(done *atomic.Int64) error { return folder.Play(ctx, pending, j.Jobs, done) })
	results, _ = folder.Progress()
	reviewed := func(result *arena.Result) bool { return result.Review != nil }
	// Once some games are reviewed all must be, or the counts would not compare.
	if err != nil || !j.Review && !slices.ContainsFunc(results, reviewed) {
		return err
	}
	results = slices.DeleteFunc(results, reviewed)
	return j.WithProgress("arena.reviewing", len(results), func(done *atomic.Int64) error { return folder.Review(ctx, results, j.Jobs, done) })
}

func (j Job) conclude(folder *arena.Folder, skipped []submission.Skipped) (report.Report, error) {
	results, _ := folder.Progress()
	final := report.Report{Tournament: folder.Tournament, Results: results, Standings: folder.Standings(results), Skipped: skipped, Say: j.Say}
	j.tellFirstForfeits(results)
	for _, s := range final.Standings {
		if s.Layout != nil {
			j.Tell("arena.sloppy", "name", s.Name, "cause", s.Layout.Err())
		}
	}
	if absent := final.Absent(); absent != "" {
		fmt.Fprintln(j.ErrOut, absent)
	}
	if j.Folder == "" {
		return final, nil
	}
	return final, final.Publish(folder)
}
