package moodle_test

import (
	"fmt"
	"strings"
	"testing"

	"golang.org/x/text/encoding/charmap"

	"tabuleiro/internal/grading/moodle"
	"tabuleiro/internal/i18n"
)

func read(t *testing.T, text string) *moodle.Worksheet {
	t.Helper()
	w, err := moodle.ReadWorksheet([]byte(text))
	if err != nil {
		t.Fatal(err)
	}
	return w
}

func by(name, id string) moodle.Submission {
	return moodle.Submission{Name: name, Participants: []moodle.Participant{{Name: name, ID: id}}}
}

func TestOnlyTheGradesChange(t *testing.T) {
	const before = "\ufeff" + `Identifier,"Full name",Status,Grade,"Maximum Grade","Feedback comments"
"Participant 7","Ana Pinho","Submitted, late",,100.00,"<p>two` + "\r\n" + `lines ""here""</p>"
"Participant 8","Rui Matos",,55.00,100.00, =kept
`
	got := string(read(t, before).Fill(map[int]float64{0: 12.25 / 14}))
	if got != strings.Replace(before, ",,100.00", ",87.50,100.00", 1) {
		t.Error(got)
	}
}

func TestAPortugueseWorksheetUploadsHoweverItWasSaved(t *testing.T) {
	const want = "\ufeffNúmero de identificação,Nome,Número de identificação,Nota,Nota Máxima\r\n" +
		"Participante7,Inês Lobo,8,\"13,33\",\"20,00\"\r\n"
	const semicolons = "Número de identificação;Nome;Número de identificação;Nota;Nota Máxima\r\n" +
		"Participante7;Inês Lobo;8;;20,00\r\n"
	windows, _ := charmap.Windows1252.NewEncoder().String(semicolons)
	for _, saved := range []string{strings.Replace(want, `"13,33"`, "", 1), "\ufeffsep=;\r\n" + semicolons, windows} {
		w := read(t, saved)
		rows := w.Match([]moodle.Submission{by("Inês Lobo", "7"), by("Rui", "8")}).Rows
		got := string(w.Fill(map[int]float64{0: 2.0 / 3}))
		if got != want || fmt.Sprint(rows) != "map[Inês Lobo:[0]]" {
			t.Errorf("%q has the rows %v, and gives %q", saved, rows, got)
		}
	}
}

func TestEveryMemberOfAGroupIsFound(t *testing.T) {
	w := read(t, `Identifier,Full name,Group,Grade,Maximum grade
Participant 1,Ana Pinho,PL1_12,,20
Participant 2,Rui Matos,PL1_12,,20
Participant 3,Inês Lobo,PL11 2,,20
Participant 4,Eva Reis,Turma: A,,20
`)
	for _, c := range []struct {
		why  string
		work moodle.Submission
		want string
	}{
		{"a group's ID is no student's", by("PL1 12", "3"), "[0 1]"},
		{"nor is that of a group with no row", by("PL9", "3"), "[]"},
		{"nor that of a group with a longer name", by("PL11 22", "3"), "[]"},
		{"before Moodle 4.1", by("PL1 12-Rui Matos", "2"), "[0 1]"},
		{"a sign that no file's name has", by("Turma A", "9"), "[3]"},
		{"a folder named after a group", moodle.Submission{Name: "pl11_2"}, "[2]"},
		{"a folder named after a student", moodle.Submission{Name: "Eva_Reis"}, "[3]"},
	} {
		got := fmt.Sprint(w.Match([]moodle.Submission{c.work}).Rows[c.work.Name])
		if got != c.want {
			t.Errorf("%s: %v has the rows %s", c.why, c.work, got)
		}
	}
	match := w.Match([]moodle.Submission{by("Turma A", "9"), {Name: "Eva_Reis"}})
	if len(match.Rows) > 0 || fmt.Sprint(match.Contested) != "[Eva Reis (4)]" {
		t.Errorf("two claims on a row give %v", match)
	}
}

func TestAFileThatCannotBeFilledSaysWhy(t *testing.T) {
	for text, want := range map[string]string{
		"First name,Surname,Grade\n":                           "Download grading worksheet",
		"Identifier,Grade,Scale\nParticipant 1,,Good\n":        "scale",
		"Identifier,Grade,Maximum Grade\nParticipant 1,,all\n": `row 2: the maximum grade is "all"`,
	} {
		_, err := moodle.ReadWorksheet([]byte(text))
		if err == nil || !strings.Contains(i18n.New(i18n.English).Error(err), want) {
			t.Errorf("%q gives %v", text, err)
		}
	}
}

func TestAFeedbackFileHasItsIDInSecondPlace(t *testing.T) {
	got := moodle.Participant{Name: "../PL1_2", ID: "77"}.FeedbackName("feedback.html")
	if got != " PL1 2_77_assignsubmission_file_feedback.html" {
		t.Error(got)
	}
}

func TestTheStatusSaysWhoIsLate(t *testing.T) {
	for status, want := range map[string]bool{
		"Submitted for grading - 2 days 1 hour late - Graded":      true,
		"Enviado para avaliação - 3 minutos 2 segundos atrasado":   true,
		"Submetido para avaliação - '1 dia' atrasado - ":           true,
		"Submitted for grading - Extension granted until: 3 May":   false,
		"No submission - Assignment is overdue by: 2 days 3 hours": false,
	} {
		w := read(t, "Identifier,Status,Grade,Maximum grade\nParticipant 1,"+status+",,20\nParticipant 2,,,20\n")
		if w.IsLate([]int{0}) != want || w.IsLate([]int{0, 1}) || w.IsLate(nil) {
			t.Errorf("%q is misread", status)
		}
	}
}
