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
	"tabuleiro/internal/engine"
	"tabuleiro/internal/game"
	"tabuleiro/internal/game/record"
	"tabuleiro/internal/games"
	"tabuleiro/internal/savefile"
)

// Links are promised to open in every later release: add parameters, and never change one.

// ErrGrade refuses a link to a puzzle of no known grade.
const ErrGrade fault.Code = "play.bad_grade"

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

// Link is the part of the page's address, from its "#", that holds the whole state.
func (s State) Link() string {
	screen, q := "play", s.gameQuery()
	if s.Puzzle.Set {
		screen, q = "puzzle", s.puzzleQuery()
	}
	q.add("at", s.At, s.At < s.Line().Len() || s.Review == ReviewOpen)
	q.add("hint", int(s.HintStep), s.HintStep != NoHint)
	q.add("drawn", s.Drawn, true)
	return q.link(screen)
}

func (s State) gameQuery() query {
	q := queryOf(s.History)
	q.add("room", s.Room, true)
	q.add("vs", s.Computer, true)
	q.add("side", s.User, s.User != game.Nobody)
	q.add("lot", 1, s.ByLot)
	q.add("score", fmt.Sprintf("%d-%d-%d", s.Earlier.Wins, s.Earlier.Draws, s.Earlier.Losses), s.Earlier != Score{})
	q.add("opened", 1, s.Opened)
	q.add("analysis", 1, s.Analysing)
	q.add("trial", cmp.Or(game.Join(s.Trial.Moves(), ","), noMoves), s.Strayed())
	q.add("review", 1, s.Review != NoReview)
	return q
}

// noMoves stands for an empty trial, which differs from none.
const noMoves = "none"

func (s State) puzzleQuery() query {
	q := queryOf(s.Posed().Record)
	q.add("goal", s.Puzzle.Goal, s.Puzzle.Goal != game.Unknown)
	q.add("grade", s.Puzzle.Grade, true)
	q.add("seed", s.Puzzle.Seed, s.Puzzle.Draw)
	q.add("played", game.Join(s.History.Moves()[s.Puzzle.Ply:], ","), true)
	q.add("wrong", s.Wrong, true)
	return q
}

// SharedLink is the link to give to somebody else: without the score, a hint, the way back to a
// room, or moves tried in a puzzle.
func (s State) SharedLink() string {
	if s.Puzzle.Set {
		return LinkTo("puzzle", s.Posed().Record)
	}
	s.Earlier, s.HintStep, s.Room = Score{}, NoHint, ""
	return s.Link()
}

// ParseLink reads the state in a link, or in a whole address. A link to any screen but a puzzle
// or a worksheet gives a game. It refuses a wrong game, board or move, and ignores other faults.
func ParseLink(link string) (State, error) {
	_, route, _ := strings.Cut(link, "#/")
	screen, text, _ := strings.Cut(route, "?")
	values, _ := url.ParseQuery(text)
	start, err := parseStart(values)
	if err != nil {
		return State{}, err
	}
	history, err := start.PlayAll(words(values.Get("moves")))
	if err != nil {
		return State{}, err
	}
	parse := parseGame
	if screen == "puzzle" || screen == "worksheet" {
		parse = parsePuzzle
	}
	s, err := parse(history, values)
	if err != nil {
		return State{}, err
	}
	return s.withCursor(values), nil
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
		s.Computer, s.User, s.ByLot = level, game.First, values.Has("lot")
		if values.Get("side") == "2" {
			s.User = game.Second
		} else if s.ByLot && !values.Has("side") {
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
	grade := coach.Grade(values.Get("grade"))
	graded := slices.Contains(coach.Grades, grade)
	if values.Has("seed") {
		if !graded {
			return s, ErrGrade.With("name", fault.Quote(string(grade)))
		}
		seed, _ := strconv.ParseUint(values.Get("seed"), 10, 64)
		return Drawing(history.Game(), grade, seed), nil
	}
	s = Posing(history)
	if goal := map[string]game.Value{"win": game.Win, "draw": game.Draw}[values.Get("goal")]; graded && goal != game.Unknown {
		s.Puzzle.Goal, s.Puzzle.Grade = goal, grade
	}
	s.History, err = history.PlayAll(words(values.Get("played")))
	return s, err
}

// withCursor reads which position is shown, and what is being said of it.
func (s State) withCursor(values url.Values) State {
	s.At = s.Line().Len()
	if values.Has("at") {
		at, _ := strconv.Atoi(values.Get("at"))
		s = s.goTo(at)
	}
	if step, _ := strconv.Atoi(values.Get("hint")); step > 0 && !s.Position().Outcome().Over {
		s.HintStep = min(HintStep(step), HintEnding)
	}
	if wrong := game.Move(values.Get("wrong")); s.solving() && s.MayMove() && slices.Contains(s.Position().Moves(), wrong) {
		s.Wrong = wrong
	}
	if drawn := Drawn(values.Get("drawn")); slices.Contains(explanations, drawn) {
		s.Drawn = drawn
	}
	return s
}
