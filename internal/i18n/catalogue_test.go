package i18n

import (
	"reflect"
	"regexp"
	"slices"
	"testing"

	"github.com/pelletier/go-toml/v2"
)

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

func TestEachMessageIsReadAsADecoderOfItsWholeFileReadsIt(t *testing.T) {
	defined := 0
	for _, path := range catalogueFiles() {
		data, _ := files.ReadFile(path)
		var topics map[string]map[string]map[Language]any
		if err := toml.Unmarshal(data, &topics); err != nil {
			t.Fatalf("%s: %v", path, err)
		}
		for topic, messages := range topics {
			for name, texts := range messages {
				defined++
				checkTexts(t, topic+"."+name, texts)
			}
		}
	}
	if defined != len(catalogue()) {
		t.Errorf("the files define %d messages, and the catalogue has %d", defined, len(catalogue()))
	}
}

func checkTexts(t *testing.T, id string, texts map[Language]any) {
	read := map[Language]any{}
	for _, language := range Languages {
		said := message(language, id)
		read[language] = said.Other
		if said.One != "" {
			read[language] = map[string]any{"one": said.One, "other": said.Other}
		}
		if said.Other == "" {
			t.Errorf("%s has no text in %s; is there an empty line before it?", id, language)
		}
	}
	if !reflect.DeepEqual(read, texts) {
		t.Errorf("%s is read as %v, and is %v", id, read, texts)
	}
}
