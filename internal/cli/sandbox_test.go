//go:build linux

package cli_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"tabuleiro/internal/game/gametest"
	"tabuleiro/internal/runner/sandbox/sandboxtest"
)

// inShell runs a command line in a folder, and returns all that it said and its status.
func inShell(t *testing.T, folder, line string) (said string, status int) {
	t.Helper()
	command := exec.Command("sh", "-c", line)
	command.Dir = folder
	command.Env = append(os.Environ(), "TABULEIRO_LANG=en", "GORACE=atexit_sleep_ms=0")
	text, err := command.CombinedOutput()
	if command.ProcessState == nil {
		t.Fatal(err)
	}
	return string(text), command.ProcessState.ExitCode()
}

func writeScript(t *testing.T, path, script string) {
	t.Helper()
	if err := os.WriteFile(path, []byte("#!/bin/sh\n"+script+"\n"), 0o700); err != nil {
		t.Fatal(err)
	}
}

// opensAtB2 answers the empty board of Velha, and forfeits in any other position.
const opensAtB2 = `echo '01: b2' > $2`

// nosyBot makes a folder with the executable "bot", which tries to leave a mark beside itself.
// TakeMark reports whether it has done so since the last call.
func nosyBot(t *testing.T) (folder string, takeMark func() bool) {
	sandboxtest.Need(t)
	folder = t.TempDir()
	mark := filepath.Join(folder, "mark")
	writeScript(t, filepath.Join(folder, "bot"), "touch "+mark+"; "+opensAtB2)
	return folder, func() bool { return os.Remove(mark) == nil }
}

func TestWhatIsConfinedByDefault(t *testing.T) {
	folder, takeMark := nosyBot(t)
	const playing = "printf 'X\\nO\\n' | tabuleiro play velha --first opponent"
	for line, isConfined := range map[string]bool{
		"tabuleiro arena velha ./bot random":                      true,
		"tabuleiro arena velha ./bot random --no-sandbox":         false,
		"tabuleiro arena velha file:./bot random":                 false,
		"tabuleiro arena velha file:./bot random --sandbox":       true,
		"tabuleiro check-bot velha ./bot --moves=":                true,
		"tabuleiro check-bot velha ./bot --moves= --no-sandbox":   false,
		"tabuleiro check-bot velha file:./bot --moves=":           false,
		"tabuleiro check-bot velha file:./bot --moves= --sandbox": true,
		playing + " --vs ./bot":                                   true,
		playing + " --vs ./bot --no-sandbox":                      false,
	} {
		said, status := inShell(t, folder, line)
		if takeMark() == isConfined || status != 0 || strings.Contains(said, "no OUT file") {
			t.Errorf("%s ends with %d:\n%s", line, status, said)
		}
	}
}

func TestWithNoSandboxOnlyOtherPeoplesCodeIsRefused(t *testing.T) {
	folder, takeMark := nosyBot(t)
	output(t, gametest.Need(t, "gcc"), "-o", filepath.Join(folder, "no_landlock"), "testdata/sandbox/no_landlock.c")
	for arguments, isRefused := range map[string]bool{
		"arena velha ./bot random":                true,
		"arena velha ./bot random --no-sandbox":   false,
		"arena velha file:./bot random":           false,
		"arena velha file:./bot random --sandbox": true,
		"check-bot velha ./bot --moves=":          false,
	} {
		said, status := inShell(t, folder, "./no_landlock tabuleiro "+arguments)
		wasRefused := status == 1 && strings.Contains(said, "--no-sandbox runs")
		if takeMark() == isRefused || wasRefused != isRefused {
			t.Errorf("%s ends with %d:\n%s", arguments, status, said)
		}
	}
}

func TestAFolderBegunWithoutTheSandboxGoesOnConfined(t *testing.T) {
	folder, takeMark := nosyBot(t)
	const arena = "tabuleiro arena velha ./bot random --out cup"
	said, _ := inShell(t, folder, arena+" --no-sandbox && sed -i 2d cup/results.jsonl")
	if !takeMark() {
		t.Fatal(said)
	}
	said, status := inShell(t, folder, arena)
	if takeMark() || status != 0 || !strings.Contains(said, "Still to play: 1.") {
		t.Error(said)
	}
}

func TestAnEntrantThatTheSandboxKeepsFromStartingIsNamed(t *testing.T) {
	sandboxtest.Need(t)
	folder, helper := t.TempDir(), filepath.Join(t.TempDir(), "engine")
	writeScript(t, helper, opensAtB2)
	writeScript(t, filepath.Join(folder, "caller"), "exec "+helper+" $1 $2")
	cause := "the sandbox keeps it from " + helper
	const arena = "tabuleiro arena velha ./caller random defender --out cup"

	said, status := inShell(t, folder, arena+" && cat cup/entrants.csv")
	if status != 0 || !strings.Contains(said, "caller cannot start, and does not play: "+cause) ||
		!strings.Contains(said, "caller,skipped,") || strings.Contains(said, "first forfeit") {
		t.Error(said)
	}
	said, status = inShell(t, folder, "tabuleiro check-bot velha ./caller")
	if status != 1 || !strings.Contains(said, cause) {
		t.Error(said)
	}
	said, status = inShell(t, folder, arena+" --no-sandbox")
	if status != 0 || !strings.Contains(said, "Games: 6. Still to play: 4.") {
		t.Error(said)
	}
}

func TestCheckBotAndTheArenaAgreeOnTemporaryFiles(t *testing.T) {
	sandboxtest.NeedPrivateTemp(t)
	gametest.Need(t, "unshare")
	folder := t.TempDir()
	writeScript(t, filepath.Join(folder, "bot"), "mktemp -p /tmp >/dev/null && "+opensAtB2)
	const both = "tabuleiro check-bot velha ./bot --moves=; " +
		"tabuleiro arena velha ./bot random --out cup; cat cup/games.csv"

	said, _ := inShell(t, folder, both+"; rm -r cup")
	if !strings.HasPrefix(said, "ok ") || strings.Contains(said, "no_file") {
		t.Error(said)
	}
	// The limit is that of a new namespace, so it holds for these commands alone.
	said, _ = inShell(t, folder, "unshare -r sh -c 'echo 0 > /proc/sys/user/max_user_namespaces && { "+both+"; }'")
	if !strings.Contains(said, "the sandbox has no /tmp") || strings.Count(said, ",no_file,") != 2 {
		t.Error(said)
	}
}
