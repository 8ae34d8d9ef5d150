// Package course has the lessons: for each game, from its rules to winning. A lesson is also a
// theme, of the puzzles about its ideas.
package course

import (
	"strconv"
	"strings"

	"tabuleiro/internal/base/fault"
	"tabuleiro/internal/base/lists"
	"tabuleiro/internal/coach"
	"tabuleiro/internal/game"
	"tabuleiro/internal/game/record"
	"tabuleiro/internal/games"
)

const (
	// ErrLesson refuses a name that is no lesson, or none of the game's.
	ErrLesson fault.Code = "course.unknown"
	// ErrNoLessons refuses a game that the course does not teach.
	ErrNoLessons fault.Code = "course.no_lessons"
)

// Lesson is a few steps, each a sentence or two and then a move. Progress and homework name lessons
// by their IDs and steps by their numbers, so a released step never changes, and new ones go last.
type Lesson struct {
	// ID names the messages "lesson.ID_title", "_idea", "_class", and "_1" and so on for the steps.
	ID string
	// Board is the game that its puzzles are drawn from.
	Board string
	// Ideas are the kinds of reason that its puzzles are about, and Teaches those that a pupil follows after it.
	Ideas, Teaches []string
	// Dominoes draws those that the pupil lays.
	Dominoes bool
	Steps    []Step
}

// Step is a position, and a task as in a coach.Puzzle.
type Step struct {
	Game, Moves string
	Goal        game.Value
	Limit       int
	Asked       string
	// Aided shows the dominoes that the pupil's side laid on its last move before the position.
	Aided bool
}

// IsExercise reports whether the step asks for a win or a draw, and does not just practise a rule.
func (s Step) IsExercise() bool { return s.Asked == "" }

// Track is a family's part of the course.
type Track struct {
	Family  string
	Lessons []Lesson
	// Path is the order in which a pupil meets the lessons, some of their puzzles, and the levels.
	Path []Stop
	// Board is where the levels are played, with the pupil first.
	Board string
	// Plain has the kinds of reason that the rules alone show, and that so need no lesson.
	Plain []string
}

// Tracks is the whole course, in the order in which it is offered.
var Tracks = []Track{
	{"rastros", rastrosLessons, rastrosPath, "rastros:7", rastrosPlain},
	{"quarto", quartoLessons, quartoPath, "quarto", quartoPlain},
	{"velha", velhaLessons, velhaPath, "velha:6x5:4", velhaPlain},
}

// TrackOf returns a family's track, which has only the plain game as its Board if there are no lessons.
func TrackOf(family string) Track {
	for _, track := range Tracks {
		if track.Family == family {
			return track
		}
	}
	return Track{Family: family, Board: family}
}

// IDs lists those of the lessons.
func (t Track) IDs() []string { return lists.Map(t.Lessons, func(l Lesson) string { return l.ID }) }

// Find returns one of the track's lessons by its ID, in any letter case, or by its number.
func (t Track) Find(name string) (Lesson, error) {
	for i, lesson := range t.Lessons {
		if strings.EqualFold(name, lesson.ID) || name == strconv.Itoa(i+1) {
			return lesson, nil
		}
	}
	return Lesson{}, ErrLesson.With("name", fault.Quote(name), "known", strings.Join(t.IDs(), ", "))
}

// Lessons lists those of every game.
func Lessons() (lessons []Lesson) {
	for _, track := range Tracks {
		lessons = append(lessons, track.Lessons...)
	}
	return lessons
}

// Find returns a lesson of any game.
func Find(id string) (Lesson, error) { return Track{Lessons: Lessons()}.Find(id) }

// must is for what the course itself names. The course is tested, so an error is a bug.
func must[T any](found T, err error) T {
	if err != nil {
		panic(err)
	}
	return found
}

// MustFind returns a lesson that the course names.
func MustFind(id string) Lesson { return must(Find(id)) }

// MustParse returns a game that the program itself names, in the course or in a menu.
func MustParse(name string) game.Game { return must(games.Parse(name)) }

// Game is the one that the lesson's puzzles are drawn from.
func (l Lesson) Game() game.Game { return MustParse(l.Board) }

func (l Lesson) track() Track { return TrackOf(l.Game().Family()) }

// Later lists the lessons that follow in its track.
func (l Lesson) Later() []Lesson { return l.track().Lessons[len(l.earlier())+1:] }

// Title names the lesson.
func (l Lesson) Title() game.Phrase { return l.say("title") }

// Idea sums the lesson up for a pupil.
func (l Lesson) Idea() game.Phrase { return l.say("idea") }

// ForClass tells a teacher what to do with the lesson.
func (l Lesson) ForClass() game.Phrase { return l.say("class") }

// Text is what is said at a step, counted from 1.
func (l Lesson) Text(step int) game.Phrase { return l.say(strconv.Itoa(step)) }

func (l Lesson) say(part string) game.Phrase { return game.Say("lesson." + l.ID + "_" + part) }

// Puzzle is the task of a step, counted from 1.
func (l Lesson) Puzzle(step int) coach.Puzzle {
	s := l.Steps[step-1]
	r := must(record.Replay(MustParse(s.Game), strings.Fields(s.Moves)))
	return coach.Puzzle{Record: r, Goal: s.Goal, Limit: s.Limit, Asked: s.Asked}
}
