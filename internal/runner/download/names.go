package download

import (
	"fmt"
	"regexp"
	"strings"

	"golang.org/x/text/unicode/norm"
)

const longestName = 64

var unfitRun = regexp.MustCompile(`[^\pL\d._-]+`)

// Tidy makes any text fit to name a work, and so a file.
func Tidy(text string) string {
	name := cut(fit(text), longestName)
	if strings.Trim(name, ".") == "" {
		return "bot"
	}
	return name
}

func fit(text string) string { return unfitRun.ReplaceAllString(norm.NFC.String(text), "_") }

func cut(text string, most int) string {
	letters := []rune(text)
	return string(letters[:min(len(letters), most)])
}

// Unique numbers a name that is taken, and takes it. Names become parts of file names, and some
// systems do not tell those apart by case.
func Unique(wanted string, taken map[string]bool) (name string, renamed bool) {
	name = wanted
	for n := 2; taken[strings.ToLower(name)]; n++ {
		name = fmt.Sprint(wanted, "-", n)
	}
	taken[strings.ToLower(name)] = true
	return name, name != wanted
}

// KeepNames gives the works the names that a folder of results already knows them by.
func (c *Class) KeepNames(isKnown func(name string) bool) {}
