package api_test

import (
	"context"
	"errors"
	"fmt"
	"os"
	"strings"
	"testing"

	"tabuleiro/internal/api"
	"tabuleiro/internal/base/text"
	"tabuleiro/internal/course/homework"
	"tabuleiro/internal/course/progress"
	"tabuleiro/internal/engine"
	"tabuleiro/internal/game/gametest"
	"tabuleiro/internal/i18n"
	"tabuleiro/internal/play"
)

// released has what pupils and teachers kept from a release. The samples never change.
const released = "../cli/testdata/released/course-v1/"

func sample(t *testing.T, name string) string {
	data, err := os.ReadFile(released + name)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func newCaller() api.Caller {
	return api.Caller{
		Say: i18n.New(i18n.English), HelpOn: true,
		Adviser: play.NewAdviser(play.Local{Engine: &engine.Engine{Random: gametest.Seeded(1)}}),
	}
}

func ask[Request, Reply any](
	t *testing.T, call func(context.Context, Request, func(Reply) error) error, request Request,
) (last Reply) {
	t.Helper()
	if err := call(t.Context(), request, func(reply Reply) error { last = reply; return nil }); err != nil {
		t.Fatal(err)
	}
	return last
}

func marksOf(result api.Result) (marks []string) {
	for _, task := range result.Tasks {
		for _, part := range task.Parts {
			marks = append(marks, string(part.Mark))
		}
	}
	return marks
}

func TestReleasedProgressHomeworkAndResultsOpenWhole(t *testing.T) {
	c, file := newCaller(), sample(t, "progress.json")
	pupil := ask(t, c.Import, api.ImportRequest{File: []byte(text.Mark + file)})
	if pupil.File != file || pupil.Name != "Íris" {
		t.Errorf("the progress opens as %+v", pupil)
	}
	kept := api.Pupil{Name: pupil.Name, File: pupil.File}
	work := ask(t, c.Homework, api.HomeworkRequest{Link: sample(t, "homework.txt"), Pupil: kept})
	if result := sample(t, "result.txt"); work.Result != strings.TrimSpace(result) {
		t.Errorf("the result is now %s", work.Result)
	}
	results := ask(t, c.Check, api.CheckRequest{Text: work.Result})
	if got := strings.Join(marksOf(results[0]), " "); got != "done done done helped done not_done done" {
		t.Errorf("the marks are %s", got)
	}
}

func TestReleasedProgressShowsItsStars(t *testing.T) {
	standing := ask(t, newCaller().Progress, api.Pupil{Name: "Íris", File: sample(t, "progress.json")})
	var begun []string
	for _, path := range standing.Paths {
		for _, stop := range path.Stops {
			if stop.Goal.Done > 0 {
				begun = append(begun, fmt.Sprintf("%s %d/%d", stop.ID, stop.Goal.Done, stop.Goal.Parts))
			}
		}
	}
	const want = "rastros/puzzles/corridors 1/3, velha/lesson/lines 4/4, velha/opponent/random 1/1"
	if got := strings.Join(begun, ", "); got != want {
		t.Errorf("the stops begun are %s", got)
	}
	if card := standing.Outlook.Cards[2]; card.Stars != 2 || !strings.Contains(card.Link, "velha:6x5:4&vs=defender") {
		t.Errorf("the card is %+v", card)
	}
}

func TestEachStopsLinkOpensThatStop(t *testing.T) {
	c := newCaller()
	for _, path := range c.Paths(progress.New()) {
		if path.Next.Stop != path.Stops[0].ID {
			t.Errorf("%s begins with %+v", path.Family, path.Next)
		}
		for _, stop := range path.Stops {
			view := ask(t, c.Play, api.PlayRequest{Link: stop.Goal.Link, Action: play.Action{Kind: play.Resume}})
			if view.Stop != stop.ID {
				t.Errorf("%s opens %q", stop.ID, view.Stop)
			}
		}
	}
}

func TestResultsAreCheckedByReplayingThem(t *testing.T) {
	honest, err := homework.ParseResult(strings.TrimSpace(sample(t, "result.txt")))
	if err != nil {
		t.Fatal(err)
	}
	forged := honest
	forged.Work = homework.Work{{"0", "zz"}, {"0"}, nil, {honest.Work[3][0][1:]}}
	link := honest.Link()
	cut := link[:len(link)-12]
	chat := fmt.Sprintf("[9:01] Íris: https://school.example/%s.\r\n%s\r\n(%s) <%s>", link, link, forged.Link(), cut)
	results := ask(t, newCaller().Check, api.CheckRequest{Text: chat})
	if len(results) != 3 || !strings.Contains(results[2].Fault, "cut short") {
		t.Fatalf("got %+v", results)
	}
	if got := strings.Join(marksOf(results[1]), " "); got != "false false not_done not_done false not_done false" {
		t.Errorf("the forged marks are %s", got)
	}
}

func TestWhatIsNoProgressIsRefused(t *testing.T) {
	file := sample(t, "progress.json")
	for content, want := range map[string]error{
		"":                 progress.ErrNotProgress,
		file[:len(file)/2]: progress.ErrNotProgress,
		`{"version": 1}`:   progress.ErrNotProgress,
		strings.Replace(file, `"version":1`, `"version":2`, 1): progress.ErrNewer,
		strings.Repeat(" ", progress.MaxSize) + file:           progress.ErrTooLarge,
	} {
		err := newCaller().Import(t.Context(), api.ImportRequest{File: []byte(content)}, nil)
		if !errors.Is(err, want) {
			t.Errorf("%.40q gives %v", content, err)
		}
	}
}

func TestThisWeeksHomeworkIsNotDoneByLastWeeks(t *testing.T) {
	c, request := newCaller(), api.AssignRequest{Title: "Homework", Lessons: []string{"moving"}}
	last, this := ask(t, c.Assign, request).Link, ask(t, c.Assign, request).Link
	pupil := api.Pupil{Deeds: []progress.Deed{
		{Kind: progress.Opened, Link: last},
		{Kind: progress.Learnt, Game: "rastros:5", Lesson: "moving", Step: 1, Moves: "0"},
	}}
	ids := map[string]bool{}
	for link, want := range map[string]int{last: 1, this: 0} {
		work := ask(t, c.Homework, api.HomeworkRequest{Link: link, Pupil: pupil})
		result, err := homework.ParseResult(work.Result)
		if err != nil || work.Tasks[0].Done != want || result.Homework.Link() != link {
			t.Errorf("%s has %d steps done, and the result %s: %v", link, work.Tasks[0].Done, work.Result, err)
		}
		ids[result.ID()] = true
	}
	if len(ids) != 2 {
		t.Error("a class's records cannot tell the two apart")
	}
}

func TestHomeworkSaysWhenItsPuzzlesLackTheGrade(t *testing.T) {
	for grade, notes := range map[string]int{"easy": 0, "hard": 1} {
		request := api.AssignRequest{Puzzles: "#/puzzle?game=velha&theme=lines&seed=1&grade=" + grade, Count: 1}
		if got := ask(t, newCaller().Assign, request).Notes; len(got) != notes {
			t.Errorf("%s puzzles have the notes %q", grade, got)
		}
	}
}

func TestALinkIsFoundInATextOrAFile(t *testing.T) {
	const link = "#/play?game=velha&moves=b2,a1"
	utf16 := "\xff\xfe" + strings.Join(strings.Split(link+"\r\n", ""), "\x00") + "\x00"
	for _, file := range []string{
		link, utf16, "Ol\xe1! (https://school.example/" + link + ") Joga!",
		"[InternetShortcut]\r\nURL=https://school.example/" + link + "\r\n",
		"<string>https://school.example/#/play?game=velha&amp;moves=b2,a1</string>",
	} {
		for _, playing := range []string{"", "velha"} {
			if got := ask(t, newCaller().Open, api.OpenRequest{File: []byte(file), Game: playing}); got.Link != link {
				t.Errorf("%q opens as %s", file, got.Link)
			}
		}
	}
}

func TestAStarIsEarnedOnlyOnce(t *testing.T) {
	win := progress.Deed{Kind: progress.Beat, Game: "rastros:7", Level: engine.Random}
	pupil := api.Pupil{Deeds: []progress.Deed{win}}
	first := ask(t, newCaller().Progress, pupil)
	pupil.File = first.File
	second := ask(t, newCaller().Progress, pupil)
	if fmt.Sprint(first.Earned) != "[rastros/opponent/random]" || len(second.Earned) > 0 {
		t.Errorf("the first win earns %v, and the second %v", first.Earned, second.Earned)
	}
}
