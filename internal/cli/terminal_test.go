//go:build linux

package cli_test

import (
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/creack/pty"
	"golang.org/x/sys/unix"
)

// window is the program on a terminal of 80×24.
type window struct {
	*testing.T
	command       *exec.Cmd
	keyboard, tty *os.File
	settings      unix.Termios
	output        chan string
	unread        string
}

func openWindow(t *testing.T, environment string, args ...string) *window {
	t.Helper()
	keyboard, tty, err := pty.Open()
	if err != nil {
		t.Fatal(err)
	}
	w := &window{T: t, keyboard: keyboard, tty: tty, output: make(chan string, 1000)}
	w.command = exec.CommandContext(t.Context(), "tabuleiro", args...)
	w.check(pty.Setsize(tty, &pty.Winsize{Rows: 24, Cols: 80}))
	w.settings = w.currentSettings()
	w.command.Dir = t.TempDir()
	w.command.Env = []string{"TABULEIRO_LANG=en", "TERM=xterm", environment}
	w.command.Stdin, w.command.Stdout, w.command.Stderr = tty, tty, tty
	w.command.SysProcAttr = &unix.SysProcAttr{Setsid: true, Setctty: true}
	w.check(w.command.Start())
	t.Cleanup(func() { tty.Close(); keyboard.Close() })
	go func() {
		for buffer := make([]byte, 4096); ; {
			n, err := keyboard.Read(buffer)
			if err != nil {
				return
			}
			w.output <- string(buffer[:n])
		}
	}()
	return w
}

func (w *window) check(err error) {
	w.Helper()
	if err != nil {
		w.Fatal(err)
	}
}

func (w *window) currentSettings() unix.Termios {
	settings, err := unix.IoctlGetTermios(int(w.tty.Fd()), unix.TCGETS)
	w.check(err)
	return *settings
}

// await returns the output up to a text.
func (w *window) await(text string) (before string) {
	w.Helper()
	for !strings.Contains(w.unread, text) {
		select {
		case more := <-w.output:
			w.unread += more
		case <-time.After(time.Minute):
			w.Fatalf("no %q in %q", text, w.unread)
		}
	}
	before, w.unread, _ = strings.Cut(w.unread, text)
	return before
}

// answer waits for a prompt, and types keys.
func (w *window) answer(prompt, keys string) (before string) {
	w.Helper()
	before = w.await(prompt)
	_, err := io.WriteString(w.keyboard, keys)
	w.check(err)
	return before
}

func (w *window) awaitCleanExit() {
	w.Helper()
	w.check(w.command.Wait())
	if w.currentSettings() != w.settings {
		w.Error("the terminal's settings were left changed")
	}
}

func TestEditingHistoryAndCompletion(t *testing.T) {
	w := openWindow(t, "", "rastros")
	w.answer("# 01 PL1 (0)> ", "x\x7fd4\r")
	w.answer("# 02 PL2 (1)> ", "mov\te\t\r")
	w.await("01: d4")
	w.answer("# 03 PL2 (1)> ", "\x1b[A\r")
	w.await("01: d4")
	w.answer("# 04 PL2 (1)> ", "\x04")
	w.awaitCleanExit()
}

func TestASignalAtThePromptRestoresTheTerminal(t *testing.T) {
	w := openWindow(t, "", "rastros")
	w.await("(0)> ")
	w.check(w.command.Process.Signal(unix.SIGTERM))
	w.awaitCleanExit()
}

func TestTheLargestBoardFitsTheWindow(t *testing.T) {
	w := openWindow(t, "NO_COLOR=1", "velha:19", "--vs", "human")
	w.answer("by a space: ", "7\r")
	w.await("\x1b[2J")
	screen := w.answer("by a space: ", "Q\r")
	fits := strings.Count(screen, "\n") <= 23
	if !fits || !strings.Contains(screen, "only one number") || strings.Contains(screen, "\x1b") {
		t.Errorf("the screen is:\n%s", screen)
	}
	w.awaitCleanExit()
}

func TestADumbTerminalGetsNoEscapes(t *testing.T) {
	w := openWindow(t, "TERM=dumb", "quarto")
	if screen := w.answer("to give: ", "Q\r"); strings.Contains(screen, "\x1b") {
		t.Errorf("the screen is %q", screen)
	}
	w.awaitCleanExit()
}

func TestAPersonIsAskedBeforeAnythingIsLost(t *testing.T) {
	w := openWindow(t, "", "rastros")
	essay := filepath.Join(w.command.Dir, "essay")
	w.check(os.WriteFile(essay, []byte("My holidays"), 0o600))
	for _, step := range [][2]string{
		{"# 01", "gr essay"}, {"is not a saved game", "n"},
		{"# 02", "d4"}, {"# 03", "gr game"}, {"# 04", "pos 0"}, {"# 05", "gr game"}, {"moves that would be lost", "n"},
		{"# 06", "f5"}, {"# 07", "ler game"}, {"is not saved", "y"},
		{"# 08", "movs"},
	} {
		w.answer(step[0], step[1]+"\r")
	}
	w.await("01: d4")
	w.answer("# 09", "Q\r")
	w.awaitCleanExit()
	if data, _ := os.ReadFile(essay); string(data) != "My holidays" {
		t.Errorf("the essay became %q", data)
	}
}

func TestAnEnormousLineIsRefused(t *testing.T) {
	command := exec.Command("tabuleiro", "rastros", "--lang", "en")
	command.Stdin = strings.NewReader(strings.Repeat("d", 10<<20) + "\nd4\n")
	out, err := command.Output()
	if err != nil || !strings.Contains(string(out), "too long") || !strings.Contains(string(out), "# 03 PL2 (1)> ") {
		t.Errorf("%v: %s", err, out)
	}
}
