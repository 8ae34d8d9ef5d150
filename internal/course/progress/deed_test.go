package progress_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"tabuleiro/internal/coach"
	"tabuleiro/internal/course"
	"tabuleiro/internal/course/homework"
	"tabuleiro/internal/course/progress"
	"tabuleiro/internal/engine"
	"tabuleiro/internal/game"
	"tabuleiro/internal/game/gametest"
)

const (
	monday  progress.Day = "2026-03-02"
	tuesday progress.Day = "2026-03-03"
)

func puzzleDeed(kind progress.Kind, link string) progress.Deed {
	return progress.Deed{Kind: kind, Day: monday, Game: "rastros:6", Lesson: "corridors", Link: link}
}

func TestAMissedPuzzleReturnsAfterThreeOthersOrTheNextDay(t *testing.T) {
	p := progress.New()
	p.Record(puzzleDeed(progress.Missed, "missed"))
	if _, due := p.Due("rastros", "", tuesday); !due {
		t.Error("it is not due on the next day")
	}
	for others := range 3 {
		if _, due := p.Due("rastros", "", monday); due {
			t.Errorf("it is due after %d others", others)
		}
		p.Record(puzzleDeed(progress.Met, fmt.Sprint(others)))
	}
	if r, _ := p.Due("rastros", "corridors", monday); r.Link != "missed" {
		t.Errorf("after three others, %+v is due", r)
	}
	_, inOtherTheme := p.Due("rastros", "dominoes", monday)
	_, inOtherFamily := p.Due("quarto", "", monday)
	if inOtherTheme || inOtherFamily {
		t.Error("it is due among other puzzles")
	}
	returned := puzzleDeed(progress.Met, "missed")
	returned.Returned = true
	p.Record(returned)
	if _, due := p.Due("rastros", "", tuesday); due {
		t.Error("it is still due once it has come back")
	}
}

func TestTheGradeFollowsThePuzzles(t *testing.T) {
	p := progress.New()
	helped := puzzleDeed(progress.Solved, "")
	helped.Helped = true
	for i, step := range []struct {
		deed  progress.Deed
		times int
		want  coach.Grade
	}{
		{puzzleDeed(progress.Missed, ""), 5, coach.Easy},
		{puzzleDeed(progress.Solved, ""), 3, coach.Easy},
		{helped, 9, coach.Easy},
		{puzzleDeed(progress.Solved, ""), 1, coach.Medium},
		{puzzleDeed(progress.Solved, ""), 50, coach.Hard},
		{puzzleDeed(progress.Missed, ""), 1, coach.Hard},
		{puzzleDeed(progress.Missed, ""), 1, coach.Medium},
	} {
		for range step.times {
			p.Record(step.deed)
		}
		if got := p.Grade("rastros"); got != step.want || p.Grade("quarto") != coach.Easy {
			t.Errorf("after step %d the grade is %s, want %s", i, got, step.want)
		}
	}
	if got := p.Themes["corridors"]; got != (progress.Tally{Solved: 54, Missed: 7}) {
		t.Errorf("the tally is %+v", got)
	}
}

// sampleHomework has a lesson of four steps, a puzzle after b2 b1, and the club level to beat.
func sampleHomework(t *testing.T, title string) homework.Homework {
	lesson, err := course.Find("lines")
	if err != nil {
		t.Fatal(err)
	}
	return homework.Homework{Title: title, Tasks: []homework.Task{
		{Lesson: &lesson},
		{Start: gametest.Record(t, "velha", "b2 b1")},
		{Start: gametest.Record(t, "velha", ""), Level: engine.Club},
	}}
}

