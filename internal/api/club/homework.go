package club

import (
	"cmp"
	"context"
	"slices"

	"tabuleiro/internal/api"
	"tabuleiro/internal/base/lists"
	"tabuleiro/internal/classroom"
	"tabuleiro/internal/course/homework"
)

// This file takes the results of a class's homework in, and says who has done it.

// SetWork is homework that was set, and its class's pupils by how far they have got.
type SetWork struct {
	classroom.Assignment
	Title    string  `json:"title"`
	Done     []Named `json:"done"`
	Begun    []Named `json:"begun"`
	NotBegun []Named `json:"notBegun"`
}

// assignments lists those of a class, the latest first.
func (t teacher) assignments(request ByID) ([]SetWork, error) {
	class, reports, err := t.reportsOf(request.ID)
	if err != nil {
		return nil, err
	}
	list := []SetWork{}
	for _, set := range slices.Backward(class.Homework) {
		work, err := homework.Parse(set.Link)
		if err != nil {
			return nil, err
		}
		view := SetWork{
			Assignment: set, Title: cmp.Or(work.Title, t.Say.Text("homework.heading")),
			Done: []Named{}, Begun: []Named{}, NotBegun: []Named{},
		}
		for _, report := range reports {
			who := report.Pupil.Named()
			result, found := report.ResultOf(work.ID())
			switch {
			case !found:
				view.NotBegun = append(view.NotBegun, who)
			case result.Done < result.Tasks:
				view.Begun = append(view.Begun, who)
			default:
				view.Done = append(view.Done, who)
			}
		}
		list = append(list, view)
	}
	return list, nil
}

// HandInRequest is a text of results for a class. Owners has the pupils that the teacher chose, by a result's link.
type HandInRequest struct {
	Class, Text string
	Owners      map[string]string
}

// OwnedResult is a result, with its Key in the records of its Holders. Likely has the others who may have signed it.
type OwnedResult struct {
	Result  api.Result `json:"result"`
	Key     string     `json:"key"`
	Holders []string   `json:"holders"`
	Likely  []Named    `json:"likely"`
}

// handIn replays the results in a text. It records one only if the teacher said whose it is, or if that is certain
// and it is in no record yet.
func (t teacher) handIn(ctx context.Context, request HandInRequest, send func([]OwnedResult) error) error {
	class, err := t.Club().Class(request.Class)
	if err != nil {
		return err
	}
	results, err := t.ReplayResults(ctx, request.Text)
	if err != nil {
		return err
	}
	reply := []OwnedResult{}
	var lines []classroom.Work
	for _, result := range results {
		owned, line, err := t.findOwner(result, class, request.Owners[result.Link])
		if err != nil {
			return err
		}
		reply = append(reply, owned)
		if line.Pupil != "" {
			lines = append(lines, line)
		}
	}
	if err := t.HandIn(lines); err != nil {
		return err
	}
	return send(reply)
}

// findOwner says whose a result is, and makes its line for their record. That line has no pupil if there is nothing
// to record.
func (t teacher) findOwner(
	result api.Result, class *classroom.Class, chosen string,
) (OwnedResult, classroom.Work, error) {
	owned := OwnedResult{Result: result, Holders: []string{}, Likely: []Named{}}
	if result.Fault != "" {
		return owned, classroom.Work{}, nil
	}
	sent, err := homework.ParseResult(result.Link)
	if err != nil {
		return owned, classroom.Work{}, err
	}
	line := classroom.PastedLine(sent, classroom.DayOf(t.Now())).Marked(result.Marks())
	holders, err := t.Holders(line.Key)
	if err != nil {
		return owned, line, err
	}
	certain, likely := class.Signatory(result.Name)
	line.Pupil = chosen
	if len(holders) == 0 {
		line.Pupil = cmp.Or(chosen, certain)
	}
	if line.Pupil != "" && !slices.Contains(holders, line.Pupil) {
		holders = append(holders, line.Pupil)
	}
	likely = slices.DeleteFunc(likely, func(p classroom.Pupil) bool { return slices.Contains(holders, p.ID) })
	owned.Key, owned.Holders = line.Key, api.List(holders)
	if certain == "" {
		owned.Likely = lists.Map(likely, classroom.Pupil.Named)
	}
	return owned, line, nil
}
