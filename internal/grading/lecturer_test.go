//go:build linux

package grading_test

import (
	"archive/zip"
	"bytes"
	"context"
	"encoding/csv"
	"flag"
	"io"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"tabuleiro/internal/arena/director"
	"tabuleiro/internal/arena/entrant"
	"tabuleiro/internal/base/text"
	"tabuleiro/internal/game/gametest"
	"tabuleiro/internal/games"
	"tabuleiro/internal/grading"
	"tabuleiro/internal/i18n"
	"tabuleiro/internal/runner/download"
	"tabuleiro/internal/runner/process"
	"tabuleiro/internal/runner/sandbox"
	"tabuleiro/internal/runner/submission"
)

func TestMain(m *testing.M) {
	process.ServeIfSupervisor(os.Args[1:])
	_ = flag.Set("rapid.seed", "1")
	_ = flag.Set("rapid.nofailfile", "true")
	_ = flag.Set("rapid.checks", gametest.Sized("1", "15"))
	_ = flag.Set("rapid.steps", gametest.Sized("8", "30"))
	os.Exit(m.Run())
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// files has the content of some files by their paths.
type files = map[string]string

// tester is what a test and a property both are.
type tester interface {
	Helper()
	Errorf(format string, args ...any)
	Fatalf(format string, args ...any)
}

// lecturer marks a class in a folder that has "class", or another download, and "marks".
type lecturer struct {
	t       tester
	folder  string
	class   string
	reading download.Options
	job     grading.Job
	// onStep is called whenever a run says something, or shows its progress.
	onStep func()
	said   bytes.Buffer
}

func newLecturer(t tester, folder string) *lecturer {
	l := &lecturer{t: t, folder: folder, class: "class", onStep: func() {}}
	l.job.Rules = must(games.Parse("rastros"))
	l.job.Folder = l.path("marks")
	l.job.Games, l.job.Jobs, l.job.Seed, l.job.Time = 2, 2, 1, 2*time.Second
	l.job.Compiler = submission.CourseCompiler
	l.job.Out = io.Discard
	l.job.Teller = director.Teller{ErrOut: l, Say: i18n.New(i18n.English), Progress: l}
	if _, err := sandbox.Check(); err != nil {
		l.job.Confinement = director.ConfineNothing
		l.reading.NoSandbox = true
	}
	return l
}

func (l *lecturer) Write(said []byte) (int, error) {
	l.onStep()
	return l.said.Write(said)
}

func (l *lecturer) Watch(func(time.Duration) string) (stop func()) {
	l.onStep()
	return l.onStep
}

func (l *lecturer) WatchOrLog(line func(time.Duration) string) (stop func()) { return l.Watch(line) }

// option changes one run.
type option = func(*grading.Job)

func update(j *grading.Job)       { j.Update = true }
func noTournament(j *grading.Job) { j.NoTournament = true }

// try runs the command, and returns all that it said.
func (l *lecturer) try(ctx context.Context, options ...option) (string, error) {
	l.said.Reset()
	job := l.job
	for _, change := range options {
		change(&job)
	}
	var err error
	job.Class, job.Entrants, err = entrant.ParseClass([]string{l.path(l.class)}, l.reading)
	if err == nil {
		err = job.Run(ctx)
	}
	if err != nil {
		l.said.WriteString(job.Say.Error(err))
	}
	return l.said.String(), err
}

func (l *lecturer) mark(options ...option) string {
	l.t.Helper()
	said, err := l.try(context.Background(), options...)
	if err != nil {
		l.t.Fatalf("the run failed:\n%s", said)
	}
	return said
}

// refused runs a command that must fail, and say something.
func (l *lecturer) refused(saying string, options ...option) {
	l.t.Helper()
	said, err := l.try(context.Background(), options...)
	if err == nil || !strings.Contains(said, saying) {
		l.t.Fatalf("the run should fail with %q, and gives %v after:\n%s", saying, err, said)
	}
}

func (l *lecturer) path(name string) string { return filepath.Join(l.folder, name) }

// read returns nothing for a file that is not there.
func (l *lecturer) read(name string) string {
	data, _ := os.ReadFile(l.path(name))
	return string(data)
}

func (l *lecturer) write(contents files) {
	l.t.Helper()
	for name, content := range contents {
		l.check(os.MkdirAll(filepath.Dir(l.path(name)), 0o755))
		l.check(os.WriteFile(l.path(name), []byte(content), 0o644))
	}
}

func (l *lecturer) check(err error) {
	l.t.Helper()
	if err != nil {
		l.t.Fatalf("%v", err)
	}
}

// decide adds rows to the decisions.
func (l *lecturer) decide(rows ...string) {
	l.write(files{"marks/decisions.csv": l.read("marks/decisions.csv") + strings.Join(rows, "\n") + "\n"})
}

// table returns the rows of a CSV file by their first cell, and then by the title of their column.
func (l *lecturer) table(name string) map[string]map[string]string {
	rows := must(csv.NewReader(strings.NewReader(text.Decode([]byte(l.read(name))))).ReadAll())
	table := map[string]map[string]string{}
	for _, row := range rows[min(1, len(rows)):] {
		table[row[0]] = map[string]string{}
		for i, title := range rows[0] {
			table[row[0]][title] = row[i]
		}
	}
	return table
}

// expect checks some cells of a group's row of the sheet, which are spelt as "late=1 grade=".
func (l *lecturer) expect(name, cells string) {
	l.t.Helper()
	row := l.table("marks/marks.csv")[name]
	for cell := range strings.FieldsSeq(cells) {
		column, want, _ := strings.Cut(cell, "=")
		if got, isThere := row[column]; !isThere || got != want {
			l.t.Errorf("%s should have %s: %v", name, cell, row)
		}
	}
}

// earlierSheets returns each marks.csv under earlier/, the oldest first.
func (l *lecturer) earlierSheets() []string {
	var contents []string
	for _, path := range must(filepath.Glob(l.path("marks/earlier/*/marks.csv"))) {
		contents = append(contents, string(must(os.ReadFile(path))))
	}
	return contents
}

func zipOf(contents files) string {
	var data bytes.Buffer
	archive := zip.NewWriter(&data)
	for _, name := range slices.Sorted(maps.Keys(contents)) {
		must(io.WriteString(must(archive.Create(name)), contents[name]))
	}
	must(0, archive.Close())
	return data.String()
}

func unzip(data string) files {
	archive := must(zip.NewReader(strings.NewReader(data), int64(len(data))))
	contents := files{}
	for _, file := range archive.File {
		contents[file.Name] = string(must(fs.ReadFile(archive, file.Name)))
	}
	return contents
}

func source(path string) string { return string(must(os.ReadFile(path))) }

// The programs that the groups hand in.
var (
	rightProgram = source("program/prompted/testdata/rastros/main.c")
	starterBot   = source("../../examples/c/bot.c")
	// menuProgram cannot be judged until a dialect says how to get past its menu.
	menuProgram = rightProgram + `
__attribute__((constructor)) static void menu(void) {
    char line[80] = "";
    while (line[0] != '7') {
        puts("Menu: 7. play");
        if (!fgets(line, sizeof line, stdin)) exit(0);
    }
}
`
)

const menuDialect = `start = ["7"]`

// shortAssignment is quick to check, and needs no Doxygen.
const shortAssignment = `name = "short"
game = "rastros"
kind = "commands"
checks = ["save", "quit"]
commands = { save = "gr", quit = "Q" }
words = { win = ["ganh"], lose = ["perd"], draw = ["empate"] }
rubric = [
  { item = "works", points = 4, rule = "checks", checks = ["save", "quit"] },
  { item = "style", points = 4, rule = "person" },
  { item = "cup", points = 2, rule = "tournament", places = [{ up_to = 9, points = 2 }] },
]
`

func (l *lecturer) setShortAssignment() {
	l.write(files{"short.toml": shortAssignment})
	l.job.Assignment = l.path("short.toml")
	l.job.Compiler.Flags = []string{"-O0"} // which builds sooner
}
