// Package i18n holds every sentence that Tabuleiro says, in each of its languages.
//
// A file of messages/ covers one topic, and gives each message in all the languages
// together. A text names its facts as {{.fact}}. One that depends on {{.count}} is a table
// of plural forms, "one" and "other".
package i18n

import (
	"embed"
	"fmt"
	"io/fs"
	"sync"

	goi18n "github.com/nicksnyder/go-i18n/v2/i18n"
	"github.com/pelletier/go-toml/v2"
)

//go:embed messages/*.toml
var files embed.FS

// catalogues holds each language's messages by ID. The files are part of the program and
// tested, so a mistake in one is a bug.
var catalogues = sync.OnceValue(func() map[Language]map[string]*goi18n.Message {
	all, err := readCatalogues(files)
	if err != nil {
		panic(err)
	}
	return all
})

func readCatalogues(files fs.FS) (map[Language]map[string]*goi18n.Message, error) {
	all := map[Language]map[string]*goi18n.Message{}
	for _, language := range Languages {
		all[language] = map[string]*goi18n.Message{}
	}
	paths, _ := fs.Glob(files, "messages/*.toml")
	for _, path := range paths {
		data, err := fs.ReadFile(files, path)
		if err != nil {
			return nil, err
		}
		var topics map[string]map[string]map[string]any
		if err := toml.Unmarshal(data, &topics); err != nil {
			return nil, fmt.Errorf("%s: %w", path, err)
		}
		for topic, messages := range topics {
			for name, texts := range messages {
				if err := addMessage(all, topic+"."+name, texts); err != nil {
					return nil, fmt.Errorf("%s: %w", path, err)
				}
			}
		}
	}
	return all, nil
}

func addMessage(all map[Language]map[string]*goi18n.Message, id string, texts map[string]any) error {
	for _, language := range Languages {
		message, err := goi18n.NewMessage(texts[string(language)])
		if err != nil || message.Other == "" {
			return fmt.Errorf("%s has no text in %s", id, language)
		}
		if all[language][id] != nil {
			return fmt.Errorf("%s is defined twice", id)
		}
		message.ID = id
		all[language][id] = message
	}
	return nil
}
