package play

import (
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
	if err == nil && s.isAside() && !s.Puzzle.Draw {
		s.History, err = s.History.PlayAll(words(values.Get("played")))
		s.Puzzle.Helped = s.Puzzle.Set && values.Has("helped")
	}
	if err != nil {
		return State{}, err
	}
	if back := values.Get("back"); strings.HasPrefix(back, "#/") {
		s.Back = back
	}
	return s.withCursor(values), nil
}

func parseScreen(screen string, values url.Values) (State, error) {
	if screen == "lesson" {
		return parseLesson(values)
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
		return Doubting(history, parseSide(values).Opponent()), nil
	}
	return parseGame(history, values)
}

func parseLesson(values url.Values) (State, error) {
	lesson, err := course.Find(values.Get("id"))
	if err != nil {
		return State{}, err
	}
	step, _ := strconv.Atoi(values.Get("step"))
	return Learning(lesson, min(max(step, 1), len(lesson.Steps))), nil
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
	} else if values.Get("board") == "" {
		return record.New(g.Start()), nil
	}
	// Links of earlier releases end in the board, and a chat may have cut its last dots.
	rows := strings.Split(values.Get("board"), "/")
	last := &rows[len(rows)-1]
	*last += strings.Repeat(".", max(len(rows[0])-len(*last), 0))
	return savefile.Parse([]byte(strings.Join(rows, "\n")), g)
}

func parseGame(history record.Record, values url.Values) (State, error) {
	s := New(history)
	if level := engine.Level(values.Get("vs")); slices.Contains(engine.Levels, level) {
		s.Computer, s.User, s.ByLot = level, parseSide(values), values.Has("lot")
		if s.Strict = values.Has("strict"); s.ByLot && !values.Has("side") {
			s.User = game.Nobody
		}
	}
	var wins, draws, losses uint16
	if _, err := fmt.Sscanf(values.Get("score"), "%d-%d-%d", &wins, &draws, &losses); err == nil {
		s.Earlier = Score{int(wins), int(draws), int(losses)}
	}
	s.Room, s.Opened = values.Get("room"), values.Has("opened")
	var err error
	if values.Has("analysis") {
		s = s.analyse()
		if trial := values.Get("trial"); values.Has("trial") {
			s.Trial, err = history.Prefix(0).PlayAll(words(strings.TrimPrefix(trial, noMoves)))
		}
	}
	if values.Has("review") {
		s.Review = ReviewOpening
	}
	return s, err
}

func parsePuzzle(history record.Record, values url.Values) (s State, err error) {
	var theme course.Lesson
	if values.Has("theme") {
		if theme, err = course.TrackOf(history.Game().Family()).Find(values.Get("theme")); err != nil {
			return s, err
		}
	}
	isSeries := func(grade coach.Grade) bool { return grade == Adaptive || slices.Contains(coach.Grades, grade) }
	grade := coach.Grade(values.Get("grade"))
	if values.Has("seed") {
		if !isSeries(grade) {
			return s, ErrGrade.With("name", fault.Quote(string(grade)))
		}
		seed, _ := strconv.ParseUint(values.Get("seed"), 10, 64)
		s = Drawing(history.Game(), grade, seed)
		s.Puzzle.Lesson, s.Puzzle.Fresh = theme.ID, values.Has("fresh")
		return s, nil
	}
	s = Posing(history)
	z := &s.Puzzle
	if goal := map[string]game.Value{"win": game.Win, "draw": game.Draw}[values.Get("goal")]; slices.Contains(coach.Grades, grade) && goal != game.Unknown {
		z.Goal, z.Grade, z.Idea = goal, grade, values.Get("idea")
	}
	if next := coach.Grade(values.Get("next")); isSeries(next) {
		z.Series = next
	}
	if values.Get("limit") == "1" {
		z.Limit = 1
	}
	z.Lesson, z.Board, z.Returned = theme.ID, values.Get("on"), values.Has("returned")
	return s, nil
}

// withCursor reads which position is shown, and what is being said of it.
func (s State) withCursor(values url.Values) State {
	s.At = s.Line().Len()
	if values.Has("at") {
		at, _ := strconv.Atoi(values.Get("at"))
		s = s.goTo(at)
	}
	if step, _ := strconv.Atoi(values.Get("hint")); step > 0 && !s.Position().Outcome().Over {
		s.HintStep = min(HintStep(step), HintReason)
	}
	if wrong := game.Move(values.Get("wrong")); s.solving() && s.MayMove() && slices.Contains(s.Position().Moves(), wrong) {
		s.Wrong = wrong
	}
	if drawn := Drawn(values.Get("drawn")); slices.Contains(explanations, drawn) {
		s.Drawn = drawn
	}
	return s
}
