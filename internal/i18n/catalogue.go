// Package i18n holds every sentence that Tabuleiro says, in each of its languages.
//
// A file of messages/ covers one topic. Each message is a table, after an empty line, with its
// text in all the languages. A text names its facts as {{.fact}}. One that depends on {{.count}}
// has two forms, "one" and "other". The page fills in a message by the same rules.
package i18n

import (
	"bytes"
	"io/fs"
	"sync"

	"github.com/pelletier/go-toml/v2/unstable"
)

// forms is a message in one language. One is empty unless the text depends on a count.
type forms struct{ One, Other string }

// catalogue holds each message's table by its ID. A table is parsed only when it is said, since parsing
// them all would take longer than most commands. A test checks that the files are sound.
var catalogue = sync.OnceValue(func() map[string][]byte {
	tables := make(map[string][]byte, 2000)
	for _, path := range catalogueFiles() {
		data, _ := files.ReadFile(path)
		for table := range bytes.SplitSeq(data, []byte("\n\n[")) {
			if bytes.HasPrefix(table, []byte("#")) {
				continue
			}
			id, texts, _ := bytes.Cut(bytes.TrimPrefix(table, []byte("[")), []byte("]"))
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

// message is empty for an ID that no file has. It uses the library's parser, since its decoder would be a
// thirtieth of the static page's download.
func message(l Language, id string) forms {
	parser := parsers.Get().(*unstable.Parser)
	defer parsers.Put(parser)
	parser.Reset(catalogue()[id])
	var said forms
	for parser.NextExpression() {
		line := parser.Expression()
		key := line.Key()
		key.Next()
		if string(key.Node().Data) != string(l) {
			continue
		}
		hasForm := key.Next()
		if hasForm && string(key.Node().Data) == "one" {
			said.One = string(line.Value().Data)
		} else {
			said.Other = string(line.Value().Data)
		}
	}
	return said
}

// parsers are used again, since a new one takes more memory than the message that it reads.
var parsers = sync.Pool{New: func() any { return new(unstable.Parser) }}