func TestADeedCountsInTheHomeworkThatAsksForIt(t *testing.T) {
	h := sampleHomework(t, "")
	start := homework.Pack(h.Tasks[1].Start, 0)
	for want, deeds := range map[string][]progress.Deed{
		"[[ m]]":      {{Kind: progress.Learnt, Game: "velha", Lesson: "lines", Step: 2}},
		"[[] [-m]]":   {{Kind: progress.Solved, Game: "velha", Start: start, Helped: true}},
		"[[] [] [m]]": {{Kind: progress.Beat, Game: "velha", Level: engine.Club, Side: game.First}},
		"[]": {
			{Kind: progress.Learnt, Game: "velha", Lesson: "lines", Step: 5},
			{Kind: progress.Learnt, Game: "velha", Lesson: "double", Step: 1},
			{Kind: progress.Solved, Game: "velha:4", Start: start},
			{Kind: progress.Solved, Game: "velha", Start: "0"},
			{Kind: progress.Beat, Game: "velha", Level: engine.Random, Side: game.First},
			{Kind: progress.Beat, Game: "velha", Level: engine.Club, Side: game.Second},
		},
	} {
		for _, deed := range deeds {
			p := progress.New()
			p.Record(progress.Deed{Kind: progress.Opened, Link: h.Link()})
			deed.Moves = "m"
			results := p.Record(deed)
			if got := fmt.Sprint(p.Assign(h)); got != want || (len(results) == 0) != (want == "[]") {
				t.Errorf("%+v gives the work %s and %d results, want %s", deed, got, len(results), want)
			}
		}
	}
}

func anyOf[T any](random *rand.Rand, choices ...T) T { return choices[random.IntN(len(choices))] }

func randomDeed(t *testing.T, random *rand.Rand) progress.Deed {
	deed := progress.Deed{
		Kind: anyOf(random, progress.Met, progress.Missed, progress.Solved, progress.Learnt, progress.Beat,
			progress.Stumbled, progress.Lost, progress.Searched, progress.Erred, progress.Opened,
			"from a later release"),
		Day:         anyOf(random, monday, tuesday),
		Game:        anyOf(random, "velha", "velha:6x5:4", "rastros:7", "chess"),
		Link:        fmt.Sprint(random.IntN(400)),
		Fingerprint: random.Uint32N(900),
		Lesson:      anyOf(random, "lines", "goals", "unknown", ""),
		Step:        1 + random.IntN(4),
		Level:       anyOf(random, engine.Levels...),
		Moves:       anyOf(random, "", "0", "1"),
		Side:        game.First,
	}
	if deed.Kind == progress.Opened {
		deed.Link = sampleHomework(t, deed.Link).Link()
	}
	return deed
}

func TestWhatHoldsAfterAnyDeeds(t *testing.T) {
	for seed := range gametest.Sized(1, 5) {
		p, random := progress.New(), gametest.Seeded(seed)
		for range gametest.Sized(1000, 3000) {
			deed, lessonsDone := randomDeed(t, random), len(p.Finished())
			p.Record(deed)
			if len(p.Finished()) < lessonsDone {
				t.Fatalf("%+v undid a lesson", deed)
			}
			checkLists(t, p)
			again, err := progress.Parse([]byte(p.String()))
			if err != nil || again.String() != p.String() {
				t.Fatalf("%s does not open as it was saved: %v", p, err)
			}
			if next := p.Next(deed.Day); next.Homework == nil && next.Track.Lessons == nil {
				t.Fatalf("nothing comes next for %s", p)
			}
		}
		if len(p.Homework) != 40 || len(p.Returns) < 45 {
			t.Errorf("the limits were not reached: %s", p)
		}
	}
}

// checkLists holds the lists to the limits of docs/formats.md, with nothing twice in any.
func checkLists(t *testing.T, p *progress.Progress) {
	linkOf := func(r progress.Return) string { return r.Link }
	checkList(t, p.Seen, 500, func(seen uint32) string { return fmt.Sprint(seen) })
	checkList(t, p.Helped, 500, func(task uint32) string { return fmt.Sprint(task) })
	checkList(t, p.Solved, 500, func(task uint32) string { return fmt.Sprint(task) })
	checkList(t, p.Returns, 50, linkOf)
	checkList(t, p.Lost, 5, linkOf)
	checkList(t, p.Homework, 40, func(a progress.Assigned) string { return a.Link })
}

func checkList[T any](t *testing.T, list []T, most int, key func(T) string) {
	var keys []string
	for _, item := range list {
		keys = append(keys, key(item))
	}
	slices.Sort(keys)
	if len(list) > most || len(slices.Compact(keys)) < len(list) {
		t.Fatalf("a list of at most %d different things is %v", most, list)
	}
}
