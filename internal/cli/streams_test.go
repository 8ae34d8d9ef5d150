//go:build linux

package cli_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"tabuleiro/internal/games"
)

func typing(input string, args ...string) *exec.Cmd {
	command := exec.Command("tabuleiro", args...)
	command.Stdin = strings.NewReader(input)
	command.Env = append(os.Environ(), "TABULEIRO_LANG=en", "GORACE=atexit_sleep_ms=0")
	return command
}

func TestABatchIsReadAsOtherTextIs(t *testing.T) {
	const want = "a1\tdraw\n\tdraw\nb2 b1\twin\n"
	utf16 := "\xff\xfe" + strings.Join(strings.Split("a1\r\n\r\nb2 b1\r\n", ""), "\x00") + "\x00"
	for _, input := range []string{
		"a1\n\nb2 b1", "a1\tx\r\rb2 b1\ty\r", "\ufeffa1\r\r\n\r\r\nb2\u00a0b1\r\r\n\x1a", utf16,
	} {
		if got, err := typing(input, "solve", "velha", "--batch", "--value-only").Output(); string(got) != want {
			t.Errorf("%q gives %q, %v", input, got, err)
		}
	}
}

func TestEveryVerbFailsIfItCannotWrite(t *testing.T) {
	folder := t.TempDir()
	writeFiles(t, folder, map[string]string{"game": "velha\n01: b2 a1", "closed": ""})
	readOnly, _ := os.Open(folder + "/closed")
	defer readOnly.Close()
	reader, unread, _ := os.Pipe()
	reader.Close()
	defer unread.Close()
	for _, line := range []string{
		"", "--help", "--version", "completion bash", "velha", "learn velha --json", "puzzle velha", "review game",
		"solve velha", "solve velha --json", "show game", "arena velha random club", "check-bot velha club",
		"ugi velha", "perft velha 1",
	} {
		var said strings.Builder
		command := typing("ugi\n", strings.Fields(line)...)
		command.Dir, command.Stdout, command.Stderr = folder, readOnly, &said
		_ = command.Run()
		if command.ProcessState.ExitCode() != 1 || !strings.Contains(said.String(), "cannot write the output") {
			t.Errorf("%s ends with %v: %s", line, command.ProcessState, &said)
		}
		command = typing("ugi\n", strings.Fields(line)...)
		command.Dir, command.Stdout = folder, unread
		_ = command.Run()
		if command.ProcessState.ExitCode() != 1 {
			t.Errorf("%s ends with %v at a closed pipe", line, command.ProcessState)
		}
	}
}

func TestAtThePrompt(t *testing.T) {
	folder := t.TempDir()
	const board = ".......2\n........\n........\n...*#...\n...#....\n........\n........\n1.......\n"
	writeFiles(t, folder, map[string]string{"meu jogo (1).txt": board + "\n01: d3 d4"})
	said, err := typing("ler "+folder+`/meu\ jogo\ \(1\).txt`+"\nmovs\nnovo\nf4\nmovs\n", "rastros").Output()
	if !regexp.MustCompile(`(?s)Warning: .*count from 0.*01: d4 d5\n.*01: f4\n`).Match(said) {
		t.Errorf("%v:\n%s", err, said)
	}
}

func TestThePromptReadsAsOtherTextIs(t *testing.T) {
	utf16 := "\xff\xfe" + strings.Join(strings.Split("d4\r\nd5\r\nmovs\r\n", ""), "\x00") + "\x00"
	for _, input := range []string{"\ufeffd4\r\nd5\r\nmovs", "d4\rd5\rmovs\r", utf16} {
		if said, err := typing(input, "rastros").Output(); !strings.Contains(string(said), "01: d4 d5") {
			t.Errorf("%q gives %v:\n%s", input, err, said)
		}
	}
}

func TestTheMenuComesBackWhenTheServerCannotStart(t *testing.T) {
	data := t.TempDir()
	startServer(t, filepath.Join(data, "tabuleiro"))
	command := typing(classroomEntry + "\n0\n")
	command.Env = append(command.Env, "XDG_DATA_HOME="+data)
	said, err := command.Output()
	if err != nil || !regexp.MustCompile(`(?s)(in use|that port).*Classroom`).Match(said) {
		t.Errorf("%v:\n%s", err, said)
	}
}

func TestTheHelpNamesEveryGame(t *testing.T) {
	_, ofGames, _ := strings.Cut(output(t, "tabuleiro", "solve", "--help", "--lang", "en"), "GAME is")
	ofGames, _, _ = strings.Cut(ofGames, "\n\n")
	for _, name := range games.FamilyNames() {
		if !strings.Contains(ofGames, name) {
			t.Errorf("the message verb.games lacks %s", name)
		}
	}
}
