package homework_test

import (
	"slices"
	"strings"
	"testing"

	"tabuleiro/internal/coach"
	"tabuleiro/internal/course/homework"
	"tabuleiro/internal/engine"
	"tabuleiro/internal/game/gametest"
	"tabuleiro/internal/solver"
)

func markOf(t *testing.T, r homework.Result, task, part int) homework.Mark {
	exact := gametest.Solver(t, r.Tasks[task].Puzzle(part).Game(), solver.Options{})
	mark, _ := r.Check(t.Context(), &coach.Coach{Solver: exact}, task, part)
	return mark
}

func TestAReleasedResultKeepsItsMarks(t *testing.T) {
	r, err := homework.ParseResult(releasedWork)
	if err != nil {
		t.Fatal(err)
	}
	var marks []homework.Mark
	for number, task := range r.Tasks {
		for part := 1; part <= task.Parts(); part++ {
			marks = append(marks, markOf(t, r, number, part))
		}
	}
	want := []homework.Mark{
		homework.Done, homework.Done, homework.Done, homework.Helped, // the lesson's steps
		homework.Done, homework.NotDone, homework.Done,
	}
	if r.Name != "Íris" || !slices.Equal(marks, want) || r.Work.Finished(r.Homework) != 3 {
		t.Errorf("%s has %v", r.Name, marks)
	}
	if r.Link() != releasedWork {
		t.Errorf("it is written as %s", r.Link())
	}
}

func TestMovesAreCheckedAgainstTheirTask(t *testing.T) {
	empty := gametest.Record(t, "velha", "")
	win := homework.Task{Start: gametest.Record(t, "velha", "b2 b1")}
	block := homework.Task{Start: gametest.Record(t, "velha", "a1 b2 b1"), Limit: 1}
	random := homework.Task{Start: empty, Level: engine.Random}
	club := homework.Task{Start: empty, Level: engine.Club}
	for _, c := range []struct {
		about string
		task  homework.Task
		moves string
		want  homework.Mark
	}{
		{"a puzzle played to its win", win, "a1 c3 a3 a2 c1", homework.Done},
		{"a puzzle left half done", win, "a1 c3", homework.False},
		{"a win after it was given away", win, "b3 a1 a3 a2 c3", homework.False},
		{"the one right move", block, "c1", homework.Done},
		{"a wrong move", block, "c3", homework.False},
		{"a win against chance", random, "a1 a2 b1 b2 c1", homework.Done},
		{"a loss", random, "a1 a2 b1 b2 a3 c2", homework.False},
		{"a level that would have blocked", club, "a1 a2 b1 b2 c1", homework.False},
		{"a level beaten by a fork", club, "b2 b1 a1 c3 a3 a2 c1", homework.Done},
	} {
		played, err := c.task.Start.PlayAll(strings.Fields(c.moves))
		if err != nil {
			t.Fatal(c.about, err)
		}
		attempt := homework.NewAttempt(homework.Pack(played, c.task.Start.Len()), false)
		h := homework.Homework{Tasks: []homework.Task{c.task}}
		r := homework.Result{Homework: h, Work: homework.Work{{attempt}}}
		if got := markOf(t, r, 0, 1); got != c.want {
			t.Errorf("%s is %s, want %s", c.about, got, c.want)
		}
		r.Work = homework.Work{{attempt + "z"}}
		if got := markOf(t, r, 0, 1); got != homework.False {
			t.Errorf("%s and then an illegal move is %s", c.about, got)
		}
	}
}

func TestTheFirstAttemptCounts(t *testing.T) {
	h, err := homework.Parse(releasedLink)
	if err != nil {
		t.Fatal(err)
	}
	work := homework.Work{}.With(2, 1, "first").With(2, 1, "second").With(0, 3, "third")
	if work.At(2, 1) != "first" || work.At(0, 3) != "third" || work.At(0, 4) != "" || work.At(3, 1) != "" {
		t.Errorf("the work is %q", work)
	}
	if work.Missing(h, 0)[0] != 1 || work.Missing(h, 2) != nil || work.Finished(h) != 1 {
		t.Errorf("%q is counted wrongly", work)
	}
}

func TestResultsAreFoundInAChatOnceEach(t *testing.T) {
	const cut = "#/result?v=1&title=Sem"
	chat := "[18:02] Íris: feito! https://school.example/" + releasedWork + ".\n" +
		"[18:03] Prof: é este? <" + releasedWork + ">\n" +
		"[18:04] Prof: o trabalho era " + releasedLink + "\n" +
		"[18:09] Rui: " + cut
	if got := homework.Links(chat); !slices.Equal(got, []string{releasedWork, cut}) {
		t.Errorf("got %q", got)
	}
}
