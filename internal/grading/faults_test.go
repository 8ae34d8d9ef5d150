//go:build linux

package grading_test

import (
	"context"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"tabuleiro/internal/base/disk/disktest"
	"tabuleiro/internal/game/gametest"
)

// failAtEachStep marks a class anew once for each step of a run. It breaks the machine at that step, mends it, and
// expects the same command to give what a sound machine gives.
func failAtEachStep(t *testing.T, parent string, inject func(stop context.CancelFunc), mend func()) {
	t.Helper()
	gametest.Need(t, "gcc")
	temporary := filepath.Join(parent, "tmp")
	t.Setenv("TMPDIR", temporary)
	l := newLecturer(t, parent)
	l.check(os.Mkdir(temporary, 0o755))
	l.setShortAssignment()
	l.write(under("class/ana/", anasWork))
	steps := 0
	l.onStep = func() { steps++ }
	l.mark()
	want, games := l.read("marks/marks.csv"), l.read("marks/tournament/games.csv")
	l.expect("ana", "points_works=4 place=1")

	failures := 0
	for failing := 1; failing <= steps; failing++ {
		l.check(os.RemoveAll(l.path("marks")))
		ctx, stop := context.WithCancel(context.Background())
		step := 0
		l.onStep = func() {
			step++
			if step == failing {
				inject(stop)
			}
		}
		said, err := l.try(ctx)
		if err != nil {
			failures++
		}
		stop()
		mend()
		l.onStep = func() {}
		l.mark()
		got := l.read("marks/marks.csv")
		if got != want || l.read("marks/tournament/games.csv") != games {
			t.Errorf("after a fault at step %d, which gave\n%s\nthe sheet is\n%s", failing, said, got)
		}
		expectNoLeftovers(l, temporary)
	}
	if failures < 2 {
		t.Errorf("only %d of the faults were met", failures)
	}
}

func expectNoLeftovers(l *lecturer, temporary string) {
	l.t.Helper()
	for _, pattern := range []string{temporary + "/*", l.path("marks/.draft*")} {
		if left := must(filepath.Glob(pattern)); left != nil {
			l.t.Errorf("%v is left behind", left)
		}
	}
}

func TestAFullDiskIsNeverHeldAgainstAGroup(t *testing.T) {
	gametest.Long(t)
	disktest.Run(t, func(disk disktest.Disk) {
		failAtEachStep(t, disk.Path, func(context.CancelFunc) { disk.Fill() }, disk.Free)
	})
}

func TestALostTemporaryFolderIsNeverHeldAgainstAGroup(t *testing.T) {
	gametest.Long(t)
	parent := t.TempDir()
	lose := func(context.CancelFunc) { t.Setenv("TMPDIR", filepath.Join(parent, "lost")) }
	failAtEachStep(t, parent, lose, func() { t.Setenv("TMPDIR", filepath.Join(parent, "tmp")) })
}

func TestAnInterruptionIsNeverHeldAgainstAGroup(t *testing.T) {
	gametest.Long(t)
	failAtEachStep(t, t.TempDir(), func(stop context.CancelFunc) { stop() }, func() {})
}

// The build has succeeded by then, so the fault is met by the checks, or by the measure of documentation.
func TestADiskThatFillsAfterTheBuildIsNeverHeldAgainstAGroup(t *testing.T) {
	disktest.Run(t, func(disk disktest.Disk) {
		gametest.Need(t, "doxygen")
		l := withClass(t, files{"ana/projeto/main.c": "/** @file */\n/** Zero. */\nint zero(void);\n" + rightProgram})
		t.Setenv("TMPDIR", disk.Path)
		l.mark()
		want := l.read("marks/marks.csv")
		findings := must(filepath.Glob(l.path("marks/findings/*")))
		if len(findings) != 2 {
			t.Fatal("the checks and the documentation should be kept, and there is", findings)
		}
		for _, kept := range findings {
			l.check(os.Remove(kept))
			disk.Fill()
			l.refused("full")
			disk.Free()
			l.mark()
			if l.read("marks/marks.csv") != want {
				t.Errorf("with no room for %s, the sheet became\n%s", kept, l.read("marks/marks.csv"))
			}
		}
	})
}

func TestTheSourcesStayUntilTheResultsAreSafe(t *testing.T) {
	t.Parallel()
	l := withClass(t, twoGroups)
	l.mark(noTournament)
	sheet := l.read("marks/marks.csv")
	l.write(files{"class/rui/main.c": rightProgram, "marks/earlier": "a file in the folder's way"})
	l.refused("earlier", update, noTournament)
	if l.read("marks/sources/rui/main.c") != menuProgram || l.read("marks/marks.csv") != sheet {
		t.Error("the first week's source or sheet is lost")
	}
	l.check(os.Remove(l.path("marks/earlier")))
	l.mark(update, noTournament)
	if l.read("marks/sources/rui/main.c") != rightProgram || strings.Join(l.earlierSheets(), "") != sheet {
		t.Error("the update did not go on")
	}
}
