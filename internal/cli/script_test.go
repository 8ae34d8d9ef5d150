package cli_test

import (
	"os"
	"strconv"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"tabuleiro/internal/cli"
	"tabuleiro/internal/games"
)

func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){"tabuleiro": func() { os.Exit(cli.Run(os.Args[1:])) }})
}

// The numbers of two entries of the first menu, which come after the games.
var (
	classroomEntry = strconv.Itoa(len(games.Families) + 2)
	languageEntry  = strconv.Itoa(len(games.Families) + 3)
)

// TestScripts runs the program as a process, through each dialogue in testdata/script.
func TestScripts(t *testing.T) {
	testscript.Run(t, testscript.Params{
		Dir: "testdata/script",
		Setup: func(env *testscript.Env) error {
			env.Setenv("TABULEIRO_LANG", "en")
			for _, folder := range []string{"XDG_DATA_HOME", "HOME", "AppData"} { // where systems keep data
				env.Setenv(folder, env.WorkDir)
			}
			env.Setenv("LANGUAGE_ENTRY", languageEntry)
			env.Setenv("GORACE", "atexit_sleep_ms=0")
			return nil
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){"lines": writeLines, "status": expectStatus},
	})
}

// writeLines is "lines LINE...": it writes the file "typed", to be given as input.
func writeLines(ts *testscript.TestScript, _ bool, lines []string) {
	ts.Check(os.WriteFile(ts.MkAbs("typed"), []byte(strings.Join(lines, "\n")+"\n"), 0o600))
}

// expectStatus is "status N ARG...": tabuleiro must end with that exit status.
func expectStatus(ts *testscript.TestScript, _ bool, args []string) {
	status := 0
	if exit, ok := ts.Exec("tabuleiro", args[1:]...).(interface{ ExitCode() int }); ok {
		status = exit.ExitCode()
	}
	if strconv.Itoa(status) != args[0] {
		ts.Fatalf("exit status %d, want %s", status, args[0])
	}
}
