package cli

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync/atomic"
	"text/tabwriter"
	"time"

	"github.com/spf13/cobra"

	"tabuleiro/internal/arena"
	"tabuleiro/internal/arena/bot"
	"tabuleiro/internal/arena/entrant"
	"tabuleiro/internal/arena/report"
	"tabuleiro/internal/arena/submission"
	"tabuleiro/internal/base/fault"
	"tabuleiro/internal/console/terminal"
	"tabuleiro/internal/game"
)

const (
	errStopped     fault.Code = "arena.stopped"
	errInterrupt   fault.Code = "arena.interrupted"
	mostGamesAPair            = 100_000
)

// refereeing is one run of the verb arena.
type refereeing struct {
	*app
	arena.Request
	limits bot.Limits
	folder string
	review bool
}

func (a *app) arena() *cobra.Command {
	r := &refereeing{app: a}
	r.Games, r.Jobs = 2, runtime.NumCPU()
	command := a.gameVerb("arena GAME ENTRANT...", "verb.arena", takes(2, unlimited), r.run)
	command.Long += "\n\n" + a.say.Text("verb.entrants")
	command.Example = "  tabuleiro arena rastros submissions/ --out cup\n  tabuleiro arena quarto club expert 'ugi:python3 bot.py' --games 10"
	command.ValidArgs = nil // entrants are files
	command.Flags().StringVar(&r.folder, "out", "", a.say.Text("flag.out"))
	addFlag(command, &r.Games, "games", a.say.Text("flag.games"), between(1, mostGamesAPair))
	addFlag(command, &r.Jobs, "jobs", a.say.Text("flag.jobs"), between(1, 256))
	addFlag(command, &r.Openings, "openings", a.say.Text("flag.openings"), between(0, 100))
	command.Flags().BoolVar(&r.Update, "update", false, a.say.Text("flag.update"))
	command.Flags().BoolVar(&r.review, "review", false, a.say.Text("flag.review"))
	a.addBotFlags(command, &r.limits, &r.Compiler)
	a.addSeed(command, &r.Seed)
	return command
}

func (r *refereeing) tell(id string, facts ...any) { fmt.Fprintln(r.errOut, r.say.Text(id, facts...)) }

func (r *refereeing) run(g game.Game, arguments []string) (err error) {
	var skipped []submission.Skipped
	if r.Entrants, skipped, err = entrant.Parse(arguments); err != nil {
		return misuse(err)
	}
	r.Game, r.Time, r.Strict = g.Name(), r.limits.Time, r.limits.Strict
	path, _ := filepath.Abs(r.folder)
	if r.folder == "" {
		if path, err = os.MkdirTemp("", "tabuleiro-arena-"); err != nil {
			return fault.System(err)
		}
		defer os.RemoveAll(path)
	}
	skipped = slices.DeleteFunc(skipped, func(s submission.Skipped) bool { return s.Path == path })
	if r.tellSkipped(skipped); len(r.Entrants) < 2 {
		return misuse(arena.ErrTooFew)
	}
	for _, e := range r.Entrants {
		if e.Renamed && e.Kind == entrant.Submission {
			r.tell("arena.renamed", "name", e.Name, "path", fault.Escape(e.Words[0]))
		}
	}
	folder, err := arena.Open(path)
	if err != nil {
		return err
	}
	defer folder.Close()
	ctx, stop := interruptible()
	defer stop()
	r.warnOfLimits()
	entry, err := r.enter(ctx, folder)
	if err == nil {
		err = r.play(ctx, folder)
	}
	if ctx.Err() != nil {
		err = errInterrupt
	}
	if err != nil {
		if r.folder != "" && folder.Tournament != nil && !errors.Is(err, arena.ErrChanged) && !errors.Is(err, arena.ErrOther) {
			err = errStopped.With("cause", err)
		}
		return err
	}
	results, _ := folder.Progress()
	final := report.Report{Tournament: folder.Tournament, Results: results, Standings: folder.Standings(results), Skipped: append(skipped, entry.Unreadable...), Say: r.say}
	if r.printTable(final); final.Absent() != "" {
		fmt.Fprintln(r.errOut, final.Absent())
	}
	if r.folder == "" {
		return nil
	} else if err = final.Publish(folder); err == nil {
		r.tell("arena.report", "path", fault.Escape(filepath.Join(path, "report.html")))
	}
	return err
}

