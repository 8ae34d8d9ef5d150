package program

import (
	"cmp"
	"context"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"time"

	"tabuleiro/internal/arena/bot"
	"tabuleiro/internal/base/fault"
	"tabuleiro/internal/game"
	"tabuleiro/internal/game/record"
	"tabuleiro/internal/runner/process"
)

// The names that are typed after "gr" and "ler". A program may add an ending to them.
const (
	savedName, middleName, givenName = "saida", "meio", "entrada"
	save                             = "gr " + savedName
)

var limits = bot.Limits{Time: 5 * time.Second}

// talk is one run of a program, from its start.
type talk struct {
	process.Result
	// lines were to be typed. Replies has one more than those that were.
	lines []string
	// files has what it wrote, by name.
	files map[string][]byte
	given []byte
}

// examiner tries one program.
type examiner struct {
	Cases
	ctx     context.Context
	command process.Command
	runner  process.Runner
	// prelude is what gets past a first screen or a menu.
	prelude []string
	talks   map[string]*talk
	// saves says that "gr" writes a board that can be read, and so can judge the rest.
	saves  bool
	checks []Check
	// spelling is the path that the program made of savedName. It must look for a file to load likewise.
	spelling string
	// stuck stands for every further run, once those would only take time.
	stuck    *talk
	whyStuck error
	overruns int
	err      error
}

func words(r record.Record, more ...string) []string {
	return append(strings.Fields(game.Join(r.Moves(), " ")), more...)
}

// talk types some lines and then "Q", with a given file at hand.
func (x *examiner) talk(given []byte, lines []string) *talk {
	const mostOverruns = 4
	t := &talk{lines: append(slices.Clone(lines), "Q"), files: map[string][]byte{}, given: given}
	key := fmt.Sprintf("%q %q %q", x.prelude, lines, given)
	if x.talks[key] != nil || x.stuck != nil {
		return cmp.Or(x.talks[key], x.stuck)
	} else if x.err == nil {
		x.err = x.run(t)
	}
	skipped := min(len(x.prelude), max(len(t.Replies)-1, 0))
	t.Replies = append([]string{strings.Join(t.Replies[:min(skipped+1, len(t.Replies))], "")}, t.Replies[min(skipped+1, len(t.Replies)):]...)
	if t.Passed != "" && len(t.Replies) <= len(t.lines) {
		if x.overruns++; x.overruns == mostOverruns {
			x.stuck, x.whyStuck = &talk{Result: process.Result{Transcript: process.Transcript{Replies: []string{""}}}}, errNotTried
		}
	}
	x.talks[key] = t
	return t
}

func (x *examiner) run(t *talk) error {
	folder, err := process.NewFolder()
	if err != nil {
		return err
	}
	defer process.RemoveFolder(folder)
	for _, name := range []string{givenName, givenName + ".txt", cmp.Or(strings.Replace(x.spelling, savedName, givenName, 1), givenName)} {
		if path := filepath.Join(folder, name); t.given != nil {
			err = cmp.Or(err, os.MkdirAll(filepath.Dir(path), 0o700), os.WriteFile(path, t.given, 0o600))
		}
	}
	if err != nil {
		return process.ErrMachine.With("cause", fault.System(err))
	}
	t.Result, err = x.runner.Run(x.ctx, process.Spec{
		Command: x.command, Dir: folder, Script: slices.Concat(x.prelude, t.lines), CPU: limits.Time, Wall: 5 * limits.Time,
		Variables: []string{"TABULEIRO_GAME=" + x.game.Name(), "TERM=dumb", "NO_COLOR=1"},
	})
	const mostFiles, largest = 16, 16 << 10
	_ = filepath.WalkDir(folder, func(path string, entry fs.DirEntry, err error) error {
		if err == nil && entry.Type().IsRegular() && !strings.HasPrefix(entry.Name(), givenName) && len(t.files) < mostFiles {
			t.files[path[len(folder)+1:]] = process.ReadLeft(path, largest)
		}
		return nil
	})
	return err
}

// pathOf returns where a file was written under a name, or "".
func (t *talk) pathOf(name string) string {
	for _, path := range slices.Sorted(maps.Keys(t.files)) {
		if strings.HasPrefix(strings.TrimSpace(filepath.Base(path)), name) {
			return path
		}
	}
	return ""
}

// saved returns that file, or nil.
func (t *talk) saved(name string) []byte { return t.files[t.pathOf(name)] }

// took reports whether the program was still there to be typed so many lines.
func (t *talk) took(lines int) bool { return len(t.Replies) > lines }

var terminalCodes = regexp.MustCompile(`\x1b(\[[0-9;?]*[A-Za-z]|[=>c])|\r`)

// after is what was printed after so many lines had been typed.
func (t *talk) after(lines int) string {
	if !t.took(lines) {
		return ""
	}
	return terminalCodes.ReplaceAllString(t.Replies[lines], "")
}

// stopped says why the program took no more than it did.
func (t *talk) stopped() error {
	switch {
	case t.Passed != "":
		return limits.Exceeded(t.Passed, limits.Time)
	case t.Crash() != "":
		return errCrashed.With("signal", t.Crash())
	}
	return errEnded
}

// transcript has each line where it was typed. Of a long one, it keeps the end.
func (t *talk) transcript() string {
	const longest = 3000
	var text strings.Builder
	for i := range t.Replies {
		if text.WriteString(t.after(i)); t.took(i + 1) {
			text.WriteString("«" + t.lines[i] + "»\n")
		}
	}
	if whole := text.String(); len(whole) > longest {
		_, end, _ := strings.Cut(whole[len(whole)-longest:], "\n")
		return "[...]\n" + end
	}
	return text.String()
}
