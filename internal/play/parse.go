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
	if !s.inMatch() && !In[PuzzleRequest](s) {
		s.History, err = s.History.PlayAll(words(values.Get("played")))
		if err != nil {
			return State{}, err
		}
	}
	s = s.changeTask(func(task *Task) {
		task.Helped = values.Has("helped")
		task.Repeated = values.Has("repeated")
	})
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
	return parseMatch(history, values)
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
	if level := engine.Level(values.Get("vs")); slices.Contains(engine.Levels, level) {
		s.Computer = level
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
		s.Mode = Review{Match: match, Opening: true}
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

func isSeriesGrade(grade coach.Grade) bool {
	return grade == Adaptive || slices.Contains(coach.Grades, grade)
}

var goals = map[string]game.Value{"win": game.Win, "draw": game.Draw}

func parsePuzzle(history record.Record, values url.Values) (State, error) {
	var series Series
	if values.Has("theme") {
		theme, err := course.TrackOf(history.Game().Family()).Find(values.Get("theme"))
		if err != nil {
			return State{}, err
		}
		series.Theme = theme.ID
	}
	if values.Has("seed") {
		return parsePuzzleRequest(history.Game(), series, values)
	}
	series.Board = values.Get("on")
	if next := coach.Grade(values.Get("next")); isSeriesGrade(next) {
		series.Grade = next
	}
	posed := coach.Puzzle{Record: history}
	goal, proven := goals[values.Get("goal")]
	grade := coach.Grade(values.Get("grade"))
	if proven && slices.Contains(coach.Grades, grade) {
		posed = coach.Puzzle{Record: history, Goal: goal, Grade: grade, Idea: values.Get("idea")}
	}
	if values.Get("limit") == "1" {
		posed.Limit = 1
	}
	puzzle := Puzzle{Task: Task{Posed: posed}, Returned: values.Has("returned"), Series: series}
	return facingPerfect(history, puzzle), nil
}

func parsePuzzleRequest(g game.Game, series Series, values url.Values) (State, error) {
	series.Grade = coach.Grade(values.Get("grade"))
	if !isSeriesGrade(series.Grade) {
		return State{}, ErrGrade.With("name", fault.Quote(string(series.Grade)))
	}
	seed, _ := strconv.ParseUint(values.Get("seed"), 10, 64)
	return PuzzleRequest{Series: series, Seed: seed, Fresh: values.Has("fresh")}.in(g), nil
}

// withCursor reads which position is shown, and what is being said of it.
func (s State) withCursor(values url.Values) State {
	s.At = s.Line().Len()
	if values.Has("at") {
		at, _ := strconv.Atoi(values.Get("at"))
		s = s.goTo(at)
	}
	step, _ := strconv.Atoi(values.Get("hint"))
	if step > 0 && !s.Position().Outcome().Over {
		s.HintStep = min(HintStep(step), HintReason)
	}
	wrong := game.Move(values.Get("wrong"))
	if s.solving() && s.MayMove() && slices.Contains(s.Position().Moves(), wrong) {
		s = s.changeTask(func(task *Task) { task.Wrong = wrong })
	}
	review, reviewing := s.Mode.(Review)
	drawn := Drawn(values.Get("drawn"))
	if reviewing && slices.Contains(explanations, drawn) {
		review.Drawn = drawn
		s.Mode = review
	}
	return s
}
