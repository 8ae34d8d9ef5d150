//go:build linux

package doxygen_test

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"testing"
	"testing/fstest"

	"tabuleiro/internal/arena/entrant"
	"tabuleiro/internal/game/gametest"
	"tabuleiro/internal/grading/doxygen"
	"tabuleiro/internal/grading/program/programtest"
	"tabuleiro/internal/runner/sandbox"
	"tabuleiro/internal/runner/submission"
)

func TestMain(m *testing.M) { programtest.Main(m) }

func prepare(t *testing.T, files map[string]string) *entrant.Entrant {
	t.Helper()
	gametest.Need(t, "gcc")
	tree := fstest.MapFS{}
	for name, text := range files {
		tree[name] = &fstest.MapFile{Data: []byte(text)}
	}
	folder := t.TempDir()
	if err := os.CopyFS(folder, tree); err != nil {
		t.Fatal(err)
	}
	e, err := entrant.ParseOne(folder)
	if err != nil {
		t.Fatal(err)
	}
	e.Role = submission.Interactive
	_, err = sandbox.Check()
	e.Sandboxed = err == nil
	release, err := e.BuildTemporary(t.Context(), submission.CourseCompiler)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(release)
	return &e
}

func measure(t *testing.T, files map[string]string) doxygen.Report {
	t.Helper()
	gametest.Need(t, "doxygen")
	report, err := doxygen.Measure(t.Context(), prepare(t, files))
	if err != nil || report.Unmeasured != nil {
		t.Fatal(err, report.Unmeasured)
	}
	return report
}

func TestFunctionsStructuresAndMacrosAreCountedOnceEach(t *testing.T) {
	report := measure(t, map[string]string{
		"data.h": `/** The side of the board. */
#define SIDE 8
#define CELLS 64
/** A cell. */
typedef struct { int row, column; } CELL;
struct state { int turn; };
/** Its comment is on the prototype. */
int twice(int n);
int thrice(int n);
`,
		"logic/data.c": `#include "../data.h"
int twice(int n) { return 2 * n; }
/** Its comment is on the body, with a letter in Latin-1: ` + "\xe9" + `. */
int thrice(int n) { return 3 * n; }
`,
		"main.c": `#include "data.h"
int moves;
const int most = 64;
// A plain comment is not documentation.
int main(void) {
	moves = twice(1);
	return 0;
}
`,
	})
	got := fmt.Sprint(report.Documented, report.Total, report.Percent(), report.Missing)
	want := "4 7 57 [{macro CELLS data.h 3} {structure state data.h 6} {function main main.c 5}]"
	if got != want {
		t.Errorf("got %s, want %s", got, want)
	}
	got = fmt.Sprint(report.Longest[0], report.Globals)
	want = "{main main.c 4} [{variable moves main.c 2}]"
	if got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestTheStudentsOwnSettingsAreNeverUsed(t *testing.T) {
	witness := filepath.Join(t.TempDir(), "ran")
	report := measure(t, map[string]string{
		"Doxyfile": "INPUT = none\nINPUT_FILTER = \"touch " + witness + "; cat\"\n",
		"main.c":   "int main(void) { return 0; }\n",
	})
	_, err := os.Stat(witness)
	if err == nil || report.Total != 1 {
		t.Errorf("the Doxyfile was read: %+v", report)
	}
}

func TestAnIncludedSourceIsPointedOut(t *testing.T) {
	report := measure(t, map[string]string{
		"main.c":  "#include \"rules.c\"\nint main(void) { return one(); }\n",
		"rules.c": "static inline int one(void) { return 1; }\n",
	})
	if fmt.Sprint(report.IncludedSources) != "[rules.c]" {
		t.Errorf("got %v", report.IncludedSources)
	}
}

func TestWithoutDoxygenNothingIsHeldAgainstTheStudent(t *testing.T) {
	e := prepare(t, map[string]string{"main.c": "int main(void) { return 0; }\n"})
	t.Setenv("PATH", t.TempDir())
	_, err := doxygen.Measure(t.Context(), e)
	if !errors.Is(err, doxygen.ErrNoDoxygen) {
		t.Errorf("got %v", err)
	}
}
