//go:build linux

package grading_test

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/charmap"

	"tabuleiro/internal/base/text"
	"tabuleiro/internal/game/gametest"
	"tabuleiro/internal/grading/assignment"
	"tabuleiro/internal/runner/download"
)

// platform is a class of two groups, Ana's and Rui's, as one platform delivers it.
type platform struct {
	// download wraps each group's files.
	download func(ana, rui files) files
	ana, rui string
	// feedback has the names under which Ana's and Rui's pages are uploaded.
	anasFeedback, ruisFeedback []string
	// worksheet has a %s for the grade of each of Ana's rows, and then for Rui's.
	worksheet string
	late      bool
}

func under(prefix string, contents files) files {
	moved := files{}
	for name, content := range contents {
		moved[prefix+name] = content
	}
	return moved
}

func joined(all ...files) files {
	contents := files{}
	for _, some := range all {
		maps.Copy(contents, some)
	}
	return contents
}

const fromMoodle = "_assignsubmission_file_feedback.html"

var platforms = map[string]platform{
	"moodle": {
		download: func(ana, rui files) files {
			return files{
				"Ana Pinho_101_assignsubmission_file/li2.zip":             zipOf(ana),
				"Ana Pinho_101_assignsubmission_onlinetext/texto.html":    "<p>Bom dia</p>",
				"Rui Simões_102_assignsubmission_file/trabalho final.zip": zipOf(rui),
			}
		},
		ana: "Ana_Pinho_101", anasFeedback: []string{"Ana Pinho_101" + fromMoodle},
		rui: "Rui_Simões_102", ruisFeedback: []string{"Rui Simões_102" + fromMoodle},
		worksheet: "\ufeffIdentifier,\"Full name\",Grade,\"Maximum Grade\"\n" +
			"\"Participant 101\",\"Ana Pinho\",%[1]s,28.00\n" +
			"\"Participant 102\",\"Rui Simões\",%[2]s,28.00\n" +
			"\"Participant 103\",\"Eva Reis\",,28.00\n",
	},
	"moodle by group": {
		download: func(ana, rui files) files {
			return files{
				"Azul_3_assignsubmission_file_li2.zip":  zipOf(ana),
				"Verde_1_assignsubmission_file_li2.zip": zipOf(rui),
			}
		},
		ana: "Azul_3", anasFeedback: []string{"Azul_3" + fromMoodle},
		rui: "Verde_1", ruisFeedback: []string{"Verde_1" + fromMoodle},
		worksheet: "Identifier,Group,Grade,Maximum grade\n" +
			"Participant 1,Azul,%[1]s,28\nParticipant 2,Azul,%[1]s,28\nParticipant 3,Verde,%[2]s,28\n",
	},
	"moodle by member": {
		download: func(ana, rui files) files {
			return files{
				"Azul-Ana Pinho_1_assignsubmission_file_/li2.zip":  zipOf(ana),
				"Azul-Eva Reis_2_assignsubmission_file_/li2.zip":   zipOf(ana),
				"Verde-Rui Matos_3_assignsubmission_file_/li2.zip": zipOf(rui),
			}
		},
		ana:          "Azul-Ana_Pinho_1",
		anasFeedback: []string{"Azul-Ana Pinho_1" + fromMoodle, "Azul-Eva Reis_2" + fromMoodle},
		rui:          "Verde-Rui_Matos_3", ruisFeedback: []string{"Verde-Rui Matos_3" + fromMoodle},
		worksheet: "Identifier,Group,Grade,Maximum grade\n" +
			"Participant 1,Azul,%[1]s,28\nParticipant 2,Azul,%[1]s,28\nParticipant 3,Verde,%[2]s,28\n",
	},
	"blackboard": {
		download: func(ana, rui files) files {
			return files{
				"Projeto_a101_attempt_2027-05-03-10-00-00_li2.zip": zipOf(ana),
				"Projeto_a101_attempt_2027-05-04-10-00-00_li2.zip": zipOf(files{"main.c": "too late"}),
				"Projeto_a102_attempt_2027-05-04-00-10-00_li2.zip": zipOf(rui),
			}
		},
		ana: "a101", anasFeedback: []string{"a101.html"},
		rui: "a102", ruisFeedback: []string{"a102.html"},
		late: true,
	},
	"canvas": {
		download: func(ana, rui files) files {
			return files{"pinhoana_101_9001_li2.zip": zipOf(ana), "matosrui_LATE_102_9002_li2.zip": zipOf(rui)}
		},
		ana: "pinhoana_101", anasFeedback: []string{"pinhoana_101.html"},
		rui: "matosrui_102", ruisFeedback: []string{"matosrui_102.html"},
		late: true,
	},
	"git": {
		download: func(ana, rui files) files {
			head := files{".git/HEAD": "ref: refs/heads/main\n"}
			return joined(under("ana-pinho/", joined(ana, head)), under("rui-matos/", joined(rui, head)))
		},
		ana: "ana-pinho", anasFeedback: []string{"Ana Pinho_7" + fromMoodle},
		rui: "rui-matos", ruisFeedback: []string{"Rui Matos_8" + fromMoodle},
		worksheet: "Identifier,Full name,Grade,Maximum grade\n" +
			"Participant 7,Ana Pinho,%[1]s,28\nParticipant 8,Rui Matos,%[2]s,28\n",
	},
}

