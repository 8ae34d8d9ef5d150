package opening_test

import (
	"bytes"
	"context"
	"errors"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"tabuleiro/internal/engine"
	"tabuleiro/internal/game"
	"tabuleiro/internal/game/gametest"
	"tabuleiro/internal/solver"
	"tabuleiro/tools/book/opening"
)

// smallBuild makes books of rastros:5 from one journal.
type smallBuild struct {
	*testing.T
	game    game.Game
	journal string
	// pause is called during each proof of a value.
	pause func(*opening.Builder)
}

func newSmallBuild(t *testing.T) *smallBuild {
	journal := filepath.Join(t.TempDir(), "journal")
	return &smallBuild{t, gametest.Game(t, "rastros:5"), journal, func(*opening.Builder) {}}
}

// run goes deeper where an analysis is expected to take some nodes. It returns those spent on values.
func (s *smallBuild) run(ctx context.Context, threshold int64) (map[string]solver.Entry, int64, error) {
	journal, err := opening.OpenJournal(s.journal)
	if err != nil {
		s.Fatal(err)
	}
	defer journal.Close()
	var builder *opening.Builder
	prover := gametest.Solver(s, s.game, solver.Options{NoBook: true, Pause: func() { s.pause(builder) }})
	plan := opening.Plan{Complete: 2, Varied: 2, Nodes: 20}
	plan.Threshold = float64(threshold) / float64(prover.Method().MoveNodes)
	builder = opening.NewBuilder(prover, plan, journal)
	entries, err := builder.Build(ctx)
	return entries, prover.Nodes(), err
}

func (s *smallBuild) finish(threshold int64) (map[string]solver.Entry, int64) {
	entries, nodes, err := s.run(s.Context(), threshold)
	if err != nil {
		s.Fatal(err)
	}
	return entries, nodes
}

const never = 1e9

func TestABookHasTheValuesOfMinimax(t *testing.T) {
	build, minimax := newSmallBuild(t), gametest.Minimax{}
	entries, _ := build.finish(5)
	book := solver.ReadBook(bytes.NewReader(solver.EncodeBook(build.game, entries)))
	for key := range entries {
		p := build.game.Start().Restore(key)
		if got, want := book.Find(p).Value, minimax.Value(p, p.Turn()); got != want {
			t.Fatalf("%v is a %v, but the book says %v", p.Diagram(), want, got)
		}
	}
	moves, value := engine.BookMoves(book, build.game.Start())
	if moves == nil || value != minimax.Value(build.game.Start(), game.First) {
		t.Errorf("the book starts with %v, a %v", moves, value)
	}
}

func TestABuildGoesOnWhereItStopped(t *testing.T) {
	build := newSmallBuild(t)
	whole, nodes := build.finish(never)
	data, _ := os.ReadFile(build.journal)
	if err := os.WriteFile(build.journal, data[:len(data)*9/10], 0o600); err != nil {
		t.Fatal(err)
	}
	if again, fewer := build.finish(never); !maps.Equal(again, whole) || fewer >= nodes {
		t.Errorf("going on took %d nodes of %d, and gave %d entries of %d", fewer, nodes, len(again), len(whole))
	}
}

func TestALowerThresholdAddsToTheBook(t *testing.T) {
	build := newSmallBuild(t)
	shallow, _ := build.finish(never)
	deep, _ := build.finish(5)
	for key, entry := range shallow {
		if deep[key] != entry {
			t.Fatalf("%x was %v, and is now %v", key, entry, deep[key])
		}
	}
	if again, nodes := build.finish(5); len(deep) <= len(shallow) || nodes != 0 || !maps.Equal(again, deep) {
		t.Errorf("%d entries became %d, and then %d for %d more nodes", len(shallow), len(deep), len(again), nodes)
	}
}

func TestAnInterruptedBuildGivesAWholeBookOrNone(t *testing.T) {
	shallow, _ := newSmallBuild(t).finish(never)
	for stage, want := range map[string]error{"first plies": context.Canceled, "down to": nil} {
		ctx, cancel := context.WithCancel(t.Context())
		build := newSmallBuild(t)
		build.pause = func(builder *opening.Builder) {
			if strings.HasPrefix(builder.Stage(), stage) {
				cancel()
			}
		}
		entries, _, err := build.run(ctx, 5)
		if ctx.Err() == nil || !errors.Is(err, want) || err == nil && !maps.Equal(entries, shallow) {
			t.Errorf("stopped at %q, it gave %d entries of %d, and %v", stage, len(entries), len(shallow), err)
		}
		cancel()
	}
}

func TestADamagedJournalStopsTheBuildAtAnyStage(t *testing.T) {
	build := newSmallBuild(t)
	build.finish(5)
	data, _ := os.ReadFile(build.journal)
	lines := slices.Collect(strings.Lines(string(data)))
	for i := 0; i < len(lines); i += len(lines)/10 + 1 {
		question, _, _ := strings.Cut(lines[i], "\t")
		damaged := strings.Replace(string(data), lines[i], question+"\t?\n", 1)
		if err := os.WriteFile(build.journal, []byte(damaged), 0o600); err != nil {
			t.Fatal(err)
		}
		if _, _, err := build.run(t.Context(), 5); err == nil || !strings.Contains(err.Error(), "damaged") {
			t.Errorf("with line %d damaged, got %v", i+1, err)
		}
	}
}
