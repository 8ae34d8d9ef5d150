package api

import (
	"context"

	"tabuleiro/internal/base/lists"
	"tabuleiro/internal/coach"
	"tabuleiro/internal/course/progress"
	"tabuleiro/internal/play"
)

// mostExercises is as many as fit on a page.
const mostExercises = 12

// WorksheetRequest asks for puzzles drawn from the seed in a link, or for the link's own position.
type WorksheetRequest struct {
	Link  string
	Count int
}

// Worksheet is puzzles to print, with their answers.
type Worksheet struct {
	Game About `json:"game"`
	// Found counts the puzzles so far. Exercises is empty until the last reply.
	Found     int        `json:"found"`
	Exercises []Exercise `json:"exercises"`
	// Play is the link to the first puzzle, from which others like it follow.
	Play string `json:"play"`
	// Theme is the title of the lesson that they are about, if any.
	Theme string `json:"theme"`
	// Notes say where the sheet falls short of what was asked.
	Notes []string `json:"notes"`
}

// Exercise is one puzzle of a worksheet.
type Exercise struct {
	Board  Board       `json:"board"`
	Task   string      `json:"task"`
	Grade  coach.Grade `json:"grade"`
	Answer string      `json:"answer"`
	// Answered is the drawing that goes with the answer.
	Answered Board `json:"answered"`
}

// Worksheet chooses a worksheet's puzzles, and answers them.
func (c Caller) Worksheet(ctx context.Context, request WorksheetRequest, send func(Worksheet) error) error {
	s, err := play.ParseLink(request.Link)
	switch {
	case err != nil:
		return err
	case !play.In[play.Puzzle](s) && !play.In[play.PuzzleRequest](s):
		return ErrField.With("field", "link")
	case request.Count < 1 || request.Count > mostExercises:
		return ErrField.With("field", "count")
	}
	n := c.narrator(s.Game(), nil)
	sheet := Worksheet{Game: n.about(), Exercises: []Exercise{}, Notes: []string{}}
	err = c.Adviser.Coach(ctx, play.Leisurely, s.Game(), func(ctx context.Context, teacher *coach.Coach) error {
		if theme := s.Theme(); theme.ID != "" {
			sheet.Theme = n.words(theme.Title())
			teacher = teacher.For(theme.Class())
		}
		puzzles, notes, err := c.choosePuzzles(ctx, teacher, s, request.Count, func(found int) {
			sheet.Found = found
			_ = send(sheet) // if the caller has gone, ctx ends
		})
		if err != nil {
			return err
		}
		sheet.Play = play.Posing(puzzles[0].Record, puzzles[0].Limit, play.Series{Theme: s.Theme()}).Link()
		sheet.Exercises = lists.Map(puzzles, func(p coach.Puzzle) Exercise { return n.exercise(ctx, teacher, p) })
		sheet.Notes = List(notes)
		return ctx.Err() // the answers may have been cut short
	})
	if err != nil {
		return err
	}
	return send(sheet)
}

func (n narrator) exercise(ctx context.Context, teacher *coach.Coach, puzzle coach.Puzzle) Exercise {
	answer := teacher.Answer(ctx, puzzle)
	return Exercise{
		Board:    n.board(puzzle.Record),
		Task:     n.words(puzzle.Task()),
		Grade:    puzzle.Grade,
		Answer:   n.words(answer.Phrases...),
		Answered: n.drawn(puzzle.Record, answer.Drawing),
	}
}

// choosePuzzles returns the puzzles that a state draws, or else its own position as the only one. The notes say how
// they differ from what it asked for.
func (c Caller) choosePuzzles(
	ctx context.Context, teacher *coach.Coach, s play.State, count int, found func(count int),
) (puzzles []coach.Puzzle, notes []string, err error) {
	request, drawn := s.Mode.(play.PuzzleRequest)
	if !drawn {
		puzzle, err := teacher.Pose(ctx, s.Posed().Record)
		puzzle.Limit = s.Posed().Limit
		return []coach.Puzzle{puzzle}, nil, err
	}
	puzzles, err = teacher.Sheet(ctx, request.Wanted(s.Game(), progress.New()), count, request.Seed, found)
	if len(puzzles) < count {
		notes = append(notes, c.Say.Text("puzzle.fewer", "count", len(puzzles)))
	}
	grade := request.Series.Grade
	others := lists.Count(puzzles, func(puzzle coach.Puzzle) bool { return puzzle.Grade != grade })
	if grade != play.Adaptive && others > 0 {
		name := c.Say.Text("grade." + string(grade))
		notes = append(notes, c.Say.Text("puzzle.other_grade", "count", others, "grade", name))
	}
	return puzzles, notes, err
}
