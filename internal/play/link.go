package play

import (
	"cmp"
	"fmt"
	"net/url"
	"strings"

	"tabuleiro/internal/coach"
	"tabuleiro/internal/game"
	"tabuleiro/internal/game/record"
)

// Links are promised to open in every later release: add parameters, and never change one.

// query writes parameters in the order given, and leaves out those that are empty.
type query []string

var readable = strings.NewReplacer("%2C", ",", "%3A", ":", "%2F", "/")

func (q *query) add(name string, value any, wanted bool) {
	if text := fmt.Sprint(value); wanted && text != "" {
		*q = append(*q, name+"="+readable.Replace(url.QueryEscape(text)))
	}
}

// queryOf names a history. The board comes first, since chats cut the dots off a link's end.
func queryOf(r record.Record) query {
	var q query
	q.add("board", strings.Join(r.At(0).Diagram().Lines(), "/"), !r.Complete())
	q.add("game", r.Game().Name(), true)
	q.add("moves", game.Join(r.Moves(), ","), true)
	return q
}

func (q query) link(screen string) string { return "#/" + screen + "?" + strings.Join(q, "&") }

// LinkTo is the link to a screen that shows a history.
func LinkTo(screen string, r record.Record) string { return queryOf(r).link(screen) }

// longestBack bounds a link, in which one way back may hold another.
const longestBack = 2000

// Link is the part of the page's address, from its "#", that holds the whole state.
func (s State) Link() string {
	var screen string
	var q query
	switch {
	case s.Puzzle.Step > 0:
		screen, q = "lesson", s.withTries(s.lessonQuery())
	case s.Puzzle.Set:
		screen, q = "puzzle", s.withTries(s.puzzleQuery())
	case s.WhatIf.Set:
		screen, q = "whatif", s.whatIfQuery()
	default:
		screen, q = "play", s.gameQuery()
	}
	q.add("at", s.At, s.At < s.Line().Len() || s.Review == ReviewOpen)
	q.add("hint", int(s.HintStep), s.HintStep != NoHint)
	q.add("drawn", s.Drawn, true)
	q.add("back", s.Back, len(s.Back) <= longestBack)
	return q.link(screen)
}

func (s State) gameQuery() query {
	q := queryOf(s.History)
	q.add("room", s.Room, true)
	q.add("vs", s.Computer, true)
	q.add("side", s.User, s.User != game.Nobody)
	q.add("lot", 1, s.ByLot)
	q.add("strict", 1, s.Strict)
	q.add("score", fmt.Sprintf("%d-%d-%d", s.Earlier.Wins, s.Earlier.Draws, s.Earlier.Losses), s.Earlier != Score{})
	q.add("opened", 1, s.Opened)
	q.add("analysis", 1, s.Analysing)
	q.add("trial", cmp.Or(game.Join(s.Trial.Moves(), ","), noMoves), s.Strayed())
	q.add("review", 1, s.Review != NoReview)
	return q
}

// noMoves stands for an empty trial, which differs from none.
const noMoves = "none"

func (s State) whatIfQuery() query {
	q := queryOf(s.History.Prefix(s.WhatIf.Ply))
	q.add("side", s.User, true)
	q.add("played", game.Join(s.History.Moves()[s.WhatIf.Ply:], ","), true)
	return q
}

func (s State) lessonQuery() (q query) {
	q.add("id", s.Puzzle.Lesson, true)
	q.add("step", s.Puzzle.Step, true)
	return q
}

func queryOfPuzzle(z coach.Puzzle) query {
	q := queryOf(z.Record)
	q.add("limit", z.Limit, z.Limit > 0)
	return q
}

// PuzzleLink is the link to a puzzle by itself.
func PuzzleLink(z coach.Puzzle) string { return queryOfPuzzle(z).link("puzzle") }

// WorksheetLink is the link to a sheet with a puzzle alone on it.
func WorksheetLink(z coach.Puzzle) string { return queryOfPuzzle(z).link("worksheet") }

func (s State) puzzleQuery() query {
	q, z := queryOfPuzzle(s.Posed()), s.Puzzle
	q.add("theme", z.Lesson, true)
	if z.Draw {
		q.add("grade", z.Series, true)
		q.add("fresh", 1, z.Fresh)
		q.add("seed", z.Seed, true)
		return q
	}
	q.add("goal", z.Goal, z.Goal != game.Unknown)
	q.add("grade", z.Grade, true)
	q.add("idea", z.Idea, true)
	q.add("next", z.Series, true)
	q.add("on", z.Board, true)
	q.add("returned", 1, z.Returned)
	return q
}

func (s State) withTries(q query) query {
	q.add("played", game.Join(s.History.Moves()[s.Puzzle.Ply:], ","), true)
	q.add("wrong", s.Wrong, true)
	q.add("helped", 1, s.Puzzle.Helped)
	return q
}

// SharedLink is the link to give to somebody else: without the score, a hint, the way back, or
// moves tried in a puzzle. A game with no help is shared as any other.
func (s State) SharedLink() string {
	if s.Puzzle.Step > 0 {
		return s.lessonQuery().link("lesson")
	} else if s.Puzzle.Set {
		return PuzzleLink(s.Posed())
	}
	s.Earlier, s.HintStep, s.Room, s.Back, s.Strict = Score{}, NoHint, "", "", false
	return s.Link()
}
