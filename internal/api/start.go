package api

import (
	"context"

	"tabuleiro/internal/coach"
	"tabuleiro/internal/course"
	"tabuleiro/internal/course/progress"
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
	// First is what is offered to a pupil who has done nothing.
	First  Outlook `json:"first"`
	HelpOn bool    `json:"helpOn"`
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
	// Lessons, and the Levels to beat on a Board, are its part of the course.
	Lessons []Lesson       `json:"lessons"`
	Board   string         `json:"board"`
	Levels  []engine.Level `json:"levels"`
}

// Lesson is one of the course's, with the Board of its puzzles.
type Lesson struct {
	ID    string `json:"id"`
	Title string `json:"title"`
	Board string `json:"board"`
}

// Start says what is on offer.
func (c Caller) Start(_ context.Context, _ struct{}, send func(Start) error) error {
	start := Start{
		Language: c.Say.Language(), Messages: c.Say.Catalogue(i18n.OnPage), Levels: engine.Levels, Grades: coach.Grades,
		Addresses: []string{}, First: c.outlook(progress.New(), ""), HelpOn: c.HelpOn,
	}
	if c.Host != nil {
		start.Addresses, start.Public = List(c.Host.Addresses()), c.Host.Public
	}
	for _, language := range i18n.Languages {
		start.Languages = append(start.Languages, Option{string(language), language.Name()})
	}
	for _, family := range games.Families {
		track := course.TrackOf(family.Name)
		offered := Family{Name: family.Name, Lessons: []Lesson{}, Board: track.Board, Levels: track.Levels()}
		for _, lesson := range track.Lessons {
			title := c.Say.Phrases(nil, lesson.Title())
			offered.Lessons = append(offered.Lessons, Lesson{lesson.ID, title, lesson.Board})
		}
		for _, name := range family.Featured {
			board := course.MustParse(name).Board()
			offered.Variants = append(offered.Variants, Option{name, c.Say.Phrases(nil, board)})
		}
		start.Families = append(start.Families, offered)
	}
	return send(start)
}
