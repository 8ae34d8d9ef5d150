package course

import "tabuleiro/internal/engine"

// StopKind is what a pupil does at a Stop.
type StopKind string

// The kinds of stop.
const (
	AtLesson   StopKind = "lesson"
	AtPuzzles  StopKind = "puzzles"
	AtOpponent StopKind = "opponent"
)

// PuzzlesForAStar is how many of a stop's puzzles must be solved at the first try.
const PuzzlesForAStar = 3

// Stop is a place on a track's path, where one star can be earned.
type Stop struct {
	Kind StopKind
	// Lesson is the ID of the lesson, or of the puzzles' theme. Puzzles with none are on any theme.
	Lesson string
	// Level is the opponent's, on the track's Board.
	Level engine.Level
}

// LessonStop is a lesson, by its ID.
func LessonStop(id string) Stop { return Stop{Kind: AtLesson, Lesson: id} }

// PuzzlesStop is the puzzles on a lesson's theme.
func PuzzlesStop(id string) Stop { return Stop{Kind: AtPuzzles, Lesson: id} }

// OpponentStop is a level to beat.
func OpponentStop(level engine.Level) Stop { return Stop{Kind: AtOpponent, Level: level} }

// A path reaches its first game within minutes, and puts each opponent after the ideas that beat it. The club
// player of Rastros takes a few games to beat, so some puzzles wait until after it.
var (
	rastrosPath = []Stop{
		LessonStop("moving"), LessonStop("goals"), OpponentStop(engine.Random),
		LessonStop("beside"), LessonStop("trapping"), PuzzlesStop("trapping"), OpponentStop(engine.Defender),
		LessonStop("corridors"), LessonStop("cutting"), OpponentStop(engine.Club), PuzzlesStop("corridors"),
		LessonStop("dominoes"), LessonStop("spare"), PuzzlesStop("dominoes"), OpponentStop(engine.Expert),
		OpponentStop(engine.Perfect),
	}
	// Quarto is a draw, so nobody beats Perfect.
	quartoPath = []Stop{
		LessonStop("traits"), LessonStop("giving"), OpponentStop(engine.Random),
		LessonStop("safe"), PuzzlesStop("safe"), OpponentStop(engine.Defender),
		LessonStop("counting"), LessonStop("none"), PuzzlesStop("none"), OpponentStop(engine.Club),
		OpponentStop(engine.Expert),
	}
	velhaPath = []Stop{
		LessonStop("lines"), OpponentStop(engine.Random),
		LessonStop("double"), PuzzlesStop("double"), OpponentStop(engine.Defender),
		LessonStop("defence"), LessonStop("runs"), PuzzlesStop("runs"), OpponentStop(engine.Club),
		OpponentStop(engine.Expert), OpponentStop(engine.Perfect),
	}
)

// Levels lists those to beat, from the weakest.
func (t Track) Levels() []engine.Level {
	levels := []engine.Level{}
	for _, stop := range t.Path {
		if stop.Kind == AtOpponent {
			levels = append(levels, stop.Level)
		}
	}
	return levels
}
