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

func TestAFaultyMessageIsRefused(t *testing.T) {
	for table, want := range map[string]string{
		"en = 'Hello'\npt = 'Oi'":                                   "a.b has no text in pt-PT",
		"en = 'Hello'\npt = 'Oi'\npt-PT = 'Olá'\n[a.c]\nen = 'Bye'": "an empty line missing",
	} {
		if _, err := parseMessage("a.b", table); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gives %v", table, err)
		}
	}
}

func TestTranslationsUseTheSameFacts(t *testing.T) {
	facts := func(text string) []string {
		return slices.Compact(slices.Sorted(slices.Values(regexp.MustCompile(`{{.*?}}`).FindAllString(text, -1))))
	}
	for id := range catalogue() {
		english := message(English, id)
		for _, language := range Languages {
			if text := message(language, id).Other; !slices.Equal(facts(text), facts(english.Other)) {
				t.Errorf("%s in %s has the facts %v", id, language, facts(text))
			}
		}
	}
}

func TestEuropeanPortugueseHasNoBrazilianWords(t *testing.T) {
	brazilian := regexp.MustCompile(`(?i)\b(arquivos?|usuário|você|tela|salvar|jogo da velha|digite|celular)($|\PL)`)
	for id := range catalogue() {
		if word := brazilian.FindString(message(Portuguese, id).Other); word != "" {
			t.Errorf("%s says %q", id, word)
		}
	}
}

// composed matches the IDs that the code puts together from a name.
var composed = regexp.MustCompile(`^(trait|level|clue|why|grade|value|forfeit|lesson|mark)\.|\.(title|about|how_to_move)$`)

func TestTheCodeAndTheCataloguesNameTheSameMessages(t *testing.T) {
	known, topics := catalogue(), map[string]bool{}
	for id := range known {
		topic, _, _ := strings.Cut(id, ".")
		topics[topic] = true
	}
	used := map[string]bool{}
	for name, source := range sources(t) {
		for _, match := range regexp.MustCompile(`(Code = |Text\(|say\()?"(([a-z]+)\.[a-z_]*[a-z0-9])"`).FindAllStringSubmatch(source, -1) {
			id := match[2]
			used[id] = true
			isFile := slices.Contains([]string{".txt", ".csv", ".json", ".jsonl", ".html", ".js", ".css", ".db", ".bin", ".book", ".zip"}, path.Ext(id))
			if known[id] == nil && !isFile && (match[1] != "" || topics[match[3]]) {
				t.Errorf("%s uses %s, which no catalogue has", name, id)
			}
		}
	}
	for id := range known {
		if !used[id] && !composed.MatchString(id) {
			t.Errorf("nothing uses %s", id)
		}
	}
}

func sources(t *testing.T) map[string]string {
	t.Helper()
	tree, texts := os.DirFS(".."), map[string]string{}
	err := fs.WalkDir(tree, ".", func(name string, _ fs.DirEntry, err error) error {
		if err != nil || !slices.Contains([]string{".go", ".js", ".html"}, path.Ext(name)) || strings.HasSuffix(name, "_test.go") {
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

func TestLocales(t *testing.T) {
	for locale, want := range map[string]Language{
		"": Brazilian, "C": Brazilian, "C.UTF-8": Brazilian, "POSIX": Brazilian, "pt": Brazilian, "pt_BR.UTF-8": Brazilian,
		"pt_PT@euro": Portuguese, "pt-AO": Portuguese, "en_GB": English, "fr_FR.UTF-8": English,
	} {
		if got := ForLocale(locale); got != want {
			t.Errorf("%q gives %s, want %s", locale, got, want)
		}
	}
}
