//go:build linux

package arena_test

import (
	"errors"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"sync/atomic"
	"testing"

	"tabuleiro/internal/arena"
	"tabuleiro/internal/arena/bot"
	"tabuleiro/internal/base/disk/disktest"
	"tabuleiro/internal/base/fault"
	"tabuleiro/internal/base/versioned"
	"tabuleiro/internal/game/gametest"
)

// The mock bots here end by passing, so any other forfeit in the results came from the machine.
const (
	passingBot    = "cp $1 $2"
	passingEngine = `while read word rest; do
		case $word in ugi) echo ugiok;; isready) echo readyok;; go) echo bestmove none;; esac
	done`
)

func expectOnlyTheMocksOwnForfeits(t *testing.T, got outcome, games int) {
	t.Helper()
	if got.err != nil || len(got.results) != games {
		t.Fatalf("got %+v", got)
	}
	for _, r := range got.results {
		if cause := r.Forfeit.Err(); !errors.Is(cause, bot.ErrPassed) && !errors.Is(cause, bot.ErrIllegal) {
			t.Errorf("%s lost by %v", r.Loser(), cause)
		}
	}
}

func TestAGameThatTheMachineDisturbedIsPlayedAgain(t *testing.T) {
	for name, disturbance := range map[string]string{
		"the bot is killed":              "kill -KILL $$",
		"the supervisor is killed":       "kill -KILL $PPID; exit",
		"the supervisor is told to stop": "kill -TERM $PPID; sleep 100",
		"the bot's folder vanishes":      `rm -r "$PWD"; exit`,
		// This is what a suspended laptop looks like from inside.
		"the machine sleeps": "kill -STOP $PPID; sleep 3.5; kill -CONT $PPID; sleep 100",
	} {
		for kind, script := range map[string]string{"file": passingBot, "ugi": passingEngine} {
			t.Run(name+", "+kind, func(t *testing.T) {
				if name == "the machine sleeps" || kind == "ugi" {
					gametest.Slow(t)
				}
				t.Parallel()
				mock := write(t.TempDir()+"/mock", "if mkdir $0.once; then "+disturbance+"; fi; "+script, 0o644)
				expectOnlyTheMocksOwnForfeits(t, newCup(t, "defender", kind+":sh "+mock).run(t), 2)
			})
		}
	}
}

func TestAGameLostByTheClockOnACrowdedMachineIsPlayedAgain(t *testing.T) {
	gametest.Slow(t)
	t.Parallel()
	mock := write(t.TempDir()+"/mock", "mkdir $0.once && sleep 100; "+passingBot, 0o644)
	c := newCup(t, "defender", "file:sh "+mock)
	c.Games, c.Jobs = 1, 2*runtime.NumCPU()
	expectOnlyTheMocksOwnForfeits(t, c.run(t), 1)
}

// A test of package submission fills the disk at each step of a build.
func TestAFullDiskAtAnyStepStopsTheRunAndBlamesNobody(t *testing.T) {
	for _, step := range []string{"entering", "starting a move", "in a move", "recording", "handing in"} {
		t.Run(step, func(t *testing.T) {
			if strings.HasSuffix(step, "a move") { // the game is tried again for seconds before the run stops
				gametest.Slow(t)
			}
			t.Parallel()
			disktest.Run(t, func(disk disktest.Disk) {
				temporary := filepath.Join(disk.Path, "tmp")
				mock := write(t.TempDir()+"/mock", "if mkdir $0.once; then . $0.trouble; fi; "+passingBot, 0o644)
				write(mock+".trouble", "", 0o644)
				c := newCup(t, "defender", "file:sh "+mock)
				c.path, c.Jobs = filepath.Join(disk.Path, "cup"), 1
				switch step {
				case "recording":
					temporary = t.TempDir()
				case "handing in":
					temporary, c.Shard = t.TempDir(), versioned.Shard{Number: 1, Count: 1}
				case "in a move":
					fill := "for i in 1 2 3 4 5; do head -c 15M /dev/zero > " + disk.Filler() + "/$i; done"
					write(mock+".trouble", "mkdir "+disk.Filler()+"; "+fill, 0o644)
				}
				must(0, os.MkdirAll(temporary, 0o700))
				must(0, os.Setenv("TMPDIR", temporary)) // the test has a process of its own

				if err := runUntilFull(t, c, disk, step); !errors.Is(err, fault.ErrDiskFull) {
					t.Errorf("got %v", err)
				}
				disk.Free()
				c.Shard = versioned.Shard{}
				expectOnlyTheMocksOwnForfeits(t, c.run(t), 2)
				if left := must(os.ReadDir(temporary)); len(left) > 0 {
					t.Errorf("%v was left behind", left)
				}
			})
		})
	}
}

func runUntilFull(t *testing.T, c cup, disk disktest.Disk, step string) error {
	if step == "entering" {
		disk.Fill()
	}
	folder, _, err := c.enter(t)
	if err != nil {
		return err
	}
	defer folder.Close()
	if step != "in a move" {
		disk.Fill()
	}
	return play(t, folder, folder.Fixtures())
}

func play(t *testing.T, folder *arena.Folder, fixtures []arena.Fixture) error {
	return folder.Play(t.Context(), fixtures, 1, new(atomic.Int64))
}