func (r *refereeing) tellSkipped(skipped []submission.Skipped) {
	for _, s := range skipped {
		r.tell("arena.skipped", "name", fault.Escape(filepath.Base(s.Path)), "cause", s.Cause)
	}
}

func (r *refereeing) enter(ctx context.Context, folder *arena.Folder) (arena.Entry, error) {
	stop := terminal.Watch(r.errOut, func(elapsed time.Duration) string { return r.say.Text("arena.building", "elapsed", elapsed) })
	entry, err := folder.Enter(ctx, r.Request)
	stop()
	r.tellSkipped(entry.Unreadable)
	for i, names := range [][]string{entry.Added, entry.Altered, entry.Removed} {
		if len(names) > 0 {
			r.tell([]string{"arena.added", "arena.altered", "arena.removed"}[i], "names", fault.Escape(r.say.List(names)))
		}
	}
	for _, e := range entry.Failed {
		r.warn(entrant.ErrBuild.With("name", e.Name, "messages", fault.EscapeLines(e.Messages)))
	}
	return entry, err
}

func (r *refereeing) play(ctx context.Context, folder *arena.Folder) error {
	results, pending := folder.Progress()
	r.tell("arena.to_play", "entrants", len(folder.Playing()), "games", len(results)+len(pending), "pending", len(pending))
	err := r.showing("arena.playing", len(pending), func(done *atomic.Int64) error { return folder.Play(ctx, pending, r.Jobs, done) })
	results, _ = folder.Progress()
	reviewed := func(result *arena.Result) bool { return result.Review != nil }
	// Once some games are reviewed all must be, or the counts would not compare.
	if err != nil || !r.review && !slices.ContainsFunc(results, reviewed) {
		return err
	}
	results = slices.DeleteFunc(results, reviewed)
	return r.showing("arena.reviewing", len(results), func(done *atomic.Int64) error { return folder.Review(ctx, results, r.Jobs, done) })
}

// showing shows how far some work is, and how long the rest should take.
func (r *refereeing) showing(id string, total int, work func(done *atomic.Int64) error) error {
	var done atomic.Int64
	progress := func(elapsed time.Duration) string {
		left := "?"
		if finished := done.Load(); finished > 0 {
			left = (elapsed * time.Duration(int64(total)-finished) / time.Duration(finished)).Round(time.Second).String()
		}
		return r.say.Text(id, "done", done.Load(), "total", total, "left", left)
	}
	if terminal.IsTerminal(r.errOut) {
		defer terminal.Watch(r.errOut, progress)()
	} else {
		defer terminal.Log(r.errOut, progress)()
	}
	return work(&done)
}

func (r *refereeing) printTable(final report.Report) {
	out := tabwriter.NewWriter(r.out, 0, 0, 2, ' ', 0)
	columns := []string{"report.place", "report.name", "report.points", "report.wins", "report.draws", "report.losses", "report.forfeits"}
	if final.Reviewed() {
		columns = append(columns, "report.thrown")
	}
	for i, id := range columns {
		columns[i] = r.say.Text(id)
	}
	fmt.Fprintln(out, strings.Join(columns, "\t")+"\tElo")
	for _, s := range final.Standings {
		for _, value := range []any{s.Place, s.Name, r.say.Points(s.Points), s.Wins, s.Draws, s.Losses, s.Forfeits, s.Thrown}[:len(columns)] {
			fmt.Fprint(out, value, "\t")
		}
		fmt.Fprintf(out, "%+.0f +/-%.0f\n", s.Elo, s.Margin)
	}
	_ = out.Flush()
	told := map[string]bool{}
	for _, result := range final.Results {
		if result.Forfeit == nil {
			continue
		}
		if loser := result.Players[result.Winner.Opponent().Index()]; !told[loser] {
			told[loser] = true
			r.tell("arena.first_forfeit", "name", loser, "cause", result.Forfeit.Err())
		}
	}
}
