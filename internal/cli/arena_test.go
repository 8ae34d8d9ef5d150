//go:build linux

package cli_test

import (
	"bytes"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"tabuleiro/internal/game/gametest"
	"tabuleiro/internal/runner/sandbox/sandboxtest"
)

func output(t testing.TB, name string, args ...string) string {
	t.Helper()
	command := exec.Command(name, args...)
	command.Env = append(os.Environ(), "TABULEIRO_LANG=en", "GORACE=atexit_sleep_ms=0")
	text, err := command.CombinedOutput()
	if err != nil {
		t.Fatalf("%s %v: %v\n%s", name, args, err, text)
	}
	return string(text)
}

func eventually(t *testing.T, what string, holds func() bool) {
	t.Helper()
	for deadline := time.Now().Add(time.Minute); !holds(); time.Sleep(5 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatal("never:", what)
		}
	}
}

// contents has every file under a folder, with its time.
func contents(folder string) map[string]string {
	files := map[string]string{}
	_ = filepath.WalkDir(folder, func(path string, entry fs.DirEntry, _ error) error {
		if data, err := os.ReadFile(path); err == nil {
			info, _ := entry.Info()
			files[path] = fmt.Sprint(info.ModTime(), string(data))
		}
		return nil
	})
	return files
}

func TestATournamentGoesOnAfterAnyInterruptionAndLeavesNothingBehind(t *testing.T) {
	folder, temporary := t.TempDir(), t.TempDir()
	cup, script := filepath.Join(folder, "cup"), filepath.Join(folder, "bot.sh")
	journal := filepath.Join(cup, "results.jsonl")
	// While a file is there the bot hangs, with a child in hiding, and says so.
	writeScript(t, script, `if [ -e $0.hang ] && [ -s `+journal+` ]; then setsid sleep 100 & echo $! > $0.pid; wait; fi
		exec tabuleiro bot --level random $1 $2`)
	_ = os.WriteFile(script+".hang", nil, 0o600)
	args := []string{"arena", "velha", "file:" + script, "defender", "random", "--jobs=1", "--time=20s", "--out", cup}
	for _, signal := range []os.Signal{os.Kill, os.Interrupt, syscall.SIGTERM} {
		_ = os.Remove(script + ".pid")
		command, child := exec.Command("tabuleiro", args...), 0
		command.Env = append(os.Environ(), "TMPDIR="+temporary)
		if err := command.Start(); err != nil {
			t.Fatal(err)
		}
		eventually(t, "the bot hangs", func() bool {
			data, _ := os.ReadFile(script + ".pid")
			_, err := fmt.Sscanln(string(data), &child)
			return err == nil
		})
		_ = command.Process.Signal(signal)
		if err := command.Wait(); err == nil {
			t.Error("it claimed success")
		}
		eventually(t, "the bot's child ends", func() bool { return syscall.Kill(child, 0) != nil })
		eventually(t, "the temporary folders go", func() bool {
			left, _ := os.ReadDir(temporary)
			return len(left) == 0
		})
	}
	before, _ := os.ReadFile(journal)
	_ = os.Remove(script + ".hang")
	output(t, "tabuleiro", args...)
	after, _ := os.ReadFile(journal)
	hasForfeits := bytes.Contains(after, []byte("forfeit"))
	if !bytes.HasPrefix(after, before) || bytes.Count(after, []byte("\n")) != 6 || hasForfeits {
		t.Errorf("the results are\n%s", after)
	}
	finished := contents(cup)
	output(t, "tabuleiro", args...)
	if !maps.Equal(finished, contents(cup)) {
		t.Error("a finished tournament changed")
	}
}

