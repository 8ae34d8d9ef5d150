// Package i18n holds every sentence that Tabuleiro says, in each of its languages.
//
// A file of messages/ covers one topic. Each message is a table, after an empty line, with its
// text in all the languages. A text names its facts as {{.fact}}. One that depends on {{.count}}
// has two plural forms, "one" and "other".
package i18n

import (
	"fmt"
	"io/fs"
	"strings"
	"sync"

	goi18n "github.com/nicksnyder/go-i18n/v2/i18n"
	"github.com/pelletier/go-toml/v2"
)

// translations is one message in each language.
type translations map[Language]*goi18n.Message

// catalogue holds the messages by ID. Each is parsed when it is first said, since a phone takes
// a second to parse them all. The files are part of the program and tested, so a mistake is a bug.
var catalogue = sync.OnceValue(func() map[string]func() translations {
	all := map[string]func() translations{}
	paths, _ := fs.Glob(files, "messages/*.toml")
	referees, _ := fs.Glob(files, "messages/referee/*.toml")
	for _, path := range append(paths, referees...) {
		data, _ := files.ReadFile(path)
		for _, table := range strings.Split("\n\n"+string(data), "\n\n[")[1:] {
			id, texts, _ := strings.Cut(table, "]")
			if all[id] != nil {
				panic(id + " is defined twice")
			}
			all[id] = sync.OnceValue(func() translations {
				parsed, err := parseMessage(id, texts)
				if err != nil {
					panic(err)
				}
				return parsed
			})
		}
	}
	return all
})

// message returns nil for an ID that no file has.
func message(l Language, id string) *goi18n.Message {
	if parsed := catalogue()[id]; parsed != nil {
		return parsed()[l]
	}
	return nil
}

func parseMessage(id, table string) (translations, error) {
	var texts map[string]any
	if err := toml.Unmarshal([]byte(table), &texts); err != nil {
		return nil, fmt.Errorf("%s: %w", id, err)
	}
	parsed := translations{}
	for _, language := range Languages {
		text, err := goi18n.NewMessage(texts[string(language)])
		if err != nil || text.Other == "" {
			return nil, fmt.Errorf("%s has no text in %s", id, language)
		}
		text.ID = id
		parsed[language] = text
	}
	if len(texts) > len(parsed) {
		return nil, fmt.Errorf("%s has more than its texts; is an empty line missing after it?", id)
	}
	return parsed, nil
}
