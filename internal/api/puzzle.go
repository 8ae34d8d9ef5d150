package api

import (
	"tabuleiro/internal/game"
	"tabuleiro/internal/play"
)

// Task is what a puzzle or a lesson's step asks, and how the user is doing.
type Task struct {
	// Title names the lesson or the theme, if there is one, and Heading is the step or the grade.
	Title   string `json:"title"`
	Heading string `json:"heading"`
	Text    string `json:"text"`
	Solved  bool   `json:"solved"`
	// Verdict is on the last move tried. Refutation is there if that was wrong, and Praise may be if not.
	Verdict    string       `json:"verdict"`
	Praise     string       `json:"praise"`
	Refutation *Explanation `json:"refutation,omitempty"`
}

// Puzzle is a puzzle that is being solved.
type Puzzle struct {
	Task Task `json:"task"`
	// Practice says why solving it does not count, if it does not.
	Practice string `json:"practice"`
	// Worksheet is the link at which it is printed.
	Worksheet string `json:"worksheet"`
	// Lesson teaches its idea, once it is solved.
	Lesson *Way `json:"lesson,omitempty"`
}

// Step is one step of a lesson.
type Step struct {
	Task Task `json:"task"`
	Last bool `json:"last"`
	// Idea sums the lesson up, and Puzzles is the link to those on its theme.
	Idea    string `json:"idea"`
	Puzzles string `json:"puzzles"`
}

func (v teller) task(heading, text game.Phrase) Task {
	task := Task{
		Heading: v.words(heading),
		Text:    v.words(text),
		Solved:  v.Solved(),
	}
	if theme := v.Theme(); theme.ID != "" {
		task.Title = v.words(theme.Title())
	}
	if v.Judgement != nil {
		task.Verdict = v.words(v.Judgement.Verdict)
		task.Praise = v.words(v.Judgement.Praise...)
	}
	if v.Refuting() {
		task.Refutation = new(v.explanation(v.Shown(), v.Judgement.Refutation, play.Fault))
	}
	return task
}

func (v teller) puzzle(mode play.Puzzle) *Puzzle {
	heading := game.Say("puzzle.heading", "grade", game.Word("grade."+mode.Posed.Grade))
	if mode.Returned {
		heading = game.Say("puzzle.returned")
	}
	worksheet := play.LinkToPuzzle("worksheet", mode.Posed)
	puzzle := &Puzzle{Task: v.task(heading, mode.Posed.Task()), Worksheet: worksheet}
	if mode.Helped {
		puzzle.Practice = v.say.Text("puzzle.was_helped")
	} else if mode.Repeated && !v.Solved() {
		puzzle.Practice = v.say.Text("puzzle.was_solved")
	}
	if v.Solved() {
		puzzle.Lesson = v.lessonOn(mode.Posed.Idea)
	}
	return puzzle
}

func (v teller) step(mode play.Lesson) *Step {
	heading := game.Say("course.step", "step", mode.Step, "steps", len(mode.Of.Steps))
	return &Step{
		Task:    v.task(heading, mode.Of.Text(mode.Step)),
		Last:    mode.IsLast(),
		Idea:    v.words(mode.Of.Idea()),
		Puzzles: play.Practising(mode.Of, 0).Link(),
	}
}
