//go:build linux

package grading_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"tabuleiro/internal/arena/director"
	"tabuleiro/internal/game/gametest"
	"tabuleiro/internal/games"
	"tabuleiro/internal/grading"
	"tabuleiro/internal/runner/download"
)

// withClass returns a lecturer who has set the short assignment, and whose class has handed in some files.
func withClass(t *testing.T, class files) *lecturer {
	t.Helper()
	gametest.Need(t, "gcc")
	l := newLecturer(t, t.TempDir())
	l.setShortAssignment()
	l.write(under("class/", class))
	return l
}

var twoGroups = joined(under("ana/", anasWork), files{"rui/main.c": menuProgram})

func TestALookWaitsForADecisionOrADialect(t *testing.T) {
	t.Parallel()
	l := withClass(t, twoGroups)
	l.mark(noTournament)
	l.expect("rui", "checks_passed=0 points_works= points_cup=0")
	waiting := l.read("marks/decisions.csv")
	if !strings.Contains(waiting, "\nrui,save,,,") || strings.Contains(waiting, "\nana,save") {
		t.Fatalf("the rows that wait are:\n%s", waiting)
	}

	l.decide("rui,save,pass,", "rui,quit,pass,", "rui,style,1,")
	l.mark(noTournament)
	l.expect("rui", "checks_to_look=0 points_works=4 grade=5")

	l.write(files{"marks/decisions.csv": waiting, "marks/dialects/rui.toml": "strat = []"})
	l.refused("rui.toml, line 1", noTournament)
	l.write(files{"marks/dialects/rui.toml": menuDialect, "marks/dialects/riu.toml": menuDialect})
	said := l.mark(noTournament)
	l.expect("rui", "checks_to_look=0 points_works=4")
	if !strings.Contains(said, "riu.toml") {
		t.Errorf("a dialect that is nobody's is passed over in silence:\n%s", said)
	}
}

func TestTheLecturersDialectComesBeforeTheGroups(t *testing.T) {
	gametest.Long(t)
	t.Parallel()
	l := withClass(t, joined(twoGroups, files{"rui/tabuleiro.toml": menuDialect}))
	l.write(files{"marks/dialects/rui.toml": `start = ["8"]`})
	l.mark(noTournament)
	l.expect("rui", "checks_passed=0")
	l.check(os.Remove(l.path("marks/dialects/rui.toml")))
	l.mark(noTournament)
	l.expect("rui", "points_works=4")
}

func TestAWrongDecisionNamesItsRowAndChangesNothing(t *testing.T) {
	gametest.Long(t)
	t.Parallel()
	l := withClass(t, twoGroups)
	l.mark(noTournament)
	sheet := l.read("marks/marks.csv")
	wrong := "name,item,value,comment\nana,style,3,\nanna,style,3,\nrui,style,5,\n"
	l.write(files{"marks/decisions.csv": wrong})
	l.refused(`row 3: no group is called "anna"`)
	l.refused(`row 4: "5" is not a number from 0 to 4`)
	if l.read("marks/marks.csv") != sheet || l.read("marks/decisions.csv") != wrong {
		t.Error("a run that was refused changed a file")
	}
}

func TestTheResultsAreWrittenBeforeTheTournamentAndAfterIt(t *testing.T) {
	gametest.Long(t)
	t.Parallel()
	l := withClass(t, twoGroups)
	isSeen := false
	l.onStep = func() {
		if isSeen || l.read("marks/marks.csv") == "" {
			return
		}
		isSeen = true
		l.expect("ana", "points_works=4 place= points_cup= grade=")
		if l.read("marks/groups/ana.html") == "" || l.read("marks/tournament/results.jsonl") != "" {
			t.Error("the pages were not written before the first game")
		}
		l.decide("ana,style,3,made while the bots play")
	}
	l.mark()
	l.expect("ana", "place=1 points_cup=2 grade=9")
	l.mark(noTournament)
	l.expect("ana", "place=1 grade=9")
	if len(l.earlierSheets()) > 0 {
		t.Error("results that nobody needs were kept")
	}
}

