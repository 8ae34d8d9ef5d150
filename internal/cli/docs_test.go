//go:build linux

package cli_test

import (
	"bufio"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"tabuleiro/internal/game/gametest"
	"tabuleiro/internal/runner/sandbox"
)

func manual(t *testing.T) map[string]string {
	pages := map[string]string{}
	for _, pattern := range []string{"../../README*.md", "../../docs/*.md"} {
		paths, _ := filepath.Glob(pattern)
		for _, path := range paths {
			text, _ := os.ReadFile(path)
			pages[path] = string(text)
		}
	}
	if len(pages) < 10 {
		t.Fatal("the manual is missing")
	}
	return pages
}

var (
	shellBlock  = regexp.MustCompile("(?s)```sh\n(.*?)```")
	commandLine = regexp.MustCompile(`(?m)^ *(tabuleiro( [^#\n]*)?)`)
	// slowCommand compiles or searches for seconds, so it is left to the long run.
	slowCommand = regexp.MustCompile(`review|--proof|tabuleiro (mark|arena|check-)`)
)

// manualsFiles makes the files that the manual's commands name, in the folder $0 and from the examples in $1.
const manualsFiles = `cd "$0"
cp -r "$1" .
mkdir submissions
cp -r examples/c submissions/a
cp -r examples/c submissions/b
cp -r submissions downloads
printf 'quarto\nblsf a1 tdce b2 bdcf c4 tlse d1 blce a3 tdsf\n' > moves
tabuleiro show moves > game.txt`

// TestTheCommandsInTheManualRun runs each "tabuleiro" line of a page's sh blocks, in order.
func TestTheCommandsInTheManualRun(t *testing.T) {
	gametest.Need(t, "gcc")
	gametest.Need(t, "python3")
	examples, _ := filepath.Abs("../../examples")
	tried := map[string]bool{"": true}
	for path, text := range manual(t) {
		lines := commandsIn(text)
		all := strings.Join(lines, "\n")
		if tried[all] { // as a translation's often are
			continue
		}
		tried[all] = true
		t.Run(filepath.Base(path), func(t *testing.T) {
			t.Parallel()
			folder := t.TempDir()
			output(t, "sh", "-ec", manualsFiles, folder, examples)
			for _, line := range lines {
				runLine(t, folder, line)
			}
		})
	}
}

func commandsIn(page string) (lines []string) {
	for _, block := range shellBlock.FindAllStringSubmatch(page, -1) {
		for _, line := range commandLine.FindAllStringSubmatch(block[1], -1) {
			if !slowCommand.MatchString(line[1]) || gametest.Sized(false, true) {
				lines = append(lines, strings.TrimSpace(line[1]))
			}
		}
	}
	return lines
}

func runLine(t *testing.T, folder, line string) {
	serves := strings.Contains(line, " serve")
	if serves {
		line += " --addr 127.0.0.1:0 --no-open --data data"
	}
	if _, err := sandbox.Check(); err != nil && strings.Contains(line, " mark ") {
		line += " --no-sandbox"
	}
	var complaints strings.Builder
	command := exec.Command("sh", "-c", "exec "+line)
	command.Dir, command.Stderr, command.Env = folder, &complaints, append(os.Environ(), "GORACE=atexit_sleep_ms=0")
	out, _ := command.StdoutPipe()
	if err := command.Start(); err != nil {
		t.Fatal(err)
	}
	for lines := bufio.NewScanner(out); lines.Scan(); serves = false {
		if serves {
			_ = command.Process.Signal(os.Interrupt)
		}
	}
	if err := command.Wait(); err != nil {
		t.Errorf("%s: %v\n%s", line, err, &complaints)
	}
}

func TestTheManualsLinksLeadSomewhere(t *testing.T) {
	for path, text := range manual(t) {
		for _, link := range regexp.MustCompile(`\]\(([^):#]+)(#[^)]*)?\)`).FindAllStringSubmatch(text, -1) {
			target, err := os.ReadFile(filepath.Join(filepath.Dir(path), link[1]))
			heading := "# " + strings.ReplaceAll(strings.TrimPrefix(link[2], "#"), "-", " ")
			page := strings.ToLower(strings.ReplaceAll(string(target), "'", "")) // an anchor has no apostrophes
			if err != nil || link[2] != "" && !strings.Contains(page, heading+"\n") {
				t.Errorf("%s links to %s%s", path, link[1], link[2])
			}
		}
	}
}
