package api

import (
	"cmp"
	"context"

	"tabuleiro/internal/coach"
	"tabuleiro/internal/play"
)

// mostExercises is as many as fit on a page.
const mostExercises = 12

// WorksheetRequest asks for puzzles drawn from the seed in a link, or for the link's own position.
type WorksheetRequest struct {
	Link  string `json:"link"`
	Count int    `json:"count"`
}

// Worksheet is puzzles to print, with their answers.
type Worksheet struct {
	Game About `json:"game"`
	// Found counts the puzzles so far. Exercises is empty until the last reply.
	Found     int        `json:"found"`
	Exercises []Exercise `json:"exercises"`
	// Play is the link to the first puzzle, from which others like it follow.
	Play string `json:"play"`
}

// Exercise is one puzzle of a worksheet.
type Exercise struct {
	Board  Board       `json:"board"`
	Task   string      `json:"task"`
	Grade  coach.Grade `json:"grade"`
	Answer string      `json:"answer"`
}

// Worksheet chooses a worksheet's puzzles, and answers them.
func (c Caller) Worksheet(ctx context.Context, request WorksheetRequest, send func(Worksheet) error) error {
	s, err := play.ParseLink(request.Link)
	switch {
	case err != nil:
		return err
	case !s.Puzzle.Set:
		return ErrField.With("field", "link")
	case request.Count < 1 || request.Count > mostExercises:
		return ErrField.With("field", "count")
	case !c.HelpOn:
		return play.ErrHelpOff
	}
	n := c.narrator(s.Game(), nil)
	sheet := Worksheet{Game: n.about(), Exercises: []Exercise{}}
	err = c.Adviser.Coach(ctx, play.Leisurely, s.Game(), func(ctx context.Context, teacher *coach.Coach) error {
		puzzles, err := choose(ctx, teacher, s, request.Count, func(found int) {
			sheet.Found = found
			_ = send(sheet) // if the caller has gone, ctx ends
		})
		for _, z := range puzzles {
			sheet.Play = cmp.Or(sheet.Play, play.LinkTo("puzzle", z.Record))
			sheet.Exercises = append(sheet.Exercises, Exercise{n.board(z.Record), n.words(z.Task()), z.Grade, n.words(teacher.Answer(ctx, z)...)})
		}
		return err
	})
	if err = cmp.Or(err, ctx.Err()); err != nil {
		return err
	}
	return send(sheet)
}

func choose(ctx context.Context, teacher *coach.Coach, s play.State, count int, progress func(found int)) ([]coach.Puzzle, error) {
	if s.Puzzle.Draw {
		return teacher.Sheet(ctx, s.Puzzle.Grade, count, s.Puzzle.Seed, progress)
	}
	z, err := teacher.Pose(ctx, s.Posed().Record)
	if err != nil {
		return nil, err
	}
	return []coach.Puzzle{z}, nil
}
