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

func TestATournamentGoesOnAfterAnyInterruption(t *testing.T) {
	folder := t.TempDir()
	cup, script := filepath.Join(folder, "cup"), filepath.Join(folder, "bot.sh")
	// While a file is there the bot hangs, with a child in hiding, and says so.
	_ = os.WriteFile(script, []byte(`if [ -e $0.hang ] && [ -s `+cup+`/results.jsonl ]; then setsid sleep 100 & echo $! > $0.pid; wait; fi
		exec tabuleiro bot --level random $1 $2`), 0o600)
	args := []string{"arena", "velha", "file:sh " + script, "club", "random", "--games", "4", "--jobs", "1", "--time", "20s", "--out", cup}
	_ = os.WriteFile(script+".hang", nil, 0o600)
	for _, signal := range []os.Signal{os.Kill, os.Interrupt} {
		_ = os.Remove(script + ".pid")
		command, child := exec.Command("tabuleiro", args...), 0
		if err := command.Start(); err != nil {
			t.Fatal(err)
		}
		eventually(t, "the bot hangs", func() bool {
			data, _ := os.ReadFile(script + ".pid")
			_, err := fmt.Sscanln(string(data), &child)
			return err == nil
		})
		if _ = command.Process.Signal(signal); command.Wait() == nil {
			t.Error("it claimed success")
		}
		eventually(t, "the bot's child ends", func() bool { return syscall.Kill(child, 0) != nil })
	}
	before, _ := os.ReadFile(filepath.Join(cup, "results.jsonl"))
	_ = os.Remove(script + ".hang")
	output(t, "tabuleiro", args...)
	after, _ := os.ReadFile(filepath.Join(cup, "results.jsonl"))
	if !bytes.HasPrefix(after, before) || bytes.Count(after, []byte("\n")) != 12 || bytes.Contains(after, []byte("forfeit")) {
		t.Errorf("the results are\n%s", after)
	}
	finished := contents(cup)
	if output(t, "tabuleiro", args...); !maps.Equal(finished, contents(cup)) {
		t.Error("a finished tournament changed")
	}
}

func TestAFullDiskIsNoBotsFault(t *testing.T) {
	folder := t.TempDir()
	if exec.Command("unshare", "-rm", "mount", "-t", "tmpfs", "none", folder).Run() != nil {
		t.Skip("this account may not mount a disk of its own")
	}
	// The first bot to move fills the disk. Once there is room, the same command goes on.
	said := output(t, "unshare", "-rm", "sh", "-c", `mount -t tmpfs -o size=1m none $0 && cd $0 && export TMPDIR=$0
		echo 'mkdir $TMPDIR/once && cat /dev/zero > $TMPDIR/filler; exec tabuleiro bot --level random $1 $2' > bot.sh
		arena() { tabuleiro arena velha "file:sh bot.sh" random --jobs 1 --out cup; echo "status $?"; }
		arena; rm filler; arena; cat cup/results.jsonl`, folder)
	stopped, resumed, _ := strings.Cut(said, "status 1")
	if !strings.Contains(stopped, "the disk is full") || !strings.Contains(resumed, "status 0") ||
		strings.Count(resumed, `"winner"`) != 2 || strings.Contains(resumed, `"forfeit"`) {
		t.Error(said)
	}
}

func TestTheStarterBotsPlay(t *testing.T) {
	gametest.Need(t, "gcc")
	gametest.Need(t, "python3")
	gametest.Need(t, "javac")
	goBot := filepath.Join(t.TempDir(), "bot")
	output(t, "go", "build", "-o", goBot, "../../examples/go")
	const python = "ugi:python3 ../../examples/python/bot.py"
	for name, bots := range map[string][]string{"rastros": {"../../examples/c", python}, "velha:4x3:3": {goBot, python}, "quarto": {"random", python},
		"rastros:5": {"../../examples/java", "random"},
	} {
		if said := output(t, "tabuleiro", "check-bot", name, bots[0], "--strict"); !strings.Contains(said, "The bot is ready") {
			t.Error(said)
		}
		if said := output(t, "tabuleiro", append([]string{"arena", name, "--strict"}, bots...)...); strings.Contains(said, "first forfeit") {
			t.Error(said)
		}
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
		if began = time.Now(); command.Run() != nil {
			b.Fatal("the arena failed")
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
