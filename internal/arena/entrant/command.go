package entrant

import (
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"unicode"

	"tabuleiro/internal/base/fault"
	"tabuleiro/internal/base/lazy"
	"tabuleiro/internal/base/lists"
	"tabuleiro/internal/engine"
	"tabuleiro/internal/games"
)

// Split cuts a command at spaces. Quotes group, and a backslash is itself, as Windows needs.
func Split(command string) (words []string, err error) {
	var word []rune
	var quote rune
	for _, c := range command + " " {
		switch {
		case quote != 0 && c == quote:
			quote = 0
		case quote == 0 && (c == '"' || c == '\''):
			quote, word = c, append([]rune{}, word...)
		case quote != 0 || !unicode.IsSpace(c):
			word = append(word, c)
		case word != nil:
			words, word = append(words, string(word)), nil
		}
	}
	if quote != 0 {
		return nil, ErrCommand
	}
	return words, nil
}

var plainWord = lazy.Regexp(`^[\pL\w@%+=:,./-]+$`)

// Join undoes Split, in a way that a shell reads alike.
func Join(words []string) string { return strings.Join(lists.Map(words, quoted), " ") }

func quoted(word string) string {
	switch {
	case plainWord().MatchString(word):
		return word
	case !strings.ContainsAny(word, "\"$`!") && !strings.Contains(word+`\`, `\\`):
		// Double quotes are the only ones that Windows knows, so they are used where a shell leaves the word alone.
		return `"` + word + `"`
	}
	return "'" + strings.ReplaceAll(word, "'", `'"'"'`) + "'"
}

// parseCommand makes the words that name files absolute, and returns the name of the last.
func parseCommand(command string) (words []string, last string, err error) {
	typed, err := Split(command)
	if err != nil || len(typed) == 0 {
		return nil, "", ErrCommand
	}
	if program, err := exec.LookPath(typed[0]); err == nil && filepath.Base(typed[0]) != typed[0] {
		typed[0] = program // on Windows, with its ".exe"
	}
	words, last = slices.Clone(typed), typed[0]
	for place := range typed {
		if paths := filesNamed(typed, place); paths != nil {
			words[place] = strings.Join(paths, string(os.PathListSeparator))
			last = paths[0]
		}
	}
	if _, err := exec.LookPath(words[0]); err != nil {
		return nil, "", ErrNoProgram.With("command", fault.Escape(words[0]))
	}
	return words, filepath.Base(last), nil
}

// filesNamed returns the absolute paths that a word of a command stands for, if it stands for any.
func filesNamed(words []string, place int) (paths []string) {
	names := []string{words[place]}
	afterFlag := place > 0 && strings.HasPrefix(words[place-1], "-")
	if afterFlag && !exists(words[place]) { // Java's class path is a list
		names = filepath.SplitList(words[place])
	}
	for _, name := range names {
		if !namesFile(name, place, afterFlag) {
			return nil
		}
		path, _ := filepath.Abs(name)
		paths = append(paths, path)
	}
	return paths
}

// namesFile is true of a folder only if it is spelt as a path or follows a flag, and is no word of
// Tabuleiro's. Otherwise a folder called "quarto" would change what a command means.
func namesFile(word string, place int, afterFlag bool) bool {
	info, err := os.Stat(word)
	if err != nil || !info.IsDir() {
		return err == nil
	}
	_, noGame := games.Parse(word)
	_, noLevel := engine.ParseLevel(word)
	return place > 0 && (strings.ContainsAny(word, `./\`) || afterFlag && noGame != nil && noLevel != nil)
}
