package report_test

import (
	"errors"
	"fmt"
	"regexp"
	"strings"
	"testing"

	"tabuleiro/internal/arena"
	"tabuleiro/internal/arena/entrant"
	"tabuleiro/internal/base/fault"
	"tabuleiro/internal/grading/assignment"
	"tabuleiro/internal/grading/decisions"
	"tabuleiro/internal/grading/program"
	"tabuleiro/internal/grading/report"
	"tabuleiro/internal/i18n"
)

func newMarks(t *testing.T, language i18n.Language, groups ...*report.Group) *report.Marks {
	t.Helper()
	prompt, err := assignment.Load("prompt")
	if err != nil {
		t.Fatal(err)
	}
	return &report.Marks{Game: "rastros", Assignment: prompt, Groups: groups, Say: i18n.New(language)}
}

func pageOf(t *testing.T, marks *report.Marks, g *report.Group) string {
	t.Helper()
	var page strings.Builder
	if err := marks.Pages().WriteGroup(&page, g, evidenceOf(g)); err != nil {
		t.Fatal(err)
	}
	_, body, _ := strings.Cut(page.String(), "</style>")
	return body
}

func evidenceOf(g *report.Group) report.Evidence {
	return report.Evidence{Program: program.Report{Checks: g.Found}}
}

func check(key string, verdict program.Verdict) program.Check {
	verdict.Output = "output of " + key
	return program.NewCheck(key, errors.New("case "+key), verdict)
}

func withBrokenSave() *report.Group {
	return &report.Group{Name: "ana", Unmeasured: errors.New("too slow"), Found: []program.Check{
		check("move-1", program.Passed),
		check("move-2", program.Unsure(errors.New("unclear"))),
		check("prompt-1", program.Failed(errors.New("no number"))),
		check("save-1", program.Failed(errors.New("no file"))),
		check("load-1", program.WaitsFor("save")),
		check("load-2", program.WaitsFor("save")),
	}}
}

func decide(name, item string, value float64) decisions.Decision {
	return decisions.Decision{Row: 2, Name: name, Item: item, Value: &value}
}

