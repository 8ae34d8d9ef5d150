package api

import (
	"context"
	"slices"

	"tabuleiro/internal/base/fault"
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
	Text string `json:"text"`
}

// Checked is the results of a text.
type Checked struct {
	Results []Result `json:"results"`
}

// Result is one pupil's homework, replayed. If its link cannot be read, it has only a Fault.
type Result struct {
	Link  string       `json:"link"`
	Fault string       `json:"fault"`
	Name  string       `json:"name"`
	Title string       `json:"title"`
	Tasks []MarkedTask `json:"tasks"`
}

// Count returns how many tasks are done, and how many have moves that do not do what was asked.
func (r Result) Count() (done, wrong int) {
	for _, task := range r.Tasks {
		has := func(mark homework.Mark) bool {
			return slices.ContainsFunc(task.Parts, func(part MarkedPart) bool { return part.Mark == mark })
		}
		if has(homework.False) {
			wrong++
		} else if !has(homework.NotDone) {
			done++
		}
	}
	return done, wrong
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
func (c Caller) Check(ctx context.Context, request CheckRequest, send func(Checked) error) error {
	links := homework.Links(request.Text)
	switch {
	case !c.HelpOn: // a result can be made of any position, and its mark tells whether a move wins
		return play.ErrHelpOff
	case len(links) == 0:
		return ErrNoResults
	case len(links) > mostResults:
		return ErrManyResults.With("most", mostResults)
	}
	var results []Result
	for _, link := range links {
		r, err := homework.ParseResult(link)
		result := Result{Tasks: []MarkedTask{}}
		if err != nil {
			result.Fault = c.Say.Error(err)
		} else if result, err = c.replay(ctx, r); err != nil {
			return err
		}
		result.Link = link
		results = append(results, result)
	}
	return send(Checked{results})
}

func (c Caller) replay(ctx context.Context, r homework.Result) (Result, error) {
	result := Result{Name: r.Name, Title: c.titleOf(r.Homework)}
	for i, title := range c.taskTitles(r.Homework) {
		marked := MarkedTask{Title: title}
		for part := 1; part <= r.Tasks[i].Parts(); part++ {
			err := c.Adviser.Coach(ctx, play.Leisurely, r.Tasks[i].Puzzle(part).Game(), func(ctx context.Context, teacher *coach.Coach) error {
				mark, played := r.Check(ctx, teacher, i, part)
				marked.Parts = append(marked.Parts, MarkedPart{mark, play.LinkTo("play", played)})
				return ctx.Err()
			})
			if err != nil {
				return result, err
			}
		}
		result.Tasks = append(result.Tasks, marked)
	}
	return result, nil
}
