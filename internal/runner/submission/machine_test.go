//go:build linux

package submission

import (
	"context"
	"encoding/json"
	"errors"
	"os"
	"path/filepath"
	"testing"

	"tabuleiro/internal/base/disk/disktest"
	"tabuleiro/internal/game/gametest"
	. "tabuleiro/internal/runner/bundle/bundletest" //nolint:revive // tables of Files read better unqualified
	"tabuleiro/internal/runner/process"
)

// mockCompiler runs a line of shell before gcc, whenever it is asked to compile student.c.
func mockCompiler(t *testing.T, line string) Compiler {
	gametest.Need(t, "gcc")
	script := filepath.Join(t.TempDir(), "cc")
	text := "#!/bin/sh\ncase \"$*\" in *student.c*) " + line + ";; esac\nexec gcc \"$@\"\n"
	Must(0, os.WriteFile(script, []byte(text), 0o755))
	return Compiler{Command: []string{script}}
}

func goodSnapshot(t *testing.T) Snapshot {
	return Must(submissionOf(t, Files{"student.c": emptyC}).Read(Bot, false))
}

func mustBeEmpty(t *testing.T, folders ...string) {
	t.Helper()
	for _, folder := range folders {
		if left, _ := os.ReadDir(folder); len(left) > 0 {
			t.Errorf("%s has %v", folder, left)
		}
	}
}

func TestAFullDiskAtAnyStepIsNotStoredAndLeavesNothing(t *testing.T) {
	for step, c := range map[string]struct {
		// line is what the compiler does first. With none, the disk is full from the start.
		line        string
		resultsOnly bool
	}{
		"copying":            {},
		"compiling":          {line: `cat /dev/zero > "$FILLER"`},
		"writing a product":  {line: `gcc "$@"; cat /dev/zero > "$FILLER"; exit 0`},
		"checking a failure": {line: `[ -e "$0.once" ] || { touch "$0.once"; exit 1; }; cat /dev/zero > "$FILLER"`},
		"freezing":           {resultsOnly: true},
	} {
		t.Run(step, func(t *testing.T) {
			disktest.Run(t, func(d disktest.Disk) {
				compiler := mockCompiler(t, `export FILLER=`+d.Filler()+`; `+c.line+"\n:")
				snapshot, temporary := goodSnapshot(t), filepath.Join(d.Path, "tmp")
				if c.resultsOnly {
					temporary = t.TempDir()
				}
				Must(0, os.MkdirAll(temporary, 0o755))
				t.Setenv("TMPDIR", temporary)
				if c.line == "" {
					d.Fill()
				} else {
					// A process may write no large file, so the mock is left only the last of the room to take.
					Must(0, os.WriteFile(filepath.Join(d.Path, "ballast"), make([]byte, 40<<20), 0o644))
				}
				folder := filepath.Join(d.Path, "results", "g1")
				if f, err := snapshot.Freeze(t.Context(), folder, compiler); !errors.Is(err, process.ErrMachine) {
					t.Errorf("got %+v, %v", f, err)
				}
				mustBeEmpty(t, temporary, filepath.Dir(folder))
				d.Free()
				if f := Must(snapshot.Freeze(t.Context(), folder, CourseCompiler)); f.Failed {
					t.Errorf("with room again, the build says %s", f.Messages)
				}
			})
		})
	}
}

func TestOtherFaultsOfTheMachineAreNotStored(t *testing.T) {
	temporary, results := t.TempDir(), t.TempDir()
	stopped, stop := context.WithCancel(t.Context())
	stop()
	for fault, c := range map[string]struct {
		ctx      context.Context
		compiler Compiler
		want     error
	}{
		"a killed compiler": {t.Context(), mockCompiler(t, "kill -KILL $$"), process.ErrMachine},
		"a broken compiler": {t.Context(), Compiler{[]string{"gcc"}, []string{"-no-such-flag"}}, ErrNoCompiler},
		"no compiler":       {t.Context(), Compiler{Command: []string{"no-such-compiler"}}, ErrNoCompiler},
		"an interruption":   {stopped, CourseCompiler, context.Canceled},
	} {
		snapshot := goodSnapshot(t)
		t.Setenv("TMPDIR", temporary)
		if _, err := snapshot.Freeze(c.ctx, filepath.Join(results, "g1"), c.compiler); !errors.Is(err, c.want) {
			t.Errorf("%s gives %v", fault, err)
		}
		mustBeEmpty(t, temporary, results)
	}
}

func TestAFailureThatDoesNotHappenAgainIsNotTheStudents(t *testing.T) {
	compiler := mockCompiler(t, `mkdir "$0.once" && { echo No space left on device; exit 1; }`)
	if f := Must(goodSnapshot(t).Freeze(t.Context(), filepath.Join(t.TempDir(), "g1"), compiler)); f.Failed {
		t.Errorf("the build says %s", f.Messages)
	}
}

func TestAFailureIsBuiltAgainOnlyIfAReleaseStoredIt(t *testing.T) {
	snapshot, folder := goodSnapshot(t), filepath.Join(t.TempDir(), "g1")
	failed := Must(snapshot.Freeze(t.Context(), folder, mockCompiler(t, "exit 1")))
	if !Must(snapshot.Freeze(t.Context(), folder, CourseCompiler)).Failed {
		t.Error("today's failure was not kept")
	}
	failed.Rules = 0
	Files{receiptFile: string(Must(json.Marshal(failed)))}.Write(folder)
	if Must(snapshot.Freeze(t.Context(), folder, CourseCompiler)).Failed {
		t.Error("a release's failure was kept")
	}
}
