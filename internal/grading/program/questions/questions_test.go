//go:build linux

package questions_test

import (
	"testing"

	"tabuleiro/internal/game/gametest"
	"tabuleiro/internal/grading/program"
	"tabuleiro/internal/grading/program/programtest"
	"tabuleiro/internal/grading/program/questions"
)

func TestMain(m *testing.M) { programtest.Main(m) }

const (
	mockSource = "testdata/quarto.c"
	allToLook  = "/again ending illegal move"
)

func TestEachPlantedFaultFailsItsOwnCheckAndNoOther(t *testing.T) {
	mock := programtest.CompileC(t, mockSource)
	faults := map[string]string{
		"": "/", "no drawing": "/", "own words": "/",
		"numbers": allToLook, "rows from 0": allToLook, "one game": "/again",
		"refuses a piece": "move", "refuses a column": "move",
		"takes any code": "illegal/", "bad code crashes": "illegal/", "reuses pieces": "illegal/",
		"overwrites": "illegal/", "wraps around": "illegal/", "loses the turn": "illegal/",
		"columns ignore shape": "ending/", "one side of a trait": "ending/", "no last row": "ending/",
		"no other diagonal": "ending/", "any full line wins": "ending", "never ends": "ending",
		"draw comes first": "ending/", "no draw": "ending", "one winner": "ending/",
		"keeps the pieces": "again/", "keeps the count": "again/", "never stops": "again/", "never repeats": "again/",
	}
	for fault, want := range programtest.Sample(faults, "", "numbers", "no last row") {
		t.Run(fault, func(t *testing.T) {
			t.Parallel()
			subject := programtest.Subject(t, "quarto", "two-players", []string{mock, fault})
			report, err := questions.Examine(t.Context(), subject)
			programtest.Expect(t, report, err, want)
		})
	}
}

func TestADialectGetsAProgramJudged(t *testing.T) {
	gametest.Slow(t)
	mock := programtest.CompileC(t, mockSource)
	dialects := map[string]string{
		"one game":    `second_game = false`,
		"cell first":  `cell_first = true`,
		"rows from 0": `cell = "{column:A}{row:0}"`,
		"numbers": `start = ["Ana"]
			piece = "{piece:1}"
			pieces = ["blsf", "tlsf", "bdsf", "tdsf", "blcf", "tlcf", "bdcf", "tdcf",
				"blse", "tlse", "bdse", "tdse", "blce", "tlce", "bdce", "tdce"]
			cell = "{row:0}\n{column:0}"`,
	}
	for manner, dialect := range dialects {
		t.Run(manner, func(t *testing.T) {
			t.Parallel()
			subject := programtest.Subject(t, "quarto", "two-players", []string{mock, manner})
			spoken, err := subject.Assignment.WithDialect("tabuleiro.toml", []byte(dialect))
			if err != nil {
				t.Fatal(err)
			}
			subject.Assignment, subject.HasDialect = spoken, true
			report, err := questions.Examine(t.Context(), subject)
			programtest.Expect(t, report, err, "/")
		})
	}
}

func TestSquaresAreAskedOnlyWhereTheyWin(t *testing.T) {
	gametest.Long(t)
	command := []string{programtest.CompileC(t, mockSource)}
	report, err := questions.Examine(t.Context(), programtest.Subject(t, "quarto:squares", "two-players", command))
	programtest.Expect(t, report, err, "ending/")
}

func TestAProgramThatOnlyPrintsPassesNothing(t *testing.T) {
	scripts := []string{"echo Player 1 wins", "while read line; do echo Player 1 wins, $line; done", "cat"}
	for _, script := range scripts {
		subject := programtest.Subject(t, "quarto", "two-players", []string{"sh", "-c", script})
		report, err := questions.Examine(t.Context(), subject)
		if passes := programtest.Names(report, program.Pass); err != nil || passes != "" {
			t.Errorf("%s passes %s: %v", script, passes, err)
		}
	}
}

func TestAMistakeInADialectFailsNothing(t *testing.T) {
	gametest.Long(t)
	mock := programtest.CompileC(t, mockSource)
	mistakes := map[string]string{
		`piece = "{size:b/t}{colour:l/d}{shape:s/c}{top:f/h}"`: allToLook,
		`yes = "s"`: "/again",
	}
	for dialect, want := range mistakes {
		subject := programtest.Subject(t, "quarto", "two-players", []string{mock})
		spoken, err := subject.Assignment.WithDialect("tabuleiro.toml", []byte(dialect))
		if err != nil {
			t.Fatal(err)
		}
		subject.Assignment, subject.HasDialect = spoken, true
		report, err := questions.Examine(t.Context(), subject)
		programtest.Expect(t, report, err, want)
	}
}
