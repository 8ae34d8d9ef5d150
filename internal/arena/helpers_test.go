//go:build linux

package arena_test

import (
	"archive/zip"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"tabuleiro/internal/arena"
	"tabuleiro/internal/arena/bot"
	"tabuleiro/internal/arena/entrant"
	"tabuleiro/internal/game/gametest"
	"tabuleiro/internal/game/record"
	"tabuleiro/internal/runner/process"
	"tabuleiro/internal/runner/submission"
)

func TestMain(m *testing.M) {
	process.ServeIfSupervisor(os.Args[1:])
	_ = flag.Set("rapid.seed", "1")
	_ = flag.Set("rapid.checks", strconv.Itoa(gametest.Sized(15, 300)))
	os.Exit(m.Run())
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func write(path, content string, mode os.FileMode) string {
	must(0, os.MkdirAll(filepath.Dir(path), 0o755))
	must(0, os.WriteFile(path, []byte(content), mode))
	return path
}

type files = map[string]string

func writeZip(path string, content files) string {
	var zipped strings.Builder
	archive := zip.NewWriter(&zipped)
	for name, text := range content {
		must(fmt.Fprint(must(archive.Create(name)), text))
	}
	must(0, archive.Close())
	return write(path, zipped.String(), 0o755)
}

// starterBot is the source of a Rastros bot in C.
func starterBot(t *testing.T) string {
	gametest.Need(t, "gcc")
	return string(must(os.ReadFile("../../examples/c/bot.c")))
}

var quick = arena.Settings{
	Game: "rastros:5", Games: 2, Time: time.Second, Strict: true, Compiler: submission.CourseCompiler,
}

// cup is a tournament, which a test may change between two runs.
type cup struct {
	arena.Request
	path      string
	arguments []string
}

func newCup(t *testing.T, arguments ...string) cup {
	request := arena.Request{Settings: quick, Seed: 1, Jobs: 2}
	return cup{Request: request, path: filepath.Join(t.TempDir(), "cup"), arguments: arguments}
}

// outcome is what came of one run.
type outcome struct {
	arena.Entry
	results []*arena.Result
	played  int
	err     error
}

func (o outcome) hasForfeits() bool {
	return slices.ContainsFunc(o.results, func(r *arena.Result) bool { return r.Forfeit != nil })
}

// enter returns the folder, ready for its games.
func (c cup) enter(t *testing.T) (*arena.Folder, arena.Entry, error) {
	var err error
	c.Entrants, _, err = entrant.Parse(c.arguments)
	if err != nil {
		t.Fatal(err)
	}
	folder, err := arena.Open(c.path, c.Shard)
	if err != nil {
		return nil, arena.Entry{}, err
	}
	entry, err := folder.Enter(t.Context(), c.Request)
	if err != nil {
		folder.Close()
		return nil, entry, err
	}
	return folder, entry, nil
}

func (c cup) run(t *testing.T) outcome {
	folder, entry, err := c.enter(t)
	if err != nil {
		return outcome{Entry: entry, err: err}
	}
	defer folder.Close()
	_, pending := folder.Progress()
	err = folder.Play(t.Context(), pending, c.Jobs, new(atomic.Int64))
	results, _ := folder.Progress()
	return outcome{entry, results, len(pending), err}
}

// ask has a ready entrant make one move.
func ask(t *testing.T, e *entrant.Entrant, limit time.Duration, history record.Record) bot.Answer {
	return must(e.AskOnce(t.Context(), bot.Limits{Time: limit}, history))
}
