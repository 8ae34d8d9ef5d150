package homework

import (
	"context"
	"slices"
	"strings"

	"tabuleiro/internal/base/lazy"
	"tabuleiro/internal/base/lists"
	"tabuleiro/internal/coach"
	"tabuleiro/internal/engine"
	"tabuleiro/internal/game"
	"tabuleiro/internal/game/record"
)

const helpedMark = "-"

// NewAttempt is the packed moves that finished a part of a task, and whether a hint or a wrong move came before them.
func NewAttempt(moves string, helped bool) string {
	if helped {
		return helpedMark + moves
	}
	return moves
}

// Work has the attempts at each task's parts, which are empty where there is none. It may be shorter than they are.
type Work [][]string

// At returns the attempt at a task's part. Tasks count from 0, and parts from 1.
func (w Work) At(task, part int) string {
	if task < len(w) && part <= len(w[task]) {
		return w[task][part-1]
	}
	return ""
}

// With records an attempt, unless that part has one: the first time counts.
func (w Work) With(task, part int, attempt string) Work {
	if w.At(task, part) == "" {
		w = append(w, make(Work, max(task+1-len(w), 0))...)
		w[task] = append(w[task], make([]string, max(part-len(w[task]), 0))...)
		w[task][part-1] = attempt
	}
	return w
}

// Missing lists the parts of a task that have no attempt.
func (w Work) Missing(h Homework, task int) (parts []int) {
	for part := 1; part <= h.Tasks[task].Parts(); part++ {
		if w.At(task, part) == "" {
			parts = append(parts, part)
		}
	}
	return parts
}

// Finished counts the tasks that have an attempt at every part.
func (w Work) Finished(h Homework) (count int) {
	for task := range h.Tasks {
		if w.Missing(h, task) == nil {
			count++
		}
	}
	return count
}

// Result is what a pupil sends back.
type Result struct {
	Homework
	Name string
	Work Work
}

// Link is the part of the page's address that holds the result.
func (r Result) Link() string {
	fields := r.fields()
	tasks := lists.Map(r.Work, func(attempts []string) string { return strings.Join(attempts, ".") })
	fields.Set("name", r.Name)
	fields.Set("work", strings.Join(tasks, ","))
	return linkOf("result", fields)
}

// ParseResult reads the result in a link, or in a whole address.
func ParseResult(link string) (r Result, err error) {
	r.Homework, err = Parse(link)
	if err != nil {
		return r, err
	}
	fields := fieldsOf(link)
	for task := range strings.SplitSeq(fields.Get("work"), ",") {
		r.Work = append(r.Work, strings.Split(task, "."))
	}
	r.Name = fields.Get("name")
	return r, CheckText(r.Name)
}

// Mark is what a part of a task came to.
type Mark string

// The marks. Whether there was help is the pupil's own word; the rest is checked.
const (
	NotDone Mark = "not_done"
	Done    Mark = "done"
	Helped  Mark = "helped"
	// False is for moves that do not do what was asked.
	False Mark = "false"
)

// Check replays the attempt at a task's part, with a coach of its game. It also returns the
// history, which has none of the attempt's moves unless all are legal.
func (r Result) Check(ctx context.Context, c *coach.Coach, task, part int) (Mark, record.Record) {
	puzzle := r.Tasks[task].Puzzle(part)
	moves, helped := strings.CutPrefix(r.Work.At(task, part), helpedMark)
	played, legal := unpack(puzzle.Record, moves)
	level := r.Tasks[task].Level
	switch {
	case moves == "":
		return NotDone, played
	case !legal, level != "" && !beats(played, level), level == "" && !solves(ctx, c, puzzle, played):
		return False, played
	case helped:
		return Helped, played
	}
	return Done, played
}

func solves(ctx context.Context, c *coach.Coach, puzzle coach.Puzzle, played record.Record) bool {
	if puzzle.Goal == game.Unknown {
		posed, err := c.Pose(ctx, puzzle.Record)
		if err != nil {
			return false
		}
		puzzle.Goal = posed.Goal
	}
	for i, move := range played.Moves()[puzzle.Len():] {
		p := played.At(puzzle.Len() + i)
		if p.Turn() == puzzle.Position().Turn() && c.Judge(ctx, puzzle, p, move).Wrong {
			return false
		}
	}
	return puzzle.SolvedBy(played)
}

// beats reports whether a finished game is a win against a level. A level chooses by lot, so all
// that can be checked of its moves is that it would have considered them.
func beats(r record.Record, level engine.Level) bool {
	for i, move := range r.Moves() {
		p := r.At(i)
		if p.Turn() == game.Second && level != engine.Random && !slices.Contains(engine.SensibleMoves(p), move) {
			return false
		}
	}
	return r.Position().Outcome().Winner == game.First
}

var resultLink = lazy.Regexp(`#/result\?[^\s"<>]*?&sum=[0-9a-z]*|#/result\?[^\s"<>]*`)

// Links finds the results in a text, as when they are pasted from a chat, and lists each once.
func Links(text string) (links []string) {
	seen := map[string]bool{}
	for _, link := range resultLink().FindAllString(text, -1) {
		if !seen[link] {
			seen[link] = true
			links = append(links, link)
		}
	}
	return links
}
