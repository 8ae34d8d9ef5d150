//go:build linux

package process_test

import (
	"errors"
	"os"
	"path/filepath"
	"testing"

	"tabuleiro/internal/base/disk/disktest"
	"tabuleiro/internal/base/fault"
	"tabuleiro/internal/runner/process"
	"tabuleiro/internal/runner/sandbox"
)

func TestAFailureOnAFullDiskIsTheMachines(t *testing.T) {
	disktest.Run(t, func(disk disktest.Disk) {
		spec := shell(t, nil, "echo move > out")
		spec.Dir = must(os.MkdirTemp(disk.Path, ""))
		disk.Fill()
		_, err := process.Run(t.Context(), spec)
		if !errors.Is(err, process.ErrMachine) || !errors.Is(err, fault.ErrDiskFull) {
			t.Errorf("got %v", err)
		}
		disk.Free()
		if result := must(process.Run(t.Context(), spec)); result.Status != "" {
			t.Errorf("with room it gives %+v", result)
		}
	})
}

func TestAProgramOrFolderThatIsGoneIsTheMachinesFault(t *testing.T) {
	freeAndConfined(t, func(t *testing.T, rules *sandbox.Rules) {
		noProgram, noFolder := shell(t, rules, ""), shell(t, rules, "")
		noProgram.Args = []string{filepath.Join(noProgram.Dir, "gone")}
		must(0, os.Remove(noFolder.Dir))
		for _, spec := range []process.Spec{noProgram, noFolder} {
			if result, err := process.Run(t.Context(), spec); !errors.Is(err, process.ErrMachine) {
				t.Errorf("%v gives %+v, %v", spec.Args, result, err)
			}
		}
	})
	t.Setenv("TMPDIR", filepath.Join(t.TempDir(), "gone"))
	if _, err := process.NewFolder(); !errors.Is(err, process.ErrMachine) {
		t.Errorf("with no temporary folder: %v", err)
	}
}

func TestTheEndOfASupervisorIsTheMachinesFault(t *testing.T) {
	var runner process.Runner
	defer runner.Close()
	for _, script := range []string{"kill -KILL $PPID", "kill -TERM $PPID; sleep 100"} {
		if result, err := runner.Run(t.Context(), shell(t, nil, script)); !errors.Is(err, process.ErrMachine) {
			t.Errorf("%s gives %+v, %v", script, result, err)
		}
		if result := must(runner.Run(t.Context(), shell(t, nil, "true"))); result.Status != "" {
			t.Errorf("the next program gives %+v", result)
		}
	}
}

func TestAProgramThatTheKernelEndedForWantOfMemoryIsNotBlamed(t *testing.T) {
	facts := filepath.Join(t.TempDir(), "vmstat")
	must(0, os.WriteFile(facts, []byte("oom_kill 7\n"), 0o600))
	process.ReadMemoryFactsFrom(t, facts)
	spec := shell(t, nil, "echo 'oom_kill 8' > "+facts+"; kill -KILL $$")
	if result, err := process.Run(t.Context(), spec); !errors.Is(err, process.ErrMachine) {
		t.Errorf("got %+v, %v", result, err)
	}
	// This time the count stays the same.
	if result, err := process.Run(t.Context(), spec); err != nil || !result.WasKilled() {
		t.Errorf("got %+v, %v", result, err)
	}
}
