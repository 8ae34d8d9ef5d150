//go:build linux

package arena_test

import (
	"archive/zip"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"tabuleiro/internal/arena"
	"tabuleiro/internal/bot"
	"tabuleiro/internal/entrant"
	"tabuleiro/internal/fault"
	"tabuleiro/internal/game/gametest"
	"tabuleiro/internal/process"
	"tabuleiro/internal/submission"
)

func TestMain(m *testing.M) {
	process.ServeIfWarden(os.Args[1:])
	os.Exit(m.Run())
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func write(path, content string, mode os.FileMode) string {
	must(0, errors.Join(os.MkdirAll(filepath.Dir(path), 0o755), os.WriteFile(path, []byte(content), mode)))
	return path
}

// running lists the processes whose command line has a text.
func running(text string) []string {
	return slices.DeleteFunc(must(filepath.Glob("/proc/[0-9]*/cmdline")), func(path string) bool {
		line, _ := os.ReadFile(path)
		return !strings.Contains(string(line), text)
	})
}

func TestEachFaultLosesWithItsReasonAndLeavesNothingBehind(t *testing.T) {
	const (
		good  = `printf 'velha\nXO.\n.X.\n...\n\n01: b2 b1\n02: a1\n' > $2; `
		spin  = `while :; do :; done`
		hello = `read x; echo ugiok; read x; read x; echo readyok; read x; read x; echo readyok; read x; read x; `
	)
	for name, c := range map[string]struct {
		kind, script string
		want         fault.Code
	}{
		"honest":             {"file", good, ""},
		"crashes afterwards": {"file", good + "kill -SEGV $$", ""},
		"leaves a child":     {"file", good + "setsid sh -c 'sleep 100; :' $0 &", ""},
		"sloppy":             {"file", `printf '1. B2 b1 2. a1\r\n' > $2`, ""},
		"crashes":            {"file", "kill -SEGV $$", bot.ErrNoFile},
		"reads its input":    {"file", "read line && " + good, bot.ErrNoFile},
		"leaves a pipe":      {"file", "mkfifo $2", bot.ErrNoFile},
		"sleeps":             {"file", good + "sleep 100", "forfeit.wall"},
		"spins":              {"file", good + spin, "forfeit.cpu"},
		"spins in hiding":    {"file", "(setsid sh -c '" + spin + "' $0 &); sleep 100", "forfeit.cpu"},
		"forks":              {"file", "for i in $(seq 200); do sh -c 'sleep 100; :' $0 & done; wait", "forfeit.processes"},
		"floods":             {"file", "yes", "forfeit.output"},
		"fills the disk":     {"file", "exec cat /dev/zero > $2", "forfeit.files"},
		"takes all memory":   {"file", "exec dd if=/dev/zero of=/dev/null bs=1500M", "forfeit.memory"},
		"passes":             {"file", "cp $1 $2", bot.ErrPassed},
		"moves twice":        {"file", `echo 'b2 b1 a1 c3' > $2`, bot.ErrTwice},
		"rewrites history":   {"file", `echo 'a1 b1 b2' > $2`, bot.ErrHistory},
		"moves illegally":    {"file", `echo 'b2 b1 b2' > $2`, bot.ErrUnreadable},
		"honest engine":      {"ugi", hello + "echo info x; echo bestmove a1; sleep 100", ""},
		"engine dies":        {"ugi", hello + "exit 3", bot.ErrDied},
		"engine hangs":       {"ugi", hello + "sleep 100", bot.ErrSilent},
		"engine spins":       {"ugi", hello + spin, "forfeit.cpu"},
		"engine floods":      {"ugi", hello + "exec cat /dev/zero", "forfeit.output"},
		"engine is illegal":  {"ugi", hello + "echo bestmove b2; read x", bot.ErrIllegal},
	} {
		t.Run(name, func(t *testing.T) {
			if !gametest.Sized(false, true) && (name == "engine hangs" || name == "takes all memory") {
				t.Skip("a long check")
			}
			path := write(filepath.Join(t.TempDir(), "mock"), c.script, 0o644)
			e, terms := must(entrant.ParseOne(c.kind+":sh "+path)), bot.Terms{Time: 200 * time.Millisecond}
			if c.want != "forfeit.cpu" && c.want != "forfeit.wall" && c.want != bot.ErrSilent {
				terms.Time = 20 * time.Second // so that no other limit comes first on a slow machine
			}
			outcome := must(arena.Try(t.Context(), &e, terms, gametest.Record(t, "velha", "b2 b1")))
			if c.want == "" && outcome.Move != "a1" || c.want != "" && (outcome.Forfeit == nil || !errors.Is(outcome.Forfeit, c.want)) {
				t.Errorf("got %q, %v", outcome.Move, outcome.Forfeit)
			}
			if (outcome.Layout != nil) != (name == "sloppy") {
				t.Errorf("the layout: %v", outcome.Layout)
			}
			if left := running(path); len(left) > 0 {
				t.Errorf("%v is still running", left)
			}
		})
	}
}

func run(t testing.TB, path string, settings arena.Settings, update bool, arguments ...string) (results []*arena.Result, played int, entry arena.Entry, err error) {
	request := arena.Request{Settings: settings, Seed: 1, Update: update, Jobs: 2}
	if request.Entrants, _, err = entrant.Parse(arguments); err != nil {
		t.Fatal(err)
	}
	folder, err := arena.Open(path)
	if err != nil {
		return nil, 0, entry, err
	}
	defer folder.Close()
	if entry, err = folder.Enter(t.Context(), request); err != nil {
		return nil, 0, entry, err
	}
	_, pending := folder.Progress()
	err = folder.Play(t.Context(), pending, 2, new(atomic.Int64))
	results, _ = folder.Progress()
	return results, len(pending), entry, err
}

var quick = arena.Settings{Game: "rastros:5", Games: 2, Time: time.Second, Strict: true, Compiler: submission.CourseCompiler}

func TestAGameThatTheMachineDisturbedIsPlayedAgain(t *testing.T) {
	folder := t.TempDir()
	// Stopping the warden for a while is what a suspended laptop looks like from inside.
	script := write(filepath.Join(folder, "mock"), `if mkdir $0.once; then kill -STOP $PPID; sleep 3.5; kill -CONT $PPID; sleep 100; fi; cp $1 $2`, 0o644)
	results, _, _, err := run(t, filepath.Join(folder, "cup"), quick, false, "defender", "file:sh "+script)
	if err != nil || len(results) != 2 || slices.ContainsFunc(results, func(r *arena.Result) bool { return !errors.Is(r.Forfeit.Err(), bot.ErrPassed) }) {
		t.Errorf("got %+v, %v", results, err)
	}
}

func writeZip(path string, files map[string]string) {
	var text strings.Builder
	archive := zip.NewWriter(&text)
	for name, content := range files {
		must(fmt.Fprint(must(archive.Create(name)), content))
	}
	must(0, archive.Close())
	write(path, text.String(), 0o755)
}

func TestAFolderOfSubmissionsAndItsUpdates(t *testing.T) {
	gametest.Need(t, "gcc")
	class, cup := t.TempDir(), filepath.Join(t.TempDir(), "cup")
	source := string(must(os.ReadFile("../../examples/c/bot.c")))
	writeZip(class+"/grupo 1.zip", map[string]string{"bot.c": source, "__MACOSX/._bot.c": "junk"})
	writeZip(class+"/g2.zip", map[string]string{"repo-main/main.c": "junk", "repo-main/all.h": source, "repo-main/bot/-o.c": `#include "../all.h"`})
	writeZip(class+"/escape.zip", map[string]string{"../../bot.c": source})
	writeZip(class+"/bomb.zip", map[string]string{"bot.c": strings.Repeat(" ", 17<<20)})
	write(class+"/g3/bot.c", "#error the first\n"+strings.Repeat("#error another\n", 500), 0o644)
	write(class+"/notes.txt", "marked executable, as WSL does", 0o755)
	write(class+"/broken.zip", "PK", 0o644)

	_, skipped, _ := entrant.Parse([]string{class})
	if len(skipped) != 3 || !errors.Is(skipped[0].Cause, submission.ErrBadZip) || !errors.Is(skipped[1].Cause, submission.ErrEscapes) || !errors.Is(skipped[2].Cause, submission.ErrNotProgram) {
		t.Errorf("skipped %v", skipped)
	}
	missing := quick
	missing.Compiler.Command = []string{"no-such-compiler"}
	if _, _, _, err := run(t, cup, missing, false, class, "club"); !errors.Is(err, submission.ErrNoCompiler) {
		t.Errorf("with no compiler: %v", err)
	}
	results, played, entry, err := run(t, cup, quick, false, class, "club")
	if err != nil || played != 6 || len(entry.Unreadable) != 1 || len(entry.Failed) != 1 || !strings.Contains(entry.Failed[0].Messages, "the first") ||
		slices.ContainsFunc(results, func(r *arena.Result) bool { return r.Forfeit != nil }) {
		t.Fatalf("played %d with %+v: %v", played, entry, err)
	}
	if _, played, _, err = run(t, cup, quick, false, "club", class); err != nil || played != 0 {
		t.Errorf("the same command played %d: %v", played, err)
	}
	write(class+"/g3/bot.c", source, 0o644)
	if _, _, entry, err = run(t, cup, quick, false, class, "club"); !errors.Is(err, arena.ErrChanged) || !slices.Equal(entry.Altered, []string{"g3"}) {
		t.Errorf("got %+v, %v", entry, err)
	}
	if results, played, _, err = run(t, cup, quick, true, class, "club"); err != nil || played != 6 || len(results) != 12 {
		t.Errorf("the update played %d: %v", played, err)
	}
}

func TestFoldersThatAreRefused(t *testing.T) {
	cup, other := t.TempDir(), quick
	other.Games = 4
	if _, _, _, err := run(t, cup, quick, false, "random", "random"); err != nil {
		t.Fatal(err)
	}
	expect := func(path string, settings arena.Settings, want error) {
		t.Helper()
		if _, _, _, err := run(t, path, settings, true, "random", "random"); !errors.Is(err, want) {
			t.Errorf("got %v, want %v", err, want)
		}
	}
	expect(cup, other, arena.ErrOther)
	held := must(arena.Open(cup))
	expect(cup, quick, arena.ErrInUse)
	held.Close()
	journal := string(must(os.ReadFile(cup + "/results.jsonl")))
	write(cup+"/results.jsonl", journal[:len(journal)-9], 0o644)
	if results, played, _, err := run(t, cup, quick, false, "random", "random"); err != nil || played != 1 || len(results) != 2 {
		t.Errorf("after a line cut short it played %d: %v", played, err)
	}
	write(cup+"/results.jsonl", "\ufeff"+strings.ReplaceAll(strings.TrimSpace(journal), "\n", "\r"), 0o644)
	if _, played, _, err := run(t, cup, quick, false, "random", "random"); err != nil || played != 0 {
		t.Errorf("after an editor changed the line ends it played %d: %v", played, err)
	}
	write(cup+"/results.jsonl", "junk\n"+journal, 0o644)
	expect(cup, quick, arena.ErrDamaged)
	write(cup+"/tournament.json", `{"format": 99}`, 0o644)
	expect(cup, quick, arena.ErrNewer)
	expect(filepath.Dir(write(t.TempDir()+"/thesis.doc", "", 0o644)), quick, arena.ErrNotEmpty)
}

func TestEachOpeningIsPlayedFromBothSides(t *testing.T) {
	settings := quick
	settings.Game, settings.Games, settings.Openings = "rastros", 4, 4
	results, _, _, err := run(t, t.TempDir(), settings, false, "random", "club")
	opening := func(i int) string { return results[i].Moves[:len("d4 d5 c5 c6")] }
	if err != nil || opening(0) != opening(1) || opening(2) != opening(3) || opening(0) == opening(2) || results[0].Players[0] != results[1].Players[1] {
		t.Errorf("got %+v, %v", results, err)
	}
}

func TestEqualPointsShareAPlaceAndRepeatedGamesAreNoEvidence(t *testing.T) {
	tournament := &arena.Tournament{Entrants: []entrant.Entrant{{Name: "a"}, {Name: "b"}, {Name: "c"}}}
	beats := func(winner, loser, moves string) *arena.Result {
		return &arena.Result{Fixture: arena.Fixture{Players: [2]string{winner, loser}}, Winner: 1, Moves: moves}
	}
	once := []*arena.Result{beats("b", "a", "x"), beats("c", "a", "x")}
	table := tournament.Standings(once)
	if got := fmt.Sprint(table[0].Place, table[1].Place, table[2].Place, table[2].Name); got != "1 1 3a" || table[0].Elo != table[1].Elo || table[2].Elo >= 0 {
		t.Errorf("got %+v", table)
	}
	repeated := tournament.Standings(slices.Repeat(once, 50))
	varied := tournament.Standings(append(once, beats("b", "a", "y"), beats("c", "a", "y")))
	if repeated[2].Elo != table[2].Elo || repeated[2].Margin != table[2].Margin || varied[2].Elo >= table[2].Elo {
		t.Errorf("got %+v and %+v", repeated, varied)
	}
}

func TestCommands(t *testing.T) {
	t.Chdir(filepath.Dir(write(t.TempDir()+"/my bot.py", "", 0o644)))
	entrants, _, err := entrant.Parse([]string{`ugi:sh "my bot.py" C:\x '' --depth=3`, "Club", "club", "zé=file:sh"})
	if err != nil {
		t.Fatal(err)
	}
	if want := []string{"sh", must(filepath.Abs("my bot.py")), `C:\x`, "", "--depth=3"}; !slices.Equal(entrants[0].Words, want) {
		t.Errorf("got %q", entrants[0].Words)
	}
	for i, want := range []string{"my_bot.py", "club", "club-2", "zé"} {
		if entrants[i].Name != want {
			t.Errorf("got %s, want %s", entrants[i].Name, want)
		}
	}
	for argument, want := range map[string]error{"best": entrant.ErrUnknown, "file:": entrant.ErrCommand, `ugi:sh "x`: entrant.ErrCommand, "a b=club": entrant.ErrName, "file:no-such-program": entrant.ErrNoProgram} {
		if _, err := entrant.ParseOne(argument); !errors.Is(err, want) {
			t.Errorf("%s: got %v", argument, err)
		}
	}
}
