//go:build linux && amd64 && long

package cli_test

import (
	"fmt"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"tabuleiro/internal/game/gametest"
)

// wine runs Windows programs in a folder.
type wine struct {
	*testing.T
	folder string
	env    []string
}

func (w wine) command(input string, args ...string) (_ *exec.Cmd, said func() string) {
	// Wine's services would hold a pipe open.
	in, _ := os.CreateTemp(w.folder, "in")
	out, _ := os.CreateTemp(w.folder, "out")
	w.Cleanup(func() { in.Close(); out.Close() })
	_, _ = in.WriteAt([]byte(input), 0)
	command := exec.Command("wine", args...)
	command.Dir, command.Env, command.Stdin, command.Stdout, command.Stderr = w.folder, w.env, in, out, out
	return command, func() string { return read(out.Name()) }
}

func (w wine) expect(want, input string, args ...string) {
	w.Helper()
	command, said := w.command(input, args...)
	err := command.Run()
	if !regexp.MustCompile("(?s)" + want).MatchString(said()) {
		w.Errorf("%v does not say %s: %v\n%s", args, want, err, said())
	}
}

// background starts a program, and returns what it has printed once that is a whole line.
func (w wine) background(args ...string) string {
	command, said := w.command("", args...)
	if err := command.Start(); err != nil {
		w.Fatal(err)
	}
	w.Cleanup(func() { _ = command.Process.Kill(); _ = command.Wait() })
	eventually(w.T, fmt.Sprint(args, " starts"), func() bool { return strings.Contains(said(), "\n") })
	return said()
}

func newWine(t *testing.T) wine {
	gametest.Need(t, "wine")
	mingw := gametest.Need(t, "x86_64-w64-mingw32-gcc")
	w := wine{T: t, folder: t.TempDir()}
	prefix := filepath.Join(w.folder, "prefix")
	w.env = []string{
		"PATH=" + os.Getenv("PATH"), "HOME=" + w.folder, "WINEPREFIX=" + prefix, "WINEDEBUG=-all", "LC_CTYPE=C.UTF-8",
		"WINEDLLOVERRIDES=mscoree,mshtml,winedbg.exe=", "TABULEIRO_LANG=en",
	}
	t.Cleanup(func() {
		for _, flag := range []string{"--kill", "--wait"} {
			stop := exec.Command("wineserver", flag)
			stop.Env = w.env
			_ = stop.Run()
		}
	})
	w.expect("", "", "wineboot", "--init")
	library := prefix + "/drive_c/windows/system32/bcryptprimitives.dll"
	output(t, mingw, "-shared", "-o", library, "testdata/wine/prng.c", "-ladvapi32")
	for name, source := range map[string]string{
		"bot": starterBot, "program": mockProgram, "crash": "testdata/wine/crash.c", "excel": "testdata/wine/excel.c",
	} {
		output(t, mingw, "-o", filepath.Join(w.folder, name+".exe"), source)
	}
	output(t, "env", "GOOS=windows", "go", "build", "-o", w.folder+"/t.exe", "../..")
	return w
}

func TestTheWindowsBuildUnderWine(t *testing.T) {
	w := newWine(t)
	const typed = "d4\r\nd5\r\ngr .\\game.txt\r\nnew\r\nler .\\game.txt\r\nmovs\r\n"
	w.expect("Saved.*01: d4 d5", typed, "t.exe", "rastros")
	w.expect(`"value":"win"`, "", "t.exe", "solve", "rastros:7", "--no-book", "--json")
	w.expect("Failed: 0", "", "t.exe", "check-program", "rastros", "program.exe")

	arena := []string{"t.exe", "arena", "rastros", `file:.\bot`, "crash.exe", "--strict", "--out", "cup"}
	w.expect("--no-sandbox", "", arena...)
	arena = append(arena, "--no-sandbox")
	w.expect(`1 +bot\S* +2 +2 +0 +0 +0 .*`, "", arena...)
	w.expect(`it crashed \(0xc0000005\)`, "", arena...)
	w.background("excel.exe", `cup\standings.csv`)
	w.expect("standings.csv.*close it", "", append(arena, "club", "--update")...)

	serve := func(address, data string) []string {
		return []string{"t.exe", "serve", "--addr", address, "--no-open", "--data", data}
	}
	url, _, _ := strings.Cut(w.background(serve("127.0.0.1:0", "data")...), "\n")
	s := &server{url: url, client: http.DefaultClient}
	if err := s.playOn(s.openTable(t, 1)); err != nil {
		t.Error(err)
	}
	w.expect("has that port", "", serve(url[strings.LastIndex(url, ":"):], "other")...)
	w.expect("in use", "", serve("127.0.0.1:0", "data")...)

	for _, name := range []string{"classroom", "classroom/sqlite", "runner/submission"} {
		output(t, "env", "GOOS=windows", "go", "test", "-c", "-o", w.folder+"/tests.exe", "../"+name)
		// Wine 8 only pretends to make links. It also cannot remove a test's folder, which Go counts as a failure
		// of its own, so the output is read rather than the status.
		command, said := w.command("", w.folder+"/tests.exe", "-test.v", "-test.skip", "Link|AnyOrder")
		command.Dir = "../" + name // where its samples are
		_ = command.Run()
		if !strings.Contains(said(), "=== RUN") || regexp.MustCompile(`_test.go:|panic`).MatchString(said()) {
			t.Error(said())
		}
	}

	w.env = w.env[:len(w.env)-1] // Wine's display language is English, where ours would be Portuguese
	w.expect("Usage", "", "t.exe", "--help")
}
