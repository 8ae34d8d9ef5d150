//go:build linux

package arena_test

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"tabuleiro/internal/arena"
	"tabuleiro/internal/arena/bot"
	"tabuleiro/internal/arena/check"
	"tabuleiro/internal/arena/entrant"
	"tabuleiro/internal/base/fault"
	"tabuleiro/internal/game/gametest"
	"tabuleiro/internal/runner/process"
)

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
		"moves illegally":    {"file", `echo 'b2 b1 b2' > $2`, bot.ErrInvalid},
		"honest engine":      {"ugi", hello + "echo info x; echo bestmove a1; sleep 100", ""},
		"engine dies":        {"ugi", hello + "exit 3", bot.ErrDied},
		"engine hangs":       {"ugi", hello + "sleep 100", bot.ErrSilent},
		"engine spins":       {"ugi", hello + spin, "forfeit.cpu"},
		"engine floods":      {"ugi", hello + "exec cat /dev/zero", "forfeit.output"},
		"engine is illegal":  {"ugi", hello + "echo bestmove b2; read x", bot.ErrIllegal},
	} {
		t.Run(name, func(t *testing.T) {
			if name == "sleeps" || name == "engine hangs" || name == "takes all memory" {
				gametest.Long(t)
			}
			path := write(filepath.Join(t.TempDir(), "mock"), c.script, 0o644)
			e, limits := must(entrant.ParseOne(c.kind+":sh "+path)), bot.Limits{Time: 200 * time.Millisecond}
			if c.want != "forfeit.cpu" && c.want != "forfeit.wall" && c.want != bot.ErrSilent {
				limits.Time = 20 * time.Second // so that no other limit comes first on a slow machine
			}
			outcome := must(check.Try(t.Context(), &e, limits, gametest.Record(t, "velha", "b2 b1")))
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

func TestAGameThatTheMachineDisturbedIsPlayedAgain(t *testing.T) {
	folder := t.TempDir()
	// Stopping the supervisor for a while is what a suspended laptop looks like from inside.
	script := write(filepath.Join(folder, "mock"), `if mkdir $0.once; then kill -STOP $PPID; sleep 3.5; kill -CONT $PPID; sleep 100; fi; cp $1 $2`, 0o644)
	results, _, _, err := run(t, filepath.Join(folder, "cup"), quick, false, "defender", "file:sh "+script)
	if err != nil || len(results) != 2 || slices.ContainsFunc(results, func(r *arena.Result) bool { return !errors.Is(r.Forfeit.Err(), bot.ErrPassed) }) {
		t.Errorf("got %+v, %v", results, err)
	}
}

func TestAChangedCopyIsNoticedAndItsOwnerIsNotBlamed(t *testing.T) {
	gametest.Need(t, "gcc")
	folder := t.TempDir()
	cup, flag := filepath.Join(folder, "cup"), write(filepath.Join(folder, "flag"), "", 0o644)
	vandal := write(filepath.Join(folder, "vandal"), "#!/bin/sh\n[ -e "+flag+" ] && for copy in "+cup+"/entrants/c-*/bot; do rm $copy; echo > $copy; done; exec "+cup+"/../spare $@", 0o755)
	must(exec.Command("gcc", "-o", filepath.Join(folder, "spare"), "../../examples/c/bot.c").Output())
	if results, _, _, err := run(t, cup, quick, false, "../../examples/c", vandal); !errors.Is(err, arena.ErrTampered) || len(results) > 0 {
		t.Errorf("got %+v, %v", results, err)
	}
	must(0, os.Remove(flag))
	if results, _, _, err := run(t, cup, quick, false, "../../examples/c", vandal); err != nil || len(results) != 2 || results[0].Forfeit != nil || results[1].Forfeit != nil {
		t.Errorf("got %+v, %v", results, err)
	}
}

func TestWaitingForACoreIsNotCountedByTheClock(t *testing.T) {
	var runner process.Runner
	defer runner.Close()
	spec := process.Spec{Command: process.Command{Args: []string{"sh", "-c", "while :; do :; done"}}, Dir: t.TempDir(), CPU: time.Second, Wall: 300 * time.Millisecond}
	if result := must(runner.Run(t.Context(), spec)); result.Passed != process.CPU {
		t.Errorf("a busy program passed %q", result.Passed)
	}
}

func TestAGameLostByTheClockOnACrowdedMachineIsPlayedAgain(t *testing.T) {
	t.Parallel()
	folder := t.TempDir()
	script := write(filepath.Join(folder, "mock"), `mkdir $0.once && sleep 100; cp $1 $2`, 0o644)
	entrants, _, _ := entrant.Parse([]string{"defender", "file:sh " + script})
	cup := must(arena.Open(filepath.Join(folder, "cup")))
	defer cup.Close()
	must(cup.Enter(t.Context(), arena.Request{Settings: quick, Entrants: entrants, Jobs: 1}))
	must(0, cup.Play(t.Context(), cup.Fixtures()[:1], 2*runtime.NumCPU(), new(atomic.Int64)))
	if results, _ := cup.Progress(); !errors.Is(results[0].Forfeit.Err(), bot.ErrPassed) {
		t.Errorf("got %+v", results[0].Forfeit)
	}
}