func TestAFolderKeepsItsAssignment(t *testing.T) {
	t.Parallel()
	l := withClass(t, under("ana/", anasWork))
	l.mark(noTournament)
	l.refused(`keeps the assignment "short"`, func(j *grading.Job) { j.Assignment = "prompt" })
	l.refused("rastros", func(j *grading.Job) { j.Rules = must(games.Parse("velha")) })
	l.write(files{"short.toml": strings.Replace(shortAssignment, "points = 4", "points = 8", 1)})
	l.refused("assignment.toml", update)

	l.job.Assignment = ""
	l.mark(noTournament)
	l.expect("ana", "points_works=4")
	l.write(files{"marks/assignment.toml": l.read("short.toml")})
	l.mark(noTournament)
	l.expect("ana", "points_works=8")
	l.check(os.Remove(l.path("marks/assignment.toml")))
	l.refused("is gone")
}

func TestTheBotsMayComeInASecondDownload(t *testing.T) {
	gametest.Long(t)
	t.Parallel()
	l := withClass(t, files{
		"Ana Pinho_1_assignsubmission_file/li2PL4G09.zip": zipOf(files{"projeto/main.c": rightProgram}),
		"Rui Matos_2_assignsubmission_file/li2PL4G10.zip": zipOf(files{"projeto/main.c": menuProgram}),
	})
	bots := files{"Eva Reis_9_assignsubmission_file/li2PL4G09.zip": zipOf(files{"bot.c": starterBot})}
	l.write(files{"bots.zip": zipOf(bots)})
	l.reading.Bots = l.path("bots.zip")
	l.mark()
	l.expect("Ana_Pinho_1", "place=1 points_cup=2")
	l.expect("Rui_Matos_2", "place= points_cup=0")
	if feedback := unzip(l.read("marks/feedback.zip")); len(feedback) != 2 {
		t.Error("a page goes to a participant of the other assignment:", len(feedback))
	}
}

func TestAGroupKeepsItsDecisionsWhenAMemberLeavesAndABotComes(t *testing.T) {
	t.Parallel()
	const ana, rui = "G1-Ana_1_assignsubmission_file", "G1-Rui_2_assignsubmission_file"
	l := withClass(t, files{ana + "/projeto/main.c": rightProgram, rui + "/projeto/main.c": rightProgram})
	l.write(files{
		"bots/G2-Eva_7_assignsubmission_file/bot.c": starterBot,
		"grades.csv": "Identifier,Status,Group,Grade,Maximum grade\nParticipant 2,Submitted - 1 day late,G1,,20\n",
	})
	l.reading.Bots, l.job.Worksheet = l.path("bots"), l.path("grades.csv")
	l.mark()
	l.decide("G1-Ana_1,style,3,")

	l.check(os.RemoveAll(l.path("class/" + ana)))
	l.write(files{"bots/G1-Rui_8_assignsubmission_file/bot.c": starterBot})
	l.job.Worksheet = ""
	if said := l.mark(update); strings.Contains(said, "New:") {
		t.Error(said)
	}
	l.expect("G1-Ana_1", "late=1 points_style=3 grade=9")
	if filled := l.read("marks/worksheet.csv"); !strings.HasSuffix(filled, ",18.00,20\n") {
		t.Error(filled)
	}
	l.reading.Bots = ""
	l.refused("came from a second download", update)
}

func TestADeadlineIsNotForgotten(t *testing.T) {
	t.Parallel()
	l := withClass(t, files{"TP_a1_attempt_2027-05-04-10-00-00_main.c": "int main(void) { broken }"})
	l.reading.Deadline = must(download.ParseDeadline("2027-05-03T23:59"))
	l.mark(noTournament)
	l.reading.Deadline = time.Time{}
	l.refused("--deadline 2027-05-03T23:59", update)
	l.expect("a1", "late=1")
}

func TestWithoutDoxygenTheRunSaysWhyAndADecisionSuppliesTheItem(t *testing.T) {
	gametest.Long(t)
	l := withClass(t, files{"ana/projeto/main.c": rightProgram})
	tools := t.TempDir()
	for _, tool := range []string{"gcc", "as", "ld"} {
		l.check(os.Symlink(must(exec.LookPath(tool)), filepath.Join(tools, tool)))
	}
	t.Setenv("PATH", tools)
	l.job.Confinement = director.ConfineNothing // which could not read those links
	l.write(files{"short.toml": strings.Replace(shortAssignment, `"person"`, `"documentation"`, 1)})
	if said := l.mark(); !strings.Contains(said, "Doxygen") {
		t.Error(said)
	}
	l.expect("ana", "documented= points_works=4 points_style= grade=")
	l.decide("ana,style,2,")
	l.mark()
	l.expect("ana", "documented= grade=6")
}
