package api

import (
	"tabuleiro/internal/course"
	"tabuleiro/internal/game"
	"tabuleiro/internal/play"
)

// Puzzle is the task of a puzzle or of a lesson's step, and how the user is doing.
type Puzzle struct {
	// Title names the lesson or the theme, if there is one, and Heading is the step or the grade.
	Title   string `json:"title"`
	Heading string `json:"heading"`
	Task    string `json:"task"`
	// Step is set in a lesson.
	Step      *Step  `json:"step,omitempty"`
	Worksheet string `json:"worksheet"`
	MayHint   bool   `json:"mayHint"`
	Solved    bool   `json:"solved"`
	// Verdict is on the last move tried. Refutation is there if that was wrong, and Praise may be if not.
	Verdict    string       `json:"verdict"`
	Praise     string       `json:"praise"`
	Refutation *Explanation `json:"refutation,omitempty"`
	// Lesson teaches the idea of a puzzle, once it is solved.
	Lesson *Way `json:"lesson,omitempty"`
}

// Step is where in its lesson a step is.
type Step struct {
	Last bool `json:"last"`
	// Idea sums the lesson up, and Puzzles is the link to those on its theme.
	Idea    string `json:"idea"`
	Puzzles string `json:"puzzles"`
}

func (n narrator) puzzle(v play.View) *Puzzle {
	if !v.Puzzle.Set {
		return nil
	}
	z := v.Posed()
	puzzle := &Puzzle{Task: n.words(z.Task()), Worksheet: play.WorksheetLink(z), MayHint: v.MayMove() && z.Asked == "", Solved: v.Solved()}
	lesson, found := v.Lesson()
	if found {
		puzzle.Title = n.words(lesson.Title())
	}
	switch step := v.Puzzle.Step; {
	case step > 0:
		puzzle.Heading, puzzle.Task = n.words(game.Say("course.step", "step", step, "steps", len(lesson.Steps))), n.words(lesson.Text(step))
		puzzle.Step = &Step{step == len(lesson.Steps), n.words(lesson.Idea()), play.Practising(lesson, 0).Link()}
	case v.Puzzle.Returned:
		puzzle.Heading = n.words(game.Say("puzzle.returned"))
	default:
		puzzle.Heading = n.words(game.Say("puzzle.heading", "grade", game.Word("grade."+z.Grade)))
	}
	if teaching, taught := course.Teaching(n.game, z.Idea); taught && puzzle.Solved {
		puzzle.Lesson = n.wayTo(teaching, v)
	}
	if j := v.Judgement; j != nil {
		puzzle.Verdict, puzzle.Praise = n.words(j.Verdict), n.words(j.Praise...)
	}
	if v.Wrong != "" {
		puzzle.Refutation = new(n.explanation(v, v.Shown(), v.Judgement.Refutation, play.Fault))
	}
	return puzzle
}