func TestFromEachDownloadToTheUploadsThroughTwoWeeks(t *testing.T) {
	gametest.Need(t, "gcc")
	gametest.Need(t, "doxygen")
	for name, p := range platforms {
		t.Run(name, func(t *testing.T) {
			if name != "moodle by group" {
				gametest.Long(t)
			}
			t.Parallel()
			l := newLecturer(t, t.TempDir())
			l.class = "download.zip"
			l.reading.Deadline = must(download.ParseDeadline("2027-05-03T23:59"))
			if name != "moodle" {
				l.write(files{"marks/assignment.toml": promptWithFewChecks()})
			}
			if p.worksheet != "" {
				l.write(files{"grades.csv": fmt.Sprintf(p.worksheet, "", "")})
				l.job.Worksheet = l.path("grades.csv")
			}
			p.markFirstWeek(l)
			p.markSecondWeek(l)
		})
	}
}

func promptWithFewChecks() string {
	prompt := must(assignment.Load("prompt")).Text
	return regexp.MustCompile(`(?m)^checks = \[.*"ending",.*`).ReplaceAllString(prompt, `checks = ["ending", "quit"]`)
}

var anasWork = files{"projeto/main.c": rightProgram, "bot/bot.c": starterBot}

func (p platform) markFirstWeek(l *lecturer) {
	broken := files{"projeto/main.c": "int main(void) { <script>secret_line }"}
	l.write(files{l.class: zipOf(p.download(anasWork, broken))})
	l.mark()
	l.expect(p.ana, "late=0 documented=0 points_stages=6 points_endings=1 points_warnings=1 points_tournament=2")
	l.expect(p.ana, "points_documentation=0 points_modularity= grade=")
	l.expect(p.rui, "program_built=0 points_stages=0 points_warnings=0 points_tournament=0 grade=")
	if p.late {
		l.expect(p.rui, "late=1")
	}
	p.expectUploads(l, "", "")

	waiting := l.read("marks/decisions.csv")
	if !strings.Contains(waiting, "main (") || !strings.Contains(waiting, "played (") {
		l.t.Errorf("the longest function or a global variable is missing from:\n%s", waiting)
	}
	// The lecturer saves the file in a Portuguese Excel.
	l.write(files{"marks/decisions.csv": must(charmap.Windows1252.NewEncoder().String(
		"name;item;value;comment\r\n" + p.ana + ";modularity;1,5;Funções <longas>\r\n" + p.rui + ";modularity;0,5;\r\n",
	))})
	l.mark()
	l.expect(p.ana, "points_modularity=1.5 grade=11.5")
	l.expect(p.rui, "grade=0.5")
	p.expectUploads(l, "23.00", "1.00")
	if !strings.Contains(l.read("marks/groups/"+p.ana+".html"), "Funções &lt;longas&gt;") {
		l.t.Errorf("the comment is not on the group's page")
	}
	if !strings.Contains(l.read("marks/groups/"+p.rui+".html"), "&lt;script&gt;secret_line") {
		l.t.Errorf("the compiler's message is not on the group's page")
	}
}

func (p platform) markSecondWeek(l *lecturer) {
	decisions, sheet := l.read("marks/decisions.csv"), l.read("marks/marks.csv")
	mended := files{
		"projeto/main.c": "static int unused;\n" + rightProgram,
		"bot/bot.c":      "int main(void) { return 0; }",
	}
	l.write(files{l.class: zipOf(p.download(anasWork, mended))})
	l.refused("--update")
	said := l.mark(update)
	if !strings.Contains(said, "row 3: the work of "+p.rui+" has changed") || strings.Contains(said, "row 2") {
		l.t.Errorf("only the decision about the work that changed should be pointed out:\n%s", said)
	}
	if !strings.HasPrefix(l.read("marks/decisions.csv"), decisions) || !slices.Contains(l.earlierSheets(), sheet) {
		l.t.Errorf("the first week's decisions or sheet were lost")
	}
	l.expect(p.rui, "points_stages=6 points_warnings=0 points_modularity= place=2 points_tournament=1.75 grade=")
	p.expectUploads(l, "23.00", "")

	asked := text.Decode([]byte(l.read("marks/decisions.csv")))
	answered := strings.Replace(asked, p.rui+";modularity;;", p.rui+";modularity;2;", 1)
	l.write(files{"marks/decisions.csv": must(charmap.Windows1252.NewEncoder().String(answered))})
	l.job.Worksheet = "" // which the folder keeps
	if said := l.mark(); strings.Contains(said, "has changed since") {
		l.t.Errorf("a new decision is taken for an old one:\n%s", said)
	}
	p.expectUploads(l, "23.00", "21.50")
}

func (p platform) expectUploads(l *lecturer, anasGrade, ruisGrade string) {
	l.t.Helper()
	if p.worksheet != "" && l.read("marks/worksheet.csv") != fmt.Sprintf(p.worksheet, anasGrade, ruisGrade) {
		l.t.Errorf("the worksheet should have %q and %q:\n%s", anasGrade, ruisGrade, l.read("marks/worksheet.csv"))
	}
	anasPage, ruisPage := l.read("marks/groups/"+p.ana+".html"), l.read("marks/groups/"+p.rui+".html")
	want := files{}
	for _, name := range p.anasFeedback {
		want[name] = anasPage
	}
	for _, name := range p.ruisFeedback {
		want[name] = ruisPage
	}
	if got := unzip(l.read("marks/feedback.zip")); !maps.Equal(got, want) {
		l.t.Errorf("feedback.zip has %q", slices.Sorted(maps.Keys(got)))
	}
	showsRui := strings.Contains(anasPage, p.rui) || strings.Contains(anasPage, "secret_line")
	if showsRui || strings.Contains(ruisPage, p.ana) {
		l.t.Errorf("a group's page tells of the other group")
	}
}
