// Package programtest helps to test the checks on programs with one planted fault each.
package programtest

import (
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"tabuleiro/internal/game/gametest"
	"tabuleiro/internal/grading/assignment"
	"tabuleiro/internal/grading/program"
	"tabuleiro/internal/i18n"
	"tabuleiro/internal/runner/process"
)

// Main is the TestMain of a package that runs programs.
func Main(m *testing.M) {
	process.ServeIfSupervisor(os.Args[1:])
	os.Exit(m.Run())
}

// CompileC builds one file, and returns the program's path.
func CompileC(t *testing.T, source string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "mock")
	said, err := exec.Command(gametest.Need(t, "gcc"), "-o", path, source).CombinedOutput()
	if err != nil {
		t.Fatal(string(said))
	}
	return path
}

// Subject is a command under a built-in assignment. Edits are pairs of a text in its file and what replaces it.
func Subject(t *testing.T, game, name string, command []string, edits ...string) program.Subject {
	t.Helper()
	builtIn, err := assignment.Load(name)
	if err != nil {
		t.Fatal(err)
	}
	a, err := assignment.Parse(name, []byte(strings.NewReplacer(edits...).Replace(builtIn.Text)))
	if err != nil {
		t.Fatal(err)
	}
	return program.Subject{Assignment: a, Game: gametest.Game(t, game), Command: process.Command{Args: command}}
}

// Sample leaves out all but some of the faults, unless the long checks are running.
func Sample(faults map[string]string, kept ...string) map[string]string {
	sample := maps.Clone(faults)
	maps.DeleteFunc(sample, func(fault, _ string) bool { return !slices.Contains(kept, fault) })
	return gametest.Sized(sample, faults)
}

// Expect compares a report with the names of the checks that fail, and after a slash, if there is one, of
// those to look at. A method goes by its own name.
func Expect(t *testing.T, report program.Report, err error, want string) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
	got := Names(report, program.Fail)
	if strings.Contains(want, "/") {
		got += "/" + Names(report, program.Look)
	}
	if got == want {
		return
	}
	t.Errorf("got %q, want %q", got, want)
	for _, check := range report.Checks {
		if check.Result != program.Pass && check.Needs == "" {
			w := check.In(i18n.New(i18n.English))
			t.Logf("%s %s: %s: %s, after %q", w.Result, w.Name, w.Case, w.Reason, w.Typed)
		}
	}
}

// Names lists the checks that have a result.
func Names(report program.Report, result program.Result) string {
	var names []string
	for _, check := range report.Checks {
		method, isMethod := strings.CutPrefix(check.Key, "method-")
		switch {
		case check.Result != result:
		case isMethod:
			names = append(names, method)
		default:
			names = append(names, check.Name)
		}
	}
	slices.Sort(names)
	return strings.Join(slices.Compact(names), " ")
}
