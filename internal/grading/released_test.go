//go:build linux

package grading_test

import (
	"os"
	"regexp"
	"strings"
	"testing"

	"tabuleiro/internal/game/gametest"
	"tabuleiro/internal/games"
	"tabuleiro/internal/grading"
	"tabuleiro/internal/runner/sandbox/sandboxtest"
)

// The sample was made by release 236c1fc, with "mark velha class --out marks --seed 1". Its binaries and pages are
// left out. Today that game has another assignment by default, and the long name would keep its ID.
func TestAReleasedFolderOpensAndUpdatesAsItWas(t *testing.T) {
	gametest.Need(t, "gcc")
	sandboxtest.Need(t)
	t.Parallel()
	l := newLecturer(t, t.TempDir())
	l.check(os.CopyFS(l.folder, os.DirFS("testdata/released")))
	l.job.Rules = must(games.Parse("velha"))
	released, before := l.read("marks/marks.csv"), l.table("marks/marks.csv")
	expectAsReleased := func(name string) {
		t.Helper()
		for column, cell := range before[name] {
			l.expect(name, column+"="+cell)
		}
	}
	const maria, rui = "Maria_da_Luz_de_Albuquerque_e_Castro_Vasconcelos_de_Figueiredo_P", "Rui_Matos_102"

	l.refused(`keeps the assignment "prompt"`, func(j *grading.Job) { j.Assignment = "hackathon" })
	said := l.mark()
	expectAsReleased(maria)
	expectAsReleased(rui)
	l.expect(maria, "checks_total=29 checks_to_look=25 points_tournament=2 points_modularity=")
	if !strings.Contains(said, "Still to play: 0") || strings.Join(l.earlierSheets(), "") != released {
		t.Errorf("games were played again, or the released sheet is lost:\n%s", said)
	}
	// A message that is gone would show as its ID.
	if page := l.read("marks/groups/" + maria + ".html"); regexp.MustCompile(`program\.[a-z]`).MatchString(page) {
		t.Error("a released verdict cannot be put in words")
	}

	mended := "int main(void) { return 0; }"
	l.write(files{"class/Rui Matos_102_assignsubmission_file/projeto/main.c": mended})
	l.mark(update, func(j *grading.Job) { j.Assignment = "prompt" })
	expectAsReleased(maria)
	l.expect(rui, "program_built=1 points_warnings=1")
}
