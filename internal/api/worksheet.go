package api

import (
	"cmp"
	"context"

	"tabuleiro/internal/coach"
	"tabuleiro/internal/course/progress"
	"tabuleiro/internal/game"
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
	lesson := s.Theme()
	themed := lesson.ID != ""
	if themed {
		sheet.Theme = n.words(lesson.Title())
	}
	err = c.Adviser.Coach(ctx, play.Leisurely, s.Game(), func(ctx context.Context, teacher *coach.Coach) error {
		if themed {
			teacher = teacher.For(lesson.Class())
		}
		puzzles, err := choosePuzzles(ctx, teacher, s, request.Count, func(found int) {
			sheet.Found = found
			_ = send(sheet) // if the caller has gone, ctx ends
		})
		for _, puzzle := range puzzles {
			alone := play.Posing(puzzle.Record, puzzle.Limit, play.Series{Theme: lesson})
			sheet.Play = cmp.Or(sheet.Play, alone.Link())
			sheet.Exercises = append(sheet.Exercises, n.exercise(ctx, teacher, puzzle))
		}
		sheet.Notes = n.shortfalls(s, puzzles, request.Count)
		return err
	})
	if err != nil {
		return err
	}
	if ctx.Err() != nil {
		return ctx.Err() // the answers may have been cut short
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

func (n narrator) shortfalls(s play.State, puzzles []coach.Puzzle, count int) []string {
	notes, others := []string{}, 0
	request, drawn := s.Mode.(play.PuzzleRequest)
	for _, puzzle := range puzzles {
		if drawn && request.Series.Grade != play.Adaptive && puzzle.Grade != request.Series.Grade {
			others++
		}
	}
	if drawn && len(puzzles) < count {
		notes = append(notes, n.say.Text("puzzle.fewer", "count", len(puzzles)))
	}
	if others > 0 {
		grade := game.Word("grade." + request.Series.Grade)
		notes = append(notes, n.words(game.Say("puzzle.other_grade", "count", others, "grade", grade)))
	}
	return notes
}

// choosePuzzles returns the puzzles that a state draws, or else its own position as the only one.
func choosePuzzles(
	ctx context.Context, teacher *coach.Coach, s play.State, count int, found func(count int),
) ([]coach.Puzzle, error) {
	if request, drawn := s.Mode.(play.PuzzleRequest); drawn {
		return teacher.Sheet(ctx, request.Wanted(s.Game(), progress.New()), count, request.Seed, found)
	}
	puzzle, err := teacher.Pose(ctx, s.Posed().Record)
	if err != nil {
		return nil, err
	}
	puzzle.Limit = s.Posed().Limit
	return []coach.Puzzle{puzzle}, nil
}
