package api

import (
	"context"

	"tabuleiro/internal/base/fault"
	"tabuleiro/internal/base/lists"
	"tabuleiro/internal/coach"
	"tabuleiro/internal/course/homework"
	"tabuleiro/internal/play"
)

// Causes for refusing a text of results.
const (
	ErrNoResults   fault.Code = "homework.no_results"
	ErrManyResults fault.Code = "homework.many_results"
)

const mostResults = 200

// CheckRequest is a text with links to results in it.
type CheckRequest struct {
	Text string
}

// Result is one pupil's homework, replayed. If its link cannot be read, it has only a Fault.
type Result struct {
	Link  string       `json:"link"`
	Fault string       `json:"fault"`
	Name  string       `json:"name"`
	Title string       `json:"title"`
	Tasks []MarkedTask `json:"tasks"`
}

// Marks has those of each task's parts.
func (r Result) Marks() [][]homework.Mark {
	markOf := func(part MarkedPart) homework.Mark { return part.Mark }
	return lists.Map(r.Tasks, func(task MarkedTask) []homework.Mark { return lists.Map(task.Parts, markOf) })
}

// MarkedTask has a mark for each part of a task.
type MarkedTask struct {
	Title string       `json:"title"`
	Parts []MarkedPart `json:"parts"`
}

// MarkedPart is a mark, and the link to the moves that got it.
type MarkedPart struct {
	Mark homework.Mark `json:"mark"`
	Link string        `json:"link"`
}

// Check replays every result in a text.
func (c Caller) Check(ctx context.Context, request CheckRequest, send func([]Result) error) error {
	results, err := c.ReplayResults(ctx, request.Text)
	if err != nil {
		return err
	}
	return send(results)
}

// ReplayResults finds the links to results in a text, and marks each by playing its moves again.
func (c Caller) ReplayResults(ctx context.Context, text string) ([]Result, error) {
	links := homework.Links(text)
	if len(links) == 0 {
		return nil, ErrNoResults
	}
	if len(links) > mostResults {
		return nil, ErrManyResults.With("most", mostResults)
	}
	return lists.TryMap(links, func(link string) (Result, error) { return c.replay(ctx, link) })
}

func (c Caller) replay(ctx context.Context, link string) (Result, error) {
	sent, err := homework.ParseResult(link)
	if err != nil {
		return Result{Link: link, Fault: c.Say.Error(err), Tasks: []MarkedTask{}}, nil
	}
	result := Result{Link: link, Name: sent.Name, Title: c.titleOf(sent.Homework)}
	for task, title := range c.taskTitles(sent.Homework) {
		marked := MarkedTask{Title: title}
		for part := 1; part <= sent.Tasks[task].Parts(); part++ {
			check := func(ctx context.Context, teacher *coach.Coach) error {
				mark, played := sent.Check(ctx, teacher, task, part)
				marked.Parts = append(marked.Parts, MarkedPart{mark, play.LinkTo("play", played)})
				return ctx.Err()
			}
			if err := c.Adviser.Coach(ctx, play.Leisurely, sent.Tasks[task].Puzzle(part).Game(), check); err != nil {
				return Result{}, err
			}
		}
		result.Tasks = append(result.Tasks, marked)
	}
	return result, nil
}
