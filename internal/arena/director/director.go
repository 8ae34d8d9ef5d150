// Package director runs a tournament from its entries to its report, and tells the user how it goes.
package director

import (
	"context"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync/atomic"
	"time"

	"tabuleiro/internal/arena"
	"tabuleiro/internal/arena/entrant"
	"tabuleiro/internal/arena/report"
	"tabuleiro/internal/base/fault"
	"tabuleiro/internal/base/lists"
	"tabuleiro/internal/runner/process"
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
	// ChangesAreTold says that the caller has already named who is new, changed or gone.
	ChangesAreTold bool
	// Review has the solver count the wins that each entrant threw away.
	Review bool

	Confinement Confinement

	// Out gets the standings, and the Teller all else.
	Out io.Writer
	Teller
}

// Run plays the games that the folder lacks, and reports on all of them. A shard only plays its share.
func (j Job) Run(ctx context.Context) error {
	if err := j.Confine(j.Confinement, j.Folder, entrant.Pointers(j.Entrants)...); err != nil {
		return err
	}
	final, err := j.Direct(ctx)
	if final.Standings != nil {
		final.PrintStandings(j.Out)
	}
	if err != nil {
		return err
	}
	if j.Shard.IsSet() {
		j.Tell("shard.done", "shard", j.Shard)
	} else if j.Folder != "" {
		path, _ := filepath.Abs(filepath.Join(j.Folder, "report.html"))
		j.Tell("arena.report", "path", fault.Escape(path))
	}
	return nil
}

// Direct is Run for entrants that were confined. It leaves the standings to its caller. A shard's report is empty.
func (j Job) Direct(ctx context.Context) (report.Report, error) {
	path, _ := filepath.Abs(j.Folder)
	if j.Folder == "" {
		temporary, err := process.NewFolder()
		if err != nil {
			return report.Report{}, err
		}
		defer process.RemoveFolder(temporary)
		path = temporary
	}
	// The tournament's folder may be among the submissions, and is no mistake there.
	skipped := lists.Keep(j.Skipped, func(s submission.Skipped) bool { return s.Path != path })
	j.tellSkipped(skipped)
	if len(j.Entrants) < 2 {
		return report.Report{}, arena.ErrTooFew
	}
	j.tellRenamed(j.Entrants)
	folder, err := arena.Open(path, j.Shard)
	if err != nil {
		return report.Report{}, err
	}
	defer folder.Close()
	entry, err := j.hold(ctx, folder)
	switch {
	case errors.Is(err, arena.ErrTooFew): // the caller may still want to know how the builds went
		return report.Report{Tournament: &arena.Tournament{Entrants: entry.Failed}}, j.explainStop(ctx, folder, err)
	case err != nil:
		return report.Report{}, j.explainStop(ctx, folder, err)
	case j.Shard.IsSet():
		return report.Report{}, nil
	}
	return j.conclude(folder, append(skipped, entry.Unreadable...))
}

// explainStop adds that the same command goes on from here, where that is so.
func (j Job) explainStop(ctx context.Context, folder *arena.Folder, err error) error {
	if ctx.Err() != nil {
		err = arena.ErrInterrupted
	}
	refused := errors.Is(err, arena.ErrChanged) || errors.Is(err, arena.ErrOther)
	if j.Folder == "" || folder.Tournament == nil || refused {
		return err
	}
	return errStopped.With("cause", err)
}

// hold enters the entrants, and plays and reviews their games.
func (j Job) hold(ctx context.Context, folder *arena.Folder) (arena.Entry, error) {
	stop := j.Progress.Watch(func(elapsed time.Duration) string {
		return j.Say.Text("arena.building", "elapsed", elapsed)
	})
	entry, err := folder.Enter(ctx, j.Request)
	stop()
	j.tellSkipped(entry.Unreadable)
	if !j.ChangesAreTold {
		j.TellChanges(entry.Changes)
	}
	for _, e := range entry.Failed {
		fmt.Fprintln(j.ErrOut, "tabuleiro:", strings.TrimSpace(j.Say.Error(e.BuildFailure())))
	}
	if err != nil {
		return entry, err
	}
	if err := j.play(ctx, folder); err != nil {
		return entry, err
	}
	return entry, j.review(ctx, folder)
}

func (j Job) play(ctx context.Context, folder *arena.Folder) error {
	results, pending := folder.Progress()
	games := len(results) + len(pending)
	if j.Shard.IsSet() {
		j.Tell("shard.share", "shard", j.Shard, "games", len(folder.Fixtures()))
	}
	j.Tell("arena.to_play", "entrants", len(folder.Playing()), "games", games, "pending", len(pending))
	if len(pending) == 0 {
		return nil
	}
	j.tellEstimate(folder.Estimate(len(pending)), min(j.Jobs, runtime.NumCPU(), len(pending)))
	return j.WithProgress("arena.playing", len(pending), func(done *atomic.Int64) error {
		return folder.Play(ctx, pending, j.Jobs, done)
	})
}

func (j Job) tellEstimate(cpu time.Duration, cores int) {
	const worthSharing = 8 * time.Hour
	wait := cpu / time.Duration(cores)
	j.Tell("arena.estimate", "time", j.Time, "cpu", roughly(cpu), "wait", roughly(wait), "count", cores)
	if wait > worthSharing && !j.Shard.IsSet() {
		j.Tell("shard.advice")
	}
}

func (j Job) review(ctx context.Context, folder *arena.Folder) error {
	results, _ := folder.Progress()
	isReviewed := func(result *arena.Result) bool { return result.Review != nil }
	// Once some games are reviewed all must be, or the counts would not compare.
	if !j.Review && !slices.ContainsFunc(results, isReviewed) {
		return nil
	}
	results = slices.DeleteFunc(results, isReviewed)
	return j.WithProgress("arena.reviewing", len(results), func(done *atomic.Int64) error {
		return folder.Review(ctx, results, j.Jobs, done)
	})
}

func (j Job) conclude(folder *arena.Folder, skipped []submission.Skipped) (report.Report, error) {
	results, _ := folder.Progress()
	final := report.Report{
		Tournament: folder.Tournament, Results: results, Standings: folder.Standings(results),
		Skipped: skipped, Say: j.Say,
	}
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
