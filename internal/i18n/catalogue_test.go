package i18n

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/pelletier/go-toml/v2"
)

func TestAFaultyMessageIsRefused(t *testing.T) {
	for table, want := range map[string]string{
		"en = 'Hello'\npt = 'Oi'":                                   "a.b has no text in pt-PT",
		"en = 'Hello'\npt = 'Oi'\npt-PT = 'Olá'\n[a.c]\nen = 'Bye'": "an empty line missing",
	} {
		if _, err := parseMessage("a.b", []byte(table)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gives %v", table, err)
		}
	}
}

var (
	action   = regexp.MustCompile(`{{.*?}}`)
	factName = regexp.MustCompile(`\.(\w+)`)
)

// factsIn lists the facts that a text names, in order and once each.
func factsIn(text string) []string {
	var names []string
	for _, found := range action.FindAllString(text, -1) {
		for _, match := range factName.FindAllStringSubmatch(found, -1) {
			names = append(names, match[1])
		}
	}
	slices.Sort(names)
	return slices.Compact(names)
}

func TestTranslationsUseTheSameFacts(t *testing.T) {
	for id := range catalogue() {
		want := factsIn(message(English, id).Other)
		for _, language := range Languages {
			if got := factsIn(message(language, id).Other); !slices.Equal(got, want) {
				t.Errorf("%s in %s has the facts %v", id, language, got)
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

func TestLocales(t *testing.T) {
	for locale, want := range map[string]Language{
		"": Brazilian, "C": Brazilian, "C.UTF-8": Brazilian, "POSIX": Brazilian,
		"pt": Brazilian, "pt_BR.UTF-8": Brazilian,
		"pt_PT@euro": Portuguese, "pt-AO": Portuguese,
		"en_GB": English, "fr_FR.UTF-8": English,
	} {
		if got := ForLocale(locale); got != want {
			t.Errorf("%q gives %s, want %s", locale, got, want)
		}
	}
}

func TestAFactStaysText(t *testing.T) {
	got := New(English).Text("language.and", "first", "{{.last}}", "last", "}}")
	if want := "{{.last}} and }}"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestOnlyOneIsSingular(t *testing.T) {
	for count, want := range []string{"0 alunos", "1 aluno", "2 alunos"} {
		if got := New(Brazilian).Text("backup.pupils", "count", count); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestEachFileIsTOMLWithTheCataloguesTexts(t *testing.T) {
	read := 0
	for _, path := range catalogueFiles() {
		data, _ := files.ReadFile(path)
		var whole map[string]map[string]map[string]any
		if err := toml.Unmarshal(data, &whole); err != nil {
			t.Fatalf("%s: %v", path, err)
		}
		for topic, messages := range whole {
			for name, texts := range messages {
				read++
				said := message(Portuguese, topic+"."+name)
				want := fmt.Sprint(texts["pt-PT"])
				if len(texts) != len(Languages) || !strings.Contains(want, said.Other) || said.Other == "" {
					t.Errorf("%s.%s has the texts %v, and is read as %v", topic, name, texts, said)
				}
			}
		}
	}
	if read != len(catalogue()) {
		t.Errorf("the files have %d messages, and the catalogue %d", read, len(catalogue()))
	}
}
