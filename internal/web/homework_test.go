package web_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"tabuleiro/internal/api/club"
	"tabuleiro/internal/classroom"
	"tabuleiro/internal/course"
	"tabuleiro/internal/course/homework"
	"tabuleiro/internal/course/progress"
)

// The attempts at the steps of the lesson in linesHomework.
var (
	rightWork = []string{"2", "2", "3", "3"}
	wrongWork = []string{"2", "2", "3", "0"}
)

func linesHomework() homework.Homework {
	lesson, _ := course.Find("lines")
	return homework.Homework{Tasks: []homework.Task{{Lesson: &lesson}}}
}

func resultLink(name string, attempts []string) string {
	return homework.Result{Homework: linesHomework(), Name: name, Work: homework.Work{attempts}}.Link()
}

// homeworkOf says what a pupil's page has of homework, and how many steps of lessons.
func (c client) homeworkOf(pupil club.ClassPupil) string {
	record := decoded[club.PupilRecord](c.ask("pupilRecord", secret, club.ByID{ID: pupil.ID}))
	words := fmt.Sprint(record.Weeks[0].Steps, " steps")
	for _, entry := range record.Homework {
		words += ", " + entry.Detail
	}
	return words
}

func TestHomeworkIsRecordedOnlyIfItsPupilIsCertainAndCanBeMoved(t *testing.T) {
	c := serve(t)
	class, pupils := c.newClass("Íris Lima\nRui Sá\nEva")
	request := club.HandInRequest{Class: class}
	request.Text = "feito! " + resultLink("iris lima", rightWork) + "\n" + resultLink("Rui", wrongWork)
	expect := func(step string, want ...string) []club.OwnedResult {
		t.Helper()
		results := decoded[[]club.OwnedResult](c.ask("handIn", secret, request))
		for i, pupil := range pupils {
			if got := c.homeworkOf(pupil); !strings.HasPrefix(got+".", want[i]) {
				t.Errorf("after %s, %s has %s", step, pupil.Name, got)
			}
		}
		return results
	}
	const nothing, right, wrong = "0 steps.", "4 steps, 1 of 1 done.", "3 steps, 0 of 1 done · "
	got := expect("pasting", right, nothing, nothing)
	if len(got[1].Holders) != 0 || len(got[1].Likely) != 1 || got[1].Likely[0].ID != pupils[1].ID {
		t.Fatalf("a first name gives %+v", got[1])
	}
	request.Owners = map[string]string{got[1].Result.Link: pupils[1].ID}
	expect("choosing", right, wrong, nothing)
	request.Owners = nil
	c.ask("moveResult", secret, classroom.MoveResultRequest{Key: got[0].Key, From: pupils[0].ID, To: pupils[1].ID})
	expect("a wrong move", nothing, right, nothing)
	c.ask("moveResult", secret, classroom.MoveResultRequest{Key: got[0].Key, From: pupils[1].ID, To: pupils[2].ID})
	expect("moving it on", nothing, wrong, right)
	c.expect(422, "POST /ui/scanPhoto", secret, `{"file": "AAAA"}`)
}

func TestHomeworkThatIsSetWaitsForItsPupilsAndIsReplayed(t *testing.T) {
	c := serve(t)
	class, pupils := c.newClass("Ana\nRui\nEva")
	set := classroom.SetHomeworkRequest{Class: class, Link: linesHomework().Link(), Set: true}
	c.ask("setHomework", secret, set)
	waitsFor := func(pupil club.ClassPupil) bool {
		return strings.Contains(c.ask("sync", "", club.SyncRequest{Card: pupil.Card}).get("file"), "#/homework")
	}
	if !waitsFor(pupils[2]) {
		t.Error("Eva does not find it")
	}
	for i, attempts := range [][]string{rightWork, wrongWork} {
		sync := club.SyncRequest{Card: pupils[i].Card}
		for step, moves := range attempts {
			deed := progress.Deed{Kind: progress.Learnt, Game: "velha", Lesson: "lines", Step: step + 1}
			deed.Moves = moves
			sync.Deeds = append(sync.Deeds, deed)
		}
		c.ask("sync", "", sync)
	}
	deadline := time.Now().Add(time.Minute)
	for !strings.HasPrefix(c.homeworkOf(pupils[1]), "4 steps, 0 of 1 done · ") {
		if time.Now().After(deadline) {
			t.Fatal("Rui's wrong moves were not found:", c.homeworkOf(pupils[1]))
		}
		time.Sleep(100 * time.Millisecond)
	}
	if got := c.homeworkOf(pupils[0]); got != "4 steps, 1 of 1 done" {
		t.Error("Ana has", got)
	}
	got := decoded[[]club.SetWork](c.ask("assignments", secret, club.ByID{ID: class}))[0]
	for i, group := range [][]club.Named{got.Done, got.Begun, got.NotBegun} {
		if !slices.Equal(group, []club.Named{{ID: pupils[i].ID, Name: pupils[i].Name}}) {
			t.Errorf("got %+v", got)
		}
	}
	set.Set = false
	c.ask("setHomework", secret, set)
	if waitsFor(pupils[2]) || !waitsFor(pupils[0]) {
		t.Error("withdrawing it must take it from just those who had not begun")
	}
}