func TestOnlyWhatTheGradeWaitsForIsAsked(t *testing.T) {
	for want, decided := range map[string][]decisions.Decision{
		"move-2 documentation modularity": nil,
		"load documentation modularity":   {decide("ana", "move-2", 0), decide("ana", "save", 1)},
		"documentation modularity":        {decide("ana", "stages", 3)},
	} {
		g := withBrokenSave()
		marks := newMarks(t, i18n.English, g)
		marks.Score(decided)
		var items []string
		for _, q := range marks.Questions(g, evidenceOf(g)) {
			items = append(items, q.Item)
		}
		if got := strings.Join(items, " "); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestWhoeverJudgesTheSourceIsToldThatItDoesNotCompile(t *testing.T) {
	g := &report.Group{Name: "ana"}
	g.Program.Failed = true
	marks := newMarks(t, i18n.English, g)
	marks.Score(nil)
	questions := marks.Questions(g, evidenceOf(g))
	if len(questions) != 1 || !strings.Contains(questions[0].Facts, marks.Say.Text("marking.not_built")) {
		t.Error(questions)
	}
}

func TestTheFirstThingToFixFollowsTheDecisions(t *testing.T) {
	first := regexp.MustCompile(`(?s)The first thing to fix.*?<code>(.*?)</code>`)
	for want, decided := range map[string][]decisions.Decision{
		"save-1":   {decide("ana", "move-1", 0)},
		"prompt-1": {decide("ana", "save", 1)},
	} {
		g := withBrokenSave()
		marks := newMarks(t, i18n.English, g)
		marks.Score(decided)
		if got := first.FindStringSubmatch(pageOf(t, marks, g)); got == nil || got[1] != want {
			t.Errorf("got %q, want %s", got, want)
		}
	}
}

func TestADecisionAboutEarlierWorkIsAskedAgainAndNotShown(t *testing.T) {
	g := withBrokenSave()
	marks := newMarks(t, i18n.English, g)
	decided := []decisions.Decision{decide("ana", "warnings", 0), decide("ana", "save", 1), {Name: "ana"}}
	for i := range decided {
		decided[i].IsStale, decided[i].Comment = true, "outdated"
	}
	marks.Score(decided)
	facts := map[string]string{}
	for _, q := range marks.Questions(g, evidenceOf(g)) {
		facts[q.Item] = q.Facts
	}
	for item, want := range map[string]string{
		"warnings": `^NEW WORK.* 0 \(outdated\).* Measured now: 1\.$`,
		"save":     `^NEW WORK.* pass \(outdated\).* 0 of 1\. Write pass or fail`,
		"move-2":   `unclear\. Write pass or fail`,
	} {
		if !regexp.MustCompile(want).MatchString(facts[item]) {
			t.Errorf("the facts of %s are %q", item, facts[item])
		}
	}
	if len(marks.Doubts) != 3 || strings.Contains(pageOf(t, marks, g), "outdated") {
		t.Error("an old comment is shown, or not pointed out:", marks.Doubts)
	}
}

func TestTheTerminalAgreesWithThePagesAndSaysWhatDoesNotCompile(t *testing.T) {
	g, broken := withBrokenSave(), &report.Group{Name: "rui"}
	broken.Program.Failed = true
	marks := newMarks(t, i18n.English, g, broken)
	marks.Score(nil)
	var out strings.Builder
	err := marks.PrintGrades(&out)
	want := "ana 1/6 1 - - rui - - - - The program does not compile."
	if err != nil || !strings.HasSuffix(strings.Join(strings.Fields(out.String()), " "), want) {
		t.Error(out.String(), err)
	}
	if page := pageOf(t, marks, g); !strings.Contains(page, "To look at: 1.\nBlocked by a failure: 2.") {
		t.Error(page)
	}
}

func TestADecisionWithNoEffectIsPointedOut(t *testing.T) {
	marks := newMarks(t, i18n.English, withBrokenSave())
	marks.Score([]decisions.Decision{decide("ana", "save-9", 1), decide("rui", "stages", 1), decide("ana", "load", 1)})
	if got := fmt.Sprint(marks.Doubts); len(marks.Doubts) != 2 || !regexp.MustCompile(`save-9.*rui`).MatchString(got) {
		t.Error(got)
	}
}

// cup is a tournament in which a level leads, two groups are equal, and a third forfeited.
func cup() *report.Tournament {
	t := &report.Tournament{Random: "random"}
	t.Tournament = &arena.Tournament{}
	for i, name := range []string{"perfect", "ana", "eva", "rui", "random"} {
		t.Entrants = append(t.Entrants, entrant.Entrant{Name: name})
		t.Standings = append(t.Standings, arena.Standing{Name: name, Points: []float64{8, 5, 5, 1, 1}[i]})
	}
	forfeit := fault.Store(errors.New("crashed"))
	t.Results = []*arena.Result{
		{Fixture: arena.Fixture{Players: [2]string{"random", "ana"}}, Winner: 2},
		{Fixture: arena.Fixture{Players: [2]string{"ana", "rui"}}, Winner: 1, Forfeit: forfeit, Output: "a secret"},
	}
	return t
}

func TestPlacesAreAmongTheGroupsAndAPageNamesNoOther(t *testing.T) {
	ana, eva, rui := &report.Group{Name: "ana"}, &report.Group{Name: "eva"}, &report.Group{Name: "rui"}
	for _, language := range []i18n.Language{i18n.English, i18n.Brazilian, i18n.Portuguese} {
		marks := newMarks(t, language, ana, eva, rui)
		marks.Tournament = cup()
		marks.Score(nil)
		got := fmt.Sprint(ana.Play.Place, eva.Play.Place, rui.Play.Place, ana.Play.BeatRandom, rui.Play.BeatRandom)
		if got != "1 1 3 true false" {
			t.Error("the places are", got)
		}
		if page := pageOf(t, marks, ana); regexp.MustCompile(`rui|secret|crashed|marking\.`).MatchString(page) {
			t.Error(page)
		}
		if page := pageOf(t, marks, rui); !strings.Contains(page, "a secret") {
			t.Error(page)
		}
	}
}

func TestTheSheetKeepsItsColumnsInEveryLanguage(t *testing.T) {
	const want = "name,program_built,program_warnings,checks_passed,checks_total,bot_built,bot_warnings,place," +
		"beat_random,same_as,checks_to_look,bot_strict,same_program_as,same_bot_as,note,late,documented," +
		"points_stages,points_documentation,points_modularity,points_endings,points_warnings,points_tournament," +
		"grade\n" +
		"'-ana,1,0,2,2,,,,,,0,,,,,1,66.6,6,1.33,1.5,1,1,0,10.83\n"
	passes := []program.Check{check("move-1", program.Passed), check("ending-1", program.Passed)}
	g := &report.Group{Name: "-ana", Late: true, Documented: new(2.0 / 3), Found: passes}
	marks := newMarks(t, i18n.Portuguese, g)
	marks.Score([]decisions.Decision{decide("-ana", "modularity", 1.5)})
	var sheet strings.Builder
	if err := marks.WriteCSV(&sheet); err != nil || sheet.String() != want {
		t.Errorf("got %s: %v", &sheet, err)
	}
}
