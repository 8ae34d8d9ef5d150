package api

import (
	"context"

	"tabuleiro/internal/coach"
	"tabuleiro/internal/engine"
	"tabuleiro/internal/games"
	"tabuleiro/internal/i18n"
)

// Start is what the page needs before it can draw anything.
type Start struct {
	Language  i18n.Language `json:"language"`
	Languages []Option      `json:"languages"`
	// Messages has each text of the page's, or its singular and plural.
	Messages map[string][]string `json:"messages"`
	Families []Family            `json:"families"`
	Levels   []engine.Level      `json:"levels"`
	Grades   []coach.Grade       `json:"grades"`
	// Addresses and Public are those of the Host, if there is one.
	Addresses []string `json:"addresses"`
	Public    string   `json:"public"`
}

// Option is something to choose, and what it is called.
type Option struct {
	Value string `json:"value"`
	Label string `json:"label"`
}

// Family is a game, and the boards that menus offer.
type Family struct {
	Name     string   `json:"name"`
	Variants []Option `json:"variants"`
}

// Start says what is on offer.
func (c Caller) Start(_ context.Context, _ struct{}, send func(Start) error) error {
	start := Start{
		Language: c.Say.Language(), Messages: c.Say.Catalogue(i18n.OnPage), Levels: engine.Levels, Grades: coach.Grades,
		Addresses: []string{},
	}
	if c.Host != nil {
		start.Addresses, start.Public = List(c.Host.Addresses()), c.Host.Public
	}
	for _, language := range i18n.Languages {
		start.Languages = append(start.Languages, Option{string(language), language.Name()})
	}
	for _, family := range games.Families {
		offered := Family{Name: family.Name}
		for _, name := range family.Featured {
			g, err := games.Parse(name)
			if err != nil {
				return err
			}
			offered.Variants = append(offered.Variants, Option{name, c.Say.Phrases(nil, g.Board())})
		}
		start.Families = append(start.Families, offered)
	}
	return send(start)
}
