package i18n

import (
	"io/fs"
	"os"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// caller is a place in the code that says a message.
type caller struct {
	// file is its path in internal/.
	file string
	line int
	// ids are the messages that it may say. A star stands for a part that is known only at run time.
	ids   []string
	facts []string
	// onPage says that JavaScript fills the message in.
	onPage bool
}

func TestEveryMessageRendersWithTheFactsOfItsCallers(t *testing.T) {
	texts := sources(t)
	callers := goCallers(t)
	for name, source := range texts {
		switch path.Ext(name) {
		case ".js":
			callers = append(callers, scriptCallers(name, source)...)
		case ".html":
			callers = append(callers, templateCallers(name, source)...)
		}
	}
	written, checked := writtenIDs(texts), map[string]bool{}
	for _, c := range callers {
		for _, id := range c.messages(written) {
			checked[id] = true
			for _, problem := range c.problems(id) {
				t.Errorf("%s:%d: %s %s", c.file, c.line, id, problem)
			}
		}
	}
	for id := range catalogue() {
		suits := func(c caller) bool { return c.mightSay(id, texts) && len(c.problems(id)) == 0 }
		withNoFacts := caller{}.problems(id)
		if !checked[id] && len(withNoFacts) > 0 && !slices.ContainsFunc(callers, suits) {
			t.Errorf("no call that was found suits %s, which %s", id, withNoFacts[0])
		}
	}
}

func TestACallerThatMisspellsAFactIsFound(t *testing.T) {
	script := `say(won ? "player.numbered" : "language.and", { number: f(a, "),"), frist, last })`
	c := scriptCallers("sample.js", script)[0]
	if problems := c.problems(c.ids[0]); len(problems) > 0 {
		t.Errorf("%s %v", c.ids[0], problems)
	}
	if problems := c.problems(c.ids[1]); !slices.Contains(problems, `is not given "first"`) {
		t.Errorf("%s %v", c.ids[1], problems)
	}
}

// messages lists the messages that the caller may say. A star matches only those that no code names in full.
func (c caller) messages(written map[string]bool) []string {
	var ids []string
	for _, pattern := range c.ids {
		if catalogue()[pattern] != nil {
			ids = append(ids, pattern)
		}
		if !strings.Contains(pattern, "*") {
			continue
		}
		for id := range catalogue() {
			if !written[id] && matches(pattern, id) {
				ids = append(ids, id)
			}
		}
	}
	slices.Sort(ids)
	return slices.Compact(ids)
}

// mightSay is for a message whose ID could not be followed to a call. That call is taken to have a star that
// matches, or else no known ID and to be in a file that names the message.
func (c caller) mightSay(id string, sources map[string]string) bool {
	if len(c.ids) == 0 {
		return strings.Contains(sources[c.file], `"`+id+`"`)
	}
	return slices.ContainsFunc(c.ids, func(pattern string) bool { return matches(pattern, id) })
}

func matches(pattern, id string) bool {
	matched, _ := path.Match(pattern, id) // a string that is no pattern matches nothing
	return matched && strings.Contains(pattern, ".")
}

// problems says what goes wrong when the caller says a message, in any language and either plural form.
func (c caller) problems(id string) []string {
	var problems []string
	for _, language := range Languages {
		said := message(language, id)
		needed := factsIn(said.One + said.Other)
		if said.One != "" {
			needed = append(needed, "count")
		}
		for _, name := range needed {
			if !slices.Contains(c.facts, name) {
				problems = append(problems, `is not given "`+name+`"`)
			}
		}
		if !renders(language, id, needed) {
			problems = append(problems, "does not render in "+string(language))
		}
		if c.onPage && !pageCanSay(id) {
			problems = append(problems, "is not a message that the page can say")
		}
	}
	slices.Sort(problems)
	return slices.Compact(problems)
}

// pageCanSay knows that the arena's report brings its own messages.
func pageCanSay(id string) bool { return OnPage(id) || strings.HasPrefix(id, "report.") }

func renders(language Language, id string, names []string) bool {
	printer := New(language)
	for _, value := range []int{1, 2} {
		var facts []any
		for _, name := range names {
			facts = append(facts, name, value)
		}
		text := printer.Text(id, facts...)
		if text == id || strings.Contains(text, "{{") || strings.Contains(text, "}}") {
			return false
		}
	}
	return true
}

var (
	// idLiteral matches a string that looks like an ID, and what comes before it if that shows it to be one.
	idLiteral = regexp.MustCompile(`(Code = |\.Text\(|\.Say\(|\bsay[( ])?"(([a-z]+)\.[a-z_]*[a-z0-9])"`)
	fileName  = regexp.MustCompile(`\.(txt|csv|jsonl?|html|js|css|db|bin|book|zip|toml|xlsx|xml|md|log|c)$`)
	// composed matches the IDs that the code puts together from a name.
	composed = regexp.MustCompile(
		`^(trait|level|clue|why|grade|value|forfeit|lesson|mark)\.|^check\.(drill|found|missed)_|` +
			`^solve\.(win|draw|loss|unknown)$|` +
			`^assignment\.(prompt|prompt_basics|hackathon|two_players)$|\.(title|about|how_to_move)$`)
)

func TestTheCodeAndTheCataloguesNameTheSameMessages(t *testing.T) {
	known, topics := catalogue(), map[string]bool{}
	for id := range known {
		topic, _, _ := strings.Cut(id, ".")
		topics[topic] = true
	}
	texts := sources(t)
	for name, source := range texts {
		for _, match := range idLiteral.FindAllStringSubmatch(source, -1) {
			isSaid, id, topic := match[1] != "", match[2], match[3]
			if known[id] == nil && !fileName.MatchString(id) && (isSaid || topics[topic]) {
				t.Errorf("%s uses %s, which no catalogue has", name, id)
			}
		}
	}
	written := writtenIDs(texts)
	for id := range known {
		if !written[id] && !composed.MatchString(id) {
			t.Errorf("nothing uses %s", id)
		}
	}
}

func writtenIDs(sources map[string]string) map[string]bool {
	written := map[string]bool{}
	for _, source := range sources {
		for _, match := range idLiteral.FindAllStringSubmatch(source, -1) {
			written[match[2]] = true
		}
	}
	return written
}

var (
	sourceFile = regexp.MustCompile(`\.(go|js|html)$`)
	testFile   = regexp.MustCompile(`_test\.go$|\.test\.js$|/testdata/`)
)

// sources reads the product's Go, JavaScript and HTML, by their paths in internal/.
func sources(t *testing.T) map[string]string {
	t.Helper()
	tree, texts := os.DirFS(".."), map[string]string{}
	err := fs.WalkDir(tree, ".", func(name string, _ fs.DirEntry, err error) error {
		if err != nil || !sourceFile.MatchString(name) || testFile.MatchString(name) {
			return err
		}
		data, err := fs.ReadFile(tree, name)
		texts[name] = string(data)
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return texts
}
