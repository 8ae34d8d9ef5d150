package play

import (
	"cmp"
	"fmt"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"tabuleiro/internal/base/fault"
	"tabuleiro/internal/coach"
	"tabuleiro/internal/course"
	"tabuleiro/internal/engine"
	"tabuleiro/internal/game"
	"tabuleiro/internal/game/record"
	"tabuleiro/internal/games"
	"tabuleiro/internal/savefile"
)

// ErrGrade refuses a link to a puzzle of no known grade.
const ErrGrade fault.Code = "play.bad_grade"

// ParseLink reads the state in a link, or in a whole address. A link to a screen that has no state
// of its own gives a game. It refuses a wrong game, board, lesson or move, and ignores other faults.
func ParseLink(link string) (State, error) {
	_, route, _ := strings.Cut(link, "#/")
	screen, text, _ := strings.Cut(route, "?")
	values, _ := url.ParseQuery(text)
	s, err := parseScreen(screen, values)
	if err != nil {
		return State{}, err
	}
	if s.inTask() || In[WhatIf](s) {
		s.History, err = s.History.PlayAll(words(values.Get("played")))
		if err != nil {
			return State{}, err
		}
	}
	if back := values.Get("back"); strings.HasPrefix(back, "#/") {
		s.Back = back
	}
	return s.withPlace(values), nil
}

func parseScreen(screen string, values url.Values) (State, error) {
	if screen == "lesson" {
		lesson, err := course.Find(values.Get("id"))
		if err != nil {
			return State{}, err
		}
		return Learning(lesson, within(values.Get("step"), 1, len(lesson.Steps))), nil
	}
	start, err := parseStart(values)
	if err != nil {
		return State{}, err
	}
	history, err := start.PlayAll(words(values.Get("moves")))
	switch {
	case err != nil:
		return State{}, err
	case screen == "puzzle" || screen == "worksheet":
		return parsePuzzle(history, values)
	case screen == "whatif":
		return doubting(history, parseSide(values)), nil
	}
	return parseMatch(history, values)
}

// within reads a number, and brings it within bounds. What is no number counts as 0.
func within(text string, least, most int) int {
	number, _ := strconv.Atoi(text)
	return min(max(number, least), most)
}

// oneOf returns a text if it is one of some words, and else "".
func oneOf[Word ~string](text string, known ...Word) Word {
	if slices.Contains(known, Word(text)) {
		return Word(text)
	}
	return ""
}

func parseSide(values url.Values) game.Player {
	if values.Get("side") == "2" {
		return game.Second
	}
	return game.First
}

func words(list string) []string { return strings.Fields(strings.ReplaceAll(list, ",", " ")) }

func parseStart(values url.Values) (record.Record, error) {
	g, err := games.Parse(values.Get("game"))
	if err != nil {
		return record.Record{}, err
	}
	if values.Get("board") == "" {
		return record.New(g.Start()), nil
	}
	// Links of earlier releases end in the board, and a chat may have cut its last dots.
	rows := strings.Split(values.Get("board"), "/")
	last := &rows[len(rows)-1]
	*last += strings.Repeat(".", max(len(rows[0])-len(*last), 0))
	return savefile.Parse([]byte(strings.Join(rows, "\n")), g)
}

func parseMatch(history record.Record, values url.Values) (State, error) {
	s := New(history)
	match := Match{
		ID:           values.Get("shelf"),
		Earlier:      parseScore(values.Get("score")),
		Opened:       values.Has("opened"),
		Helped:       values.Has("helped"),
		Room:         values.Get("room"),
		SecondChance: values.Has("chance"),
	}
	s.Computer = oneOf(values.Get("vs"), engine.Levels...)
	if s.Computer != "" {
		match.ByLot = values.Has("lot")
		if values.Has("side") || !match.ByLot {
			s.User = parseSide(values)
		}
	}
	if values.Has("analysis") {
		tried := cmp.Or(values.Get("trial"), values.Get("moves"))
		trial, err := history.Prefix(0).PlayAll(words(strings.TrimPrefix(tried, noMoves)))
		if err != nil {
			return State{}, err
		}
		match.Trial = &trial
	}
	s.Mode = match
	if values.Has("review") {
		s.Mode = Review{Match: match, Opening: !values.Has("at"), Drawn: oneOf(values.Get("drawn"), explanations...)}
	}
	return s, nil
}

func parseScore(text string) Score {
	var wins, draws, losses uint16
	if _, err := fmt.Sscanf(text, "%d-%d-%d", &wins, &draws, &losses); err != nil {
		return Score{}
	}
	return Score{int(wins), int(draws), int(losses)}
}

var (
	goals        = map[string]game.Value{"win": game.Win, "draw": game.Draw}
	seriesGrades = append([]coach.Grade{Adaptive}, coach.Grades...)
)

func parsePuzzle(history record.Record, values url.Values) (State, error) {
	theme, err := course.TrackOf(history.Game().Family()).Find(values.Get("theme"))
	if err != nil && values.Has("theme") {
		return State{}, err
	}
	if values.Has("seed") {
		return parsePuzzleRequest(history.Game(), theme, values)
	}
	posed := coach.Puzzle{Record: history}
	goal, grade := goals[values.Get("goal")], oneOf(values.Get("grade"), coach.Grades...)
	if goal != game.Unknown && grade != "" {
		posed = coach.Puzzle{Record: history, Goal: goal, Grade: grade, Idea: values.Get("idea")}
	}
	if values.Get("limit") == "1" {
		posed.Limit = 1
	}
	series := Series{Grade: oneOf(values.Get("next"), seriesGrades...), Theme: theme, Board: values.Get("on")}
	puzzle := Puzzle{Task: Task{Posed: posed}, Returned: values.Has("returned"), Series: series}
	return facingPerfect(history, puzzle), nil
}

func parsePuzzleRequest(g game.Game, theme course.Lesson, values url.Values) (State, error) {
	series := Series{Grade: oneOf(values.Get("grade"), seriesGrades...), Theme: theme}
	if series.Grade == "" {
		return State{}, ErrGrade.With("name", fault.Quote(values.Get("grade")))
	}
	seed, _ := strconv.ParseUint(values.Get("seed"), 10, 64)
	return Drawing(g, PuzzleRequest{Series: series, Seed: seed, Fresh: values.Has("fresh")}), nil
}

// withPlace reads which position is shown, and the help that the user has had.
func (s State) withPlace(values url.Values) State {
	s.At = s.Line().Len()
	if values.Has("at") {
		s.At = within(values.Get("at"), 0, s.At)
	}
	if !s.Position().Outcome().Over {
		s.HintStep = HintStep(within(values.Get("hint"), 0, int(HintReason)))
	}
	return s.changeTask(func(task *Task) {
		task.Helped = values.Has("helped")
		task.Repeated = values.Has("repeated")
		if s.solving() && s.MayMove() {
			task.Wrong = oneOf(values.Get("wrong"), s.Position().Moves()...)
		}
	})
}
