package decisions_test

import (
	"bytes"
	"errors"
	"fmt"
	"strings"
	"testing"

	"tabuleiro/internal/base/text"
	"tabuleiro/internal/grading/assignment"
	"tabuleiro/internal/grading/decisions"
	"tabuleiro/internal/i18n"
)

var names = []string{"Inês_7", "007", "-rui", "Łucja"}

func read(t *testing.T, saved string) (*decisions.File, []decisions.Decision, error) {
	t.Helper()
	prompt, err := assignment.Load("prompt")
	if err != nil {
		t.Fatal(err)
	}
	file, err := decisions.Parse([]byte(saved))
	if err != nil {
		return nil, nil, err
	}
	all, wrong := file.Decisions(prompt, names)
	return file, all, errors.Join(wrong...)
}

func describe(all []decisions.Decision) string {
	var rows []string
	for _, d := range all {
		value := "waits"
		if d.Value != nil {
			value = fmt.Sprint(*d.Value)
		}
		rows = append(rows, strings.TrimSpace(fmt.Sprint(d.Name, " ", d.Item, " ", value, " ", d.Comment)))
	}
	return strings.Join(rows, "|")
}

// savings are the same decisions, as several programs save them.
var savings = []string{
	"name,item,value,comment\nInês_7,modularity,1.5,\"Bom, mas só\"\n007,save-2,pass,\n'-rui,stages,,\n",
	"name;item;value;comment;facts\r\nIn\xeas_7;modularity;1,50;Bom, mas s\xf3;\r\n" +
		"7;save-2;1,00;;\r\n-rui;stages;;;\r\n",
	"\ufeffItem,Name,Comment,Value\nModularity,inês 7,\"Bom, mas só\",\"1,5\"\nSave-2,007,,Sim\n,,,\nstages,-rui",
	"Notas\rname\titem\tvalue\tcomment\rInês_7\tmodularity\t1,5\tBom, mas só\r007\tsave-2\tok\r-rui\tstages\r",
}

const saved = "Inês_7 modularity 1.5 Bom, mas só|007 save-2 1|-rui stages waits"

func TestDecisionsReadTheSameHoweverTheyAreSaved(t *testing.T) {
	for _, saving := range savings {
		_, all, err := read(t, saving)
		if err != nil || describe(all) != saved {
			t.Errorf("%q reads as %s: %v", saving, describe(all), err)
		}
	}
}

func TestAskingOnlyAddsWhatIsMissing(t *testing.T) {
	questions := []decisions.Question{
		{Name: "-rui", Item: "stages"},
		{Name: "Inês_7", Item: "save-1", Facts: `= "função"; a, b`},
	}
	for _, saving := range savings {
		file, all, _ := read(t, saving)
		asked := file.Ask(questions, all)
		file, all, err := read(t, string(asked))
		if err != nil || !bytes.HasPrefix(asked, []byte(saving)) || describe(all) != saved+"|Inês_7 save-1 waits" {
			t.Fatalf("%q became %q: %v", saving, asked, err)
		}
		if !bytes.Equal(file.Ask(questions, all), asked) {
			t.Errorf("%q was asked twice", saving)
		}
	}
}

func TestANameBeyondTheFilesEncodingLosesNothing(t *testing.T) {
	file, all, _ := read(t, savings[1])
	asked := file.Ask([]decisions.Question{{Name: "Łucja", Item: "modularity"}}, all)
	_, all, err := read(t, string(asked))
	isWhole := strings.HasPrefix(text.Decode(asked), text.Decode([]byte(savings[1])))
	if err != nil || !isWhole || describe(all) != saved+"|Łucja modularity waits" {
		t.Errorf("got %q: %v", asked, err)
	}
}

func TestNewWorkIsAskedAboutWithItsOwnFacts(t *testing.T) {
	file, all, _ := read(t, "name,item,value,comment,facts\n007,modularity,,,old\n")
	for q, want := range map[decisions.Question]int{
		{Facts: "new"}: 2, {Facts: "old", IsOfNewWork: true}: 2, {Facts: "new", IsOfNewWork: true}: 3,
	} {
		q.Name, q.Item = "007", "modularity"
		if asked := file.Ask([]decisions.Question{q}, all); bytes.Count(asked, []byte("\n")) != want {
			t.Errorf("%+v gives %q", q, asked)
		}
	}
}

func TestAWrongRowIsNamed(t *testing.T) {
	for row, want := range map[string]string{
		"Ines_7,modularity,1,":    `no group is called "Ines_7"`,
		",modularity,1,":          `no group is called ""`,
		"007;modularity;1;":       "no group is called",
		"007,modularidade,1,":     "stages, documentation",
		"007,,1,":                 "stages, documentation",
		"007,modularity,2.5,":     "from 0 to 2",
		"007,modularity,-1,":      "from 0 to 2",
		"007,modularity,01/05,":   "from 0 to 2",
		"007,modularity,1,5":      "quotation marks",
		"007,stages,1,good,short": "quotation marks",
		"007,save-1,0.5,":         "pass or fail",
	} {
		_, _, err := read(t, "name,item,value,comment\n-rui,warnings,1,\n"+row+"\ngone,modularity,,\n")
		var joined interface{ Unwrap() []error }
		if !errors.As(err, &joined) || len(joined.Unwrap()) != 1 {
			t.Errorf("%s gives %v", row, err)
			continue
		}
		said := i18n.New(i18n.English).Error(err)
		if !strings.HasPrefix(said, "row 3: ") || !strings.Contains(said, want) {
			t.Errorf("%s gives: %s", row, said)
		}
	}
}

func TestADecisionIsStaleUntilItIsEditedOrRepeated(t *testing.T) {
	const good, cup = "007;modularity;1.5;good\n", "007;tournament;1;\n"
	ledger := decisions.Ledger{}
	for _, step := range []struct {
		rows, program, bot string
		stale              string
		conflicts          int
	}{
		{good + cup, "first", "", "[false false]", 0},
		{good + cup, "first", "new", "[false true]", 0},
		{"7;modularity;1,50;good", "second", "new", "[true]", 0},
		{"007;stages;1;", "second", "new", "[false]", 0},
		{good + "007;modularity;2;", "second", "new", "[true false]", 0},
		{good + good, "second", "new", "[true false]", 0},
		{good, "second", "new", "[false]", 0},
		{good, "third", "new", "[true]", 0},
		{"007;modularity;1.5;still good\n007;modularity;2;", "third", "new", "[false false]", 1},
	} {
		_, all, _ := read(t, "name;item;value;comment\n"+step.rows)
		versions := map[string]decisions.Version{"007": {Program: step.program, Bot: step.bot}}
		ledger.Note(all, versions, versions)
		var stale []bool
		for _, d := range all {
			stale = append(stale, d.IsStale)
		}
		if conflicts := decisions.Conflicts(all); fmt.Sprint(stale) != step.stale || len(conflicts) != step.conflicts {
			t.Errorf("%+v gives %v and %v", step, stale, conflicts)
		}
	}
}
