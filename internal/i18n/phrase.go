package i18n

import (
	"slices"
	"strings"

	"tabuleiro/internal/base/lists"
	"tabuleiro/internal/game"
)

// Namer says what a front end calls a player.
type Namer func(game.Player) string

// Sides returns the usual names of a family's players.
func (p *Printer) Sides(family game.Family) Namer {
	return func(player game.Player) string {
		if symbol := family.Symbols[player.Index()]; symbol != "" {
			return symbol
		}
		return p.Text("player.numbered", "number", player)
	}
}

// Phrases words some phrases, one after another.
func (p *Printer) Phrases(name Namer, phrases ...game.Phrase) string {
	return p.PhrasesTo(game.Nobody, name, phrases...)
}

// PhrasesTo words some phrases for a user who plays against the computer, and says which of the two each player is.
// With Nobody as the user, the players only have their names.
func (p *Printer) PhrasesTo(user game.Player, name Namer, phrases ...game.Phrase) string {
	var lowerCase []string // the mentions that need a capital where they start a sentence
	mention := func(player game.Player) string {
		said := p.mentionTo(user, name(player), player)
		if said != name(player) {
			lowerCase = append(lowerCase, said)
		}
		return said
	}
	text := "." // so that the first sentence follows a full stop, as the others do
	for _, phrase := range phrases {
		facts := slices.Clone(phrase.Facts)
		for at, fact := range facts {
			facts[at] = p.fact(mention, fact)
		}
		text += " " + p.Text(phrase.ID, facts...)
	}
	for _, said := range lowerCase {
		text = strings.ReplaceAll(text, ". "+said, ". "+strings.ToUpper(said[:1])+said[1:])
	}
	return strings.TrimPrefix(text[1:], " ")
}

// mentionTo keeps the user in the third person, so that one message serves for either player.
func (p *Printer) mentionTo(user game.Player, label string, player game.Player) string {
	switch user {
	case game.Nobody:
		return p.mention(label, player)
	case player:
		return p.Text("player.user", "player", p.mention(label, player))
	}
	return p.Text("player.computer")
}

// mention fits a player's label into a sentence, where Portuguese needs an article.
func (p *Printer) mention(label string, player game.Player) string {
	if label == p.Text("player.numbered", "number", player) {
		return p.Text("player.mentioned", "number", player)
	}
	if len(label) > 1 { // a nickname
		return label
	}
	return p.Text("player.by_mark", "mark", label)
}

// Paragraphs words phrases that name no player, with an empty line between them.
func (p *Printer) Paragraphs(phrases []game.Phrase) string {
	texts := lists.Map(phrases, func(phrase game.Phrase) string { return p.Phrases(nil, phrase) })
	return strings.Join(texts, "\n\n")
}

func (p *Printer) fact(name Namer, fact any) any {
	switch fact := fact.(type) {
	case game.Player:
		return name(fact)
	case game.Word:
		return p.Text(string(fact))
	case []game.Word:
		return p.List(lists.Map(fact, func(word game.Word) string { return p.Text(string(word)) }))
	case []game.Move:
		return p.List(strings.Fields(game.Join(fact, " ")))
	}
	return fact
}

// Catalogue returns the messages whose IDs pass a test, each as its text or its two plural forms.
func (p *Printer) Catalogue(wanted func(id string) bool) map[string][]string {
	texts := map[string][]string{}
	for id := range catalogue() {
		if wanted(id) {
			said := message(p.language, id)
			texts[id] = slices.DeleteFunc([]string{said.One, said.Other}, func(text string) bool { return text == "" })
		}
	}
	return texts
}

var pageTopics = []string{
	"page", "board", "class", "club", "tournament", "level", "grade", "value", "trait", "puzzle", "review", "player",
	"site", "course", "homework", "teach", "pupil", "mark", "shelf",
}

// OnPage reports whether the page may need a message. All others reach it already worded.
func OnPage(id string) bool {
	topic, name, _ := strings.Cut(id, ".")
	return slices.Contains(pageTopics, topic) || name == "title" || name == "about"
}
