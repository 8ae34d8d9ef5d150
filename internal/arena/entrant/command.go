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
	last = words[0]
	for i, word := range slices.Clone(words) {
		// A folder counts only if it is spelt as a path, or "quarto" could turn into one.
		if info, err := os.Stat(word); err == nil && (!info.IsDir() || i > 0 && strings.ContainsAny(word, `./\`)) {
			words[i], _ = filepath.Abs(word)
			last = words[i]
		}
	}
	if _, err := exec.LookPath(words[0]); err != nil {
		return nil, "", ErrNoProgram.With("command", fault.Escape(words[0]))
	}
	return words, filepath.Base(last), nil
}
