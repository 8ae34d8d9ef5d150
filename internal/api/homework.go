package api

import (
	"cmp"
	"context"
	"math/rand/v2"
	"slices"
	"strconv"

	"tabuleiro/internal/base/lists"
	"tabuleiro/internal/coach"
	"tabuleiro/internal/course/homework"
	"tabuleiro/internal/play"
)

// AssignRequest is what a teacher picked.
type AssignRequest struct {
	Title   string
	Lessons []string
	// Puzzles is a link that draws them, as a worksheet's does, and Count how many are wanted.
	Puzzles string
	Count   int
	// Level, if any, is to be beaten in Game.
	Level string
	Game  string
}

// Assignment is homework that is ready to give.
type Assignment struct {
	Link  string   `json:"link"`
	Tasks []string `json:"tasks"`
	// Notes say where the puzzles fall short of what was asked.
	Notes []string `json:"notes"`
}

// Assign makes homework. Its link has the positions of its puzzles, so every pupil gets the same ones.
func (c Caller) Assign(ctx context.Context, request AssignRequest, send func(Assignment) error) error {
	if len(request.Lessons)+request.Count > homework.MostTasks || request.Count < 0 {
		return homework.ErrSize.With("most", homework.MostTasks)
	}
	lessons, err := lists.TryMap(request.Lessons, homework.LessonTask)
	if err != nil {
		return err
	}
	puzzles, notes, err := c.puzzleTasks(ctx, request.Puzzles, request.Count)
	if err != nil {
		return err
	}
	set := strconv.FormatUint(uint64(rand.Uint32()), 36)
	h := homework.Homework{Title: request.Title, Tasks: slices.Concat(lessons, puzzles), Set: set}
	if request.Level != "" {
		task, err := homework.LevelTask(request.Game, request.Level)
		if err != nil {
			return err
		}
		h.Tasks = append(h.Tasks, task)
	}
	if err := h.Validate(); err != nil {
		return err
	}
	return send(Assignment{h.Link(), c.taskTitles(h), List(notes)})
}

func (c Caller) puzzleTasks(
	ctx context.Context, link string, count int,
) (tasks []homework.Task, notes []string, err error) {
	if count == 0 {
		return nil, nil, nil
	}
	s, err := play.ParseLink(link)
	if err != nil {
		return nil, nil, err
	}
	if !play.In[play.PuzzleRequest](s) {
		return nil, nil, ErrField.With("field", "puzzles")
	}
	var puzzles []coach.Puzzle
	err = c.Adviser.Coach(ctx, play.Leisurely, s.Game(), func(ctx context.Context, teacher *coach.Coach) (err error) {
		puzzles, notes, err = c.choosePuzzles(ctx, teacher, s, count, func(int) {})
		return err
	})
	asTask := func(p coach.Puzzle) homework.Task { return homework.Task{Start: p.Record, Limit: p.Limit} }
	return lists.Map(puzzles, asTask), notes, err
}

func (c Caller) titleOf(h homework.Homework) string {
	return cmp.Or(h.Title, c.Say.Text("homework.heading"))
}

func (c Caller) taskTitles(h homework.Homework) []string {
	titles, puzzles := make([]string, len(h.Tasks)), 0
	for i, task := range h.Tasks {
		switch {
		case task.Lesson != nil:
			titles[i] = c.Say.Text("course.lesson", "title", c.Say.Phrases(nil, task.Lesson.Title()))
		case task.Level != "":
			level := c.Say.Text("level." + string(task.Level))
			titles[i] = c.Say.Text("course.beat", "level", level, "game", c.GameTitle(task.Start.Game()))
		default:
			puzzles++
			family := c.Say.Text(task.Start.Game().Family() + ".title")
			titles[i] = c.Say.Text("homework.puzzle", "number", puzzles, "game", family)
		}
	}
	return titles
}

// HomeworkRequest opens homework for a pupil.
type HomeworkRequest struct {
	Link  string
	Pupil Pupil
}

// Homework is how far a pupil has got with some.
type Homework struct {
	// File is the pupil's progress, which now has this homework and all the deeds that were sent.
	File  string `json:"file"`
	Title string `json:"title"`
	Tasks []Goal `json:"tasks"`
	// Result is the link to send back.
	Result string `json:"result"`
}

// Homework gives a pupil the homework in a link, unless they have it.
func (c Caller) Homework(_ context.Context, request HomeworkRequest, send func(Homework) error) error {
	h, err := homework.Parse(request.Link)
	if err != nil {
		return err
	}
	p, err := request.Pupil.progress()
	if err != nil {
		return err
	}
	work := p.Assign(h)
	result := homework.Result{Homework: h, Name: p.Name, Work: work}
	reply := Homework{File: p.String(), Title: c.titleOf(h), Result: result.Link()}
	for i, title := range c.taskTitles(h) {
		missing, parts := work.Missing(h, i), h.Tasks[i].Parts()
		s := stateOf(h.Tasks[i], nextPart(missing))
		s.Back = h.Link()
		reply.Tasks = append(reply.Tasks, Goal{Title: title, Link: s.Link(), Done: parts - len(missing), Parts: parts})
	}
	return send(reply)
}

// stateOf is where a part of a task is played.
func stateOf(task homework.Task, part int) play.State {
	switch {
	case task.Lesson != nil:
		return play.Learning(*task.Lesson, part)
	case task.Level != "":
		return challenge(task.Start.Game(), task.Level)
	}
	return play.Posing(task.Start, task.Limit, play.Series{})
}
