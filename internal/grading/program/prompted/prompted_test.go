//go:build linux

package prompted_test

import (
	"testing"

	"tabuleiro/internal/grading/program"
	"tabuleiro/internal/grading/program/programtest"
	"tabuleiro/internal/grading/program/prompted"
)

func TestMain(m *testing.M) { programtest.Main(m) }

const mockSource = "testdata/rastros/main.c"

func expectOfEach(t *testing.T, assignment string, wants map[string]string) {
	mock := programtest.CompileC(t, mockSource)
	for fault, want := range programtest.Sample(wants, "", "ler loses a goal") {
		t.Run(fault, func(t *testing.T) {
			t.Parallel()
			subject := programtest.Subject(t, "rastros", assignment, []string{mock, fault})
			report, err := prompted.Examine(t.Context(), subject)
			programtest.Expect(t, report, err, want)
			for _, check := range report.Checks {
				if check.Result == program.Fail && (len(check.Typed) == 0 || check.Output == "") {
					t.Errorf("a failure has no evidence: %+v", check)
				}
			}
			if !report.Interactive {
				t.Error("it was not seen to wait")
			}
		})
	}
}

func TestEachPlantedFaultFailsItsOwnCheckAndNoOther(t *testing.T) {
	expectOfEach(t, "prompt", map[string]string{
		"": "/", "adds txt": "/", "menu": "/", "latin-1": "/", "one line": "/", "own words": "/ending",
		"no diagonals": "move", "steps on black": "ending illegal", "stays": "ending illegal",
		"jumps": "ending illegal jog", "off the board": "illegal",
		"mover wins": "ending/", "trapped wins": "ending/", "no traps": "ending/", "plays on": "ending/",
		"no prompt": "prompt/", "one player": "prompt/", "one round": "prompt/", "own prompt": "/prompt",
		"menu, no gr": "save", "no gr": "save", "gr drops a move": "save", "board only": "save",
		"ler appends": "load/", "ler loses a goal": "load/", "pos loses a goal": "pos/", "pos is off": "pos/",
		"no quit": "quit/", "spins at the end": "quit/", "movs drops a move": "movs/",
		"no jog": "jog/", "jog crashes": "jog/", "jog floods": "jog/",
	})
}

func TestTheEarlyWeekAsksOnlyWhatItAsked(t *testing.T) {
	expectOfEach(t, "prompt-basics", map[string]string{
		"": "/", "board only": "/", "own prompt": "/", "no jog": "/", "pos is off": "/", "movs drops a move": "/",
		"no diagonals": "move", "off the board": "illegal", "no traps": "ending/", "no prompt": "prompt/",
		"no gr": "save", "ler appends": "load/", "ler loses a goal": "load/", "no quit": "quit/",
	})
}

func TestALecturerRenamesACommandInOneLine(t *testing.T) {
	command := []string{programtest.CompileC(t, mockSource), "says save"}
	report, err := prompted.Examine(t.Context(), programtest.Subject(t, "rastros", "prompt", command, `"gr"`, `"save"`))
	programtest.Expect(t, report, err, "/")
}

func TestWhatDependsOnABrokenSaveWaitsForIt(t *testing.T) {
	command := []string{programtest.CompileC(t, mockSource), "no gr"}
	report, err := prompted.Examine(t.Context(), programtest.Subject(t, "rastros", "prompt", command))
	advice := program.Advise(report.Checks)
	if err != nil || advice.First.Name != "save" || len(advice.Others) > 0 || advice.Folded["save"] < 10 {
		t.Errorf("the advice is %+v: %v", advice, err)
	}
}

func TestAProgramThatOnlyPrintsPassesNothing(t *testing.T) {
	scripts := []string{"echo Ganhou o jogador 1", "kill -SEGV $$", "while read line; do echo O quê?; done"}
	for _, script := range scripts {
		subject := programtest.Subject(t, "velha", "prompt", []string{"sh", "-c", script})
		report, err := prompted.Examine(t.Context(), subject)
		passes := program.Count(report.Checks, program.Pass)
		if err != nil || len(report.Checks) < 10 || passes > 0 {
			t.Errorf("%s passes %d checks: %v", script, passes, err)
		}
	}
}