func TestShardsThatRunAtOnceGiveAPlainRunsResults(t *testing.T) {
	// Of four shards one runs twice and one never does.
	said, status := inShell(t, t.TempDir(), `set -e
		arena() { tabuleiro arena velha random random defender --games 8 --seed 7 "$@"; }
		for shard in 1/4 2/4 2/4 3/4; do arena --out shared --shard $shard & done
		wait
		test ! -e shared/standings.csv
		arena --out shared
		arena --out plain
		diff -r -x report.html -x results.jsonl shared plain`)
	if status != 0 || strings.Count(said, " is done.") != 4 || !strings.Contains(said, "Games: 24. Still to play: 6.") {
		t.Error(said)
	}
	if !strings.Contains(said, "Still to play: 24.\nIf every bot uses all its 2s, that is about 6 min of CPU time") {
		t.Errorf("there is no estimate in\n%s", said)
	}
}

func TestTheStarterBotsPlay(t *testing.T) {
	const python = "ugi:python3 ../../examples/python/bot.py"
	for _, c := range []struct{ tool, game, bot string }{
		{"gcc", "rastros", "../../examples/c"},
		{"python3", "rastros:5", python},
		{"python3", "quarto", python},
		{"python3", "velha:4x3:3", python},
		{"go", "velha:4x3:3", "../../examples/go"},
		{"javac", "rastros:5", "../../examples/java"},
		{"javac", "velha:4x3:3", "../../examples/java-velha"},
		{"mcs", "quarto", "../../examples/csharp"},
	} {
		t.Run(c.tool+" "+c.game, func(t *testing.T) {
			if c.tool != "gcc" {
				gametest.Slow(t)
			}
			if c.tool == "mcs" || strings.HasSuffix(c.bot, "java-velha") { // the first Java bot is the sample of these
				gametest.Long(t)
			}
			gametest.Need(t, c.tool)
			sandboxtest.Need(t)
			if c.tool == "go" { // in the sandbox Go has no cache, and would build its whole library each time
				program := filepath.Join(t.TempDir(), "bot")
				output(t, "go", "build", "-o", program, c.bot)
				c.bot = program
			}
			said := output(t, "tabuleiro", "check-bot", c.game, c.bot, "--strict")
			if !strings.Contains(said, "The bot is ready") {
				t.Error(said)
			}
			said = output(t, "tabuleiro", "arena", c.game, c.bot, "random", "--strict")
			if strings.Contains(said, "first forfeit") {
				t.Error(said)
			}
		})
	}
}

// BenchmarkArena plays 100 copies of the starter bot, one game at a time. What the arena adds
// to a move is its time less that of running the bot bare.
func BenchmarkArena(b *testing.B) {
	folder := b.TempDir()
	bot, in := filepath.Join(folder, "bot"), filepath.Join(folder, "in")
	output(b, gametest.Need(b, "gcc"), "-O", "-o", bot, "../../examples/c/bot.c")
	_ = os.WriteFile(in, []byte("....2\n...*.\n.....\n.....\n1....\n"), 0o600)
	for b.Loop() {
		const bareRuns = 2000
		began := time.Now()
		for range bareRuns {
			_ = exec.Command(bot, in, in+".out").Run()
		}
		bare, cup := time.Since(began)/bareRuns, b.TempDir()
		command := exec.Command("tabuleiro", "arena", "rastros:5", "--jobs", "1", "--openings", "2", "--out", cup)
		for range 100 {
			command.Args = append(command.Args, bot)
		}
		began = time.Now()
		if err := command.Run(); err != nil {
			b.Fatal(err)
		}
		took, moves := time.Since(began), 0
		table, _ := os.ReadFile(filepath.Join(cup, "games.csv"))
		for _, line := range strings.Split(strings.TrimSpace(string(table)), "\n")[1:] {
			var played int
			_, _ = fmt.Sscan(strings.Split(line, ",")[6], &played)
			moves += played - 2
		}
		report, _ := os.Stat(filepath.Join(cup, "report.html"))
		b.ReportMetric(float64(took/time.Duration(moves)-bare)/1e6, "ms/move")
		b.ReportMetric(float64(command.ProcessState.SysUsage().(*syscall.Rusage).Maxrss>>10), "MiB")
		b.ReportMetric(float64(report.Size()>>10), "KiB-report")
	}
}
