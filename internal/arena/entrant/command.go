package entrant

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"tabuleiro/internal/base/fault"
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

var plainWord = regexp.MustCompile(`^[\pL\w@%+=:,./-]+$`)

// Join undoes Split, in a way that a shell reads alike.
func Join(words []string) string {
	quoted := make([]string, len(words))
	for i, word := range words {
		switch {
		case plainWord.MatchString(word):
			quoted[i] = word
		case !strings.ContainsAny(word, "\"$`!") && !strings.Contains(word+`\`, `\\`): // Windows knows these quotes alone
			quoted[i] = `"` + word + `"`
		default:
			quoted[i] = "'" + strings.ReplaceAll(word, "'", `'"'"'`) + "'"
		}
	}
	return strings.Join(quoted, " ")
}

// parseCommand makes the words that name files absolute, and returns the name of the last.
func parseCommand(command string) (words []string, last string, err error) {
	if words, err = Split(command); err != nil || len(words) == 0 {
		return nil, "", ErrCommand
	}
	if program, err := exec.LookPath(words[0]); err == nil && filepath.Base(words[0]) != words[0] {
		words[0] = program // on Windows, with its ".exe"
	}
	last = words[0]
	typed := slices.Clone(words)
	for i, word := range typed {
		paths := []string{word}
		afterFlag := i > 0 && strings.HasPrefix(typed[i-1], "-")
		if afterFlag && !exists(word) { // Java's class path is a list
			paths = filepath.SplitList(word)
		}
		if len(paths) > 0 && !slices.ContainsFunc(paths, func(path string) bool { return !namesFile(path, i, afterFlag) }) {
			for j := range paths {
				paths[j], _ = filepath.Abs(paths[j])
			}
			words[i], last = strings.Join(paths, string(os.PathListSeparator)), paths[0]
		}
	}
	if _, err := exec.LookPath(words[0]); err != nil {
		return nil, "", ErrNoProgram.With("command", fault.Escape(words[0]))
	}
	return words, filepath.Base(last), nil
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
