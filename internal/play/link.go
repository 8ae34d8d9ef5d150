package play

import (
	"fmt"
	"net/url"
	"strings"

	"tabuleiro/internal/coach"
	"tabuleiro/internal/game"
	"tabuleiro/internal/game/record"
)

// Links are promised to open in every later release: add parameters, and never change one.

// query writes parameters in the order given.
type query []string

var readable = strings.NewReplacer("%2C", ",", "%3A", ":", "%2F", "/")

// add leaves out a value that is empty.
func (q *query) add(name string, value any) {
	if text := fmt.Sprint(value); text != "" {
		*q = append(*q, name+"="+readable.Replace(url.QueryEscape(text)))
	}
}

func (q *query) addIf(wanted bool, name string, value any) {
	if wanted {
		q.add(name, value)
	}
}

func (q *query) flag(name string, on bool) { q.addIf(on, name, 1) }

func (q query) link(screen string) string { return "#/" + screen + "?" + strings.Join(q, "&") }

// queryOf names a history. The board comes first, since chats cut the dots off a link's end.
func queryOf(r record.Record) query {
	var q query
	q.addIf(!r.Complete(), "board", strings.Join(r.At(0).Diagram().Lines(), "/"))
	q.add("game", r.Game().Name())
	q.add("moves", game.Join(r.Moves(), ","))
	return q
}

func queryOfPuzzle(posed coach.Puzzle) query {
	q := queryOf(posed.Record)
	q.addIf(posed.Limit > 0, "limit", posed.Limit)
	return q
}

// LinkTo is the link to a screen that shows a history.
func LinkTo(screen string, r record.Record) string { return queryOf(r).link(screen) }

// LinkToPuzzle is the link to a screen that shows a puzzle by itself.
func LinkToPuzzle(screen string, posed coach.Puzzle) string { return queryOfPuzzle(posed).link(screen) }

// longestBack bounds a link, in which one way back may hold another.
const longestBack = 2000

// Link is the part of the page's address, from its "#", that holds the whole state.
func (s State) Link() string {
	screen, q := s.Mode.route(s)
	q.addIf(s.At < s.Line().Len(), "at", s.At)
	q.addIf(s.HintStep != NoHint, "hint", int(s.HintStep))
	q.addIf(len(s.Back) <= longestBack, "back", s.Back)
	return q.link(screen)
}

// SharedLink is the link to give to somebody else: without the score, a hint, the way back, the place
// on the shelf, or moves tried in a task.
func (s State) SharedLink() string {
	switch mode := s.Mode.(type) {
	case Lesson:
		return Learning(mode.Of, mode.Step).Link()
	case Puzzle:
		return LinkToPuzzle("puzzle", mode.Posed)
	}
	s.HintStep = NoHint
	s.Back = ""
	return s.changeMatch(func(m *Match) { *m = Match{ByLot: m.ByLot, Trial: m.Trial} }).Link()
}
