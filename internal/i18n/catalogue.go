// Package i18n holds every sentence that Tabuleiro says, in each of its languages.
//
// A file of messages/ covers one topic. Each message is a table, after an empty line, with its
// text in all the languages. A text names its facts as {{.fact}}. One that depends on {{.count}}
// has two forms, "one" and "other". The page fills in a message by the same rules.
package i18n

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"sync"

	"github.com/pelletier/go-toml/v2/unstable"
)

// forms is a message in one language. One is empty unless the text depends on a count.
type forms struct{ One, Other string }

// catalogue holds each message's table by its ID. A table is parsed only when it is said, since parsing
// them all would take longer than most commands. The files are part of the program and tested, so a mistake is a bug.
var catalogue = sync.OnceValue(func() map[string][]byte {
	tables := make(map[string][]byte, 2000)
	for _, path := range catalogueFiles() {
		data, _ := files.ReadFile(path)
		for table := range bytes.SplitSeq(data, []byte("\n\n[")) {
			if bytes.HasPrefix(table, []byte("#")) {
				continue
			}
			id, texts, _ := bytes.Cut(bytes.TrimPrefix(table, []byte("[")), []byte("]"))
			if tables[string(id)] != nil {
				panic(string(id) + " is defined twice")
			}
			tables[string(id)] = texts
		}
	}
	return tables
})

func catalogueFiles() []string {
	paths, _ := fs.Glob(files, "messages/*.toml")
	referees, _ := fs.Glob(files, "messages/referee/*.toml")
	return append(paths, referees...)
}

// message is empty for an ID that no file has.
func message(l Language, id string) forms {
	table := catalogue()[id]
	if table == nil {
		return forms{}
	}
	translations, err := parseMessage(id, table)
	if err != nil {
		panic(err)
	}
	return translations[l]
}

func parseMessage(id string, table []byte) (map[Language]forms, error) {
	texts, err := parseTexts(table)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", id, err)
	}
	translations := map[Language]forms{}
	for _, language := range Languages {
		key := string(language)
		said := forms{Other: texts[key]}
		if said.Other == "" {
			said = forms{One: texts[key+".one"], Other: texts[key+".other"]}
		}
		if said.Other == "" {
			return nil, fmt.Errorf("%s has no text in %s", id, language)
		}
		translations[language] = said
	}
	return translations, nil
}

// parsers are used again, since a new one takes more memory than the message that it reads.
var parsers = sync.Pool{New: func() any { return new(unstable.Parser) }}

// parseTexts returns a table's texts by their dotted keys. The library's decoder would do as well as its
// parser, but is a thirtieth of the static page's download.
func parseTexts(table []byte) (map[string]string, error) {
	texts := map[string]string{}
	parser := parsers.Get().(*unstable.Parser)
	defer parsers.Put(parser)
	parser.Reset(table)
	for parser.NextExpression() {
		line := parser.Expression()
		if line.Kind != unstable.KeyValue {
			return nil, errors.New("there is an empty line missing after it")
		}
		var key [][]byte
		for part := line.Key(); part.Next(); {
			key = append(key, part.Node().Data)
		}
		texts[string(bytes.Join(key, []byte(".")))] = string(line.Value().Data)
	}
	return texts, parser.Error()
}
