package rubric_test

import (
	"fmt"
	"strings"
	"testing"

	"tabuleiro/internal/grading/assignment"
	"tabuleiro/internal/grading/decisions"
	"tabuleiro/internal/grading/program"
	"tabuleiro/internal/grading/rubric"
)

// graded spells the points of stages, documentation, modularity, endings, warnings and tournament, and the total.
func graded(t *testing.T, work rubric.Work, checks []program.Check, decided ...decisions.Decision) string {
	t.Helper()
	prompt, err := assignment.Load("prompt")
	if err != nil {
		t.Fatal(err)
	}
	work.Checks = rubric.Settle(checks, decided)
	grade := rubric.Apply(prompt.Rubric, work, decided)
	var spelt []string
	for _, score := range append(grade, rubric.Score{Points: grade.Total()}) {
		if score.Points == nil {
			spelt = append(spelt, "-")
		} else {
			spelt = append(spelt, fmt.Sprint(*score.Points))
		}
	}
	return strings.Join(spelt, " ")
}

func decide(item string, value float64) decisions.Decision {
	return decisions.Decision{Item: item, Value: &value}
}

func stale(d decisions.Decision) decisions.Decision {
	d.IsStale = true
	return d
}

func TestTheCoursesRubric(t *testing.T) {
	checks := []program.Check{
		{Name: "move", Result: program.Pass},
		{Key: "save-1", Name: "save", Result: program.Fail},
		{Key: "save-2", Name: "save", Result: program.Look},
		{Name: "ending", Result: program.Pass},
	}
	good := rubric.Work{Built: true, Documented: new(1.0 / 3), Place: 3}
	type rows = []decisions.Decision
	for _, c := range []struct {
		why     string
		work    rubric.Work
		decided rows
		want    string
	}{
		{"a look and modularity wait", good, nil, "- 0.67 - 1 1 1.5 -"},
		{"a row with no value waits", good, rows{{Item: "modularity"}}, "- 0.67 - 1 1 1.5 -"},
		{"both are decided", good, rows{decide("save-2", 1), decide("modularity", 1.5)}, "4 0.67 1.5 1 1 1.5 9.67"},
		{"a whole check is overruled", good, rows{decide("save", 1)}, "6 0.67 - 1 1 1.5 -"},
		{"a case comes first", good, rows{decide("save-1", 0), decide("save", 1)}, "4 0.67 - 1 1 1.5 -"},
		{"an old verdict waits", good, rows{decide("save", 1), stale(decide("ending", 1))}, "6 0.67 - - 1 1.5 -"},
		{"old points wait", good, rows{decide("stages", 5), stale(decide("warnings", 0))}, "5 0.67 - 1 - 1.5 -"},
		{"they are replaced", good, rows{stale(decide("stages", 1)), decide("stages", 5)}, "5 0.67 - 1 1 1.5 -"},
		{"nothing is measured", rubric.Work{Built: true, Warnings: 1, AwaitsTournament: true}, nil, "- - - 1 0 - -"},
		{"no build earns nothing", rubric.Work{Documented: new(0.0)}, rows{decide("modularity", 0)}, "0 0 0 0 0 0 0"},
	} {
		if got := graded(t, c.work, checks, c.decided...); got != c.want {
			t.Errorf("%s: got %s, want %s", c.why, got, c.want)
		}
	}
}

func TestACheckThatAFailureBlocksEarnsNothing(t *testing.T) {
	checks := []program.Check{
		{Name: "quit", Result: program.Pass},
		{Name: "save", Result: program.Fail},
		{Name: "load", Result: program.Look, Needs: "save"},
	}
	work := rubric.Work{Built: true}
	if got := graded(t, work, checks); !strings.HasPrefix(got, "2 ") {
		t.Error(got)
	}
	if got := graded(t, work, checks, decide("save", 1)); !strings.HasPrefix(got, "- ") {
		t.Error("once the failure is overruled, it should wait for a person:", got)
	}
	withoutSave := []program.Check{checks[0], checks[2]}
	if got := graded(t, work, withoutSave); !strings.HasPrefix(got, "3 ") {
		t.Error("a failure blocks it even if the assignment does not list that check:", got)
	}
}

func TestEachPlaceEarnsWhatTheCourseGives(t *testing.T) {
	points := map[int]string{1: "2", 2: "1.75", 3: "1.5", 4: "1.5", 5: "1.25", 9: "1", 16: "1", 17: "0.5"}
	for place, want := range points {
		got := strings.Fields(graded(t, rubric.Work{Place: place, BeatRandom: true}, nil))[5]
		if got != want {
			t.Errorf("place %d earns %s", place, got)
		}
	}
	if got := strings.Fields(graded(t, rubric.Work{Place: 17}, nil))[5]; got != "0" {
		t.Errorf("losing to random earns %s", got)
	}
}
