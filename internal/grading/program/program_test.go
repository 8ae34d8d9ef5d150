//go:build linux

package program_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"tabuleiro/internal/game/gametest"
	"tabuleiro/internal/grading/program"
	"tabuleiro/internal/runner/process"
)

func TestMain(m *testing.M) {
	process.ServeIfSupervisor(os.Args[1:])
	os.Exit(m.Run())
}

func TestEachPlantedFaultFailsItsOwnCheckAndNoOther(t *testing.T) {
	mock := filepath.Join(t.TempDir(), "mock")
	if said, err := exec.Command(gametest.Need(t, "gcc"), "-o", mock, "testdata/rastros/main.c").CombinedOutput(); err != nil {
		t.Fatal(string(said))
	}
	cases := program.CasesOf(gametest.Game(t, "rastros"))
	// Each has the checks that fail, and after a slash those to look at, where that is fixed.
	for fault, want := range map[string]string{
		"": "/", "adds txt": "/", "menu": "/", "own words": "/ending",
		"no diagonals": "move", "steps on black": "ending illegal", "stays": "ending illegal", "jumps": "ending illegal jog", "off the board": "illegal",
		"mover wins": "ending/", "trapped wins": "ending/", "no traps": "ending/", "plays on": "ending/",
		"no prompt": "prompt/", "one player": "prompt/", "one round": "prompt/", "no gr": "save", "gr drops a move": "save", "ler appends": "load/",
		"no quit": "quit/", "spins at the end": "quit/", "movs drops a move": "movs/", "pos is off": "pos/",
		"no jog": "jog/", "jog crashes": "jog/", "jog floods": "jog/",
	} {
		t.Run(fault, func(t *testing.T) {
			t.Parallel()
			checks, interactive, err := cases.Examine(t.Context(), process.Command{Args: []string{mock, fault}})
			names := map[program.Result][]string{}
			for _, check := range checks {
				if names[check.Result] = append(names[check.Result], check.Name); check.Result == program.Fail && (check.Typed == nil || check.Output == "") {
					t.Errorf("a failure has no evidence: %+v", check)
				}
			}
			list := func(r program.Result) string {
				return strings.Join(slices.Compact(slices.Sorted(slices.Values(names[r]))), " ")
			}
			got := list(program.Fail)
			if strings.Contains(want, "/") {
				got += "/" + list(program.Look)
			}
			if got != want || err != nil || !interactive {
				t.Errorf("got %q, want %q: %v", got, want, err)
			}
		})
	}
}

func TestAProgramThatOnlyPrintsPassesNothing(t *testing.T) {
	for _, script := range []string{"echo Ganhou o jogador 1", "kill -SEGV $$", "while read line; do echo O quê?; done"} {
		checks, _, err := program.CasesOf(gametest.Game(t, "velha")).Examine(t.Context(), process.Command{Args: []string{"sh", "-c", script}})
		if err != nil || len(checks) < 10 || program.Count(checks, program.Pass) > 0 {
			t.Errorf("%s passes %d checks: %v", script, program.Count(checks, program.Pass), err)
		}
	}
}
