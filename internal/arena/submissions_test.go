//go:build linux

package arena_test

import (
	"errors"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"tabuleiro/internal/arena"
	"tabuleiro/internal/arena/bot"
	"tabuleiro/internal/arena/entrant"
	"tabuleiro/internal/game/gametest"
	"tabuleiro/internal/runner/bundle"
	"tabuleiro/internal/runner/submission"
	"tabuleiro/internal/savefile"
)

func TestWhatCannotBeReadIsSkippedWithItsCause(t *testing.T) {
	class := t.TempDir()
	writeZip(class+"/a.zip", files{"bot.c": strings.Repeat(" ", 17<<20)})
	write(class+"/b.zip", "PK", 0o644)
	writeZip(class+"/c.zip", files{"../../bot.c": ""})
	write(class+"/d.txt", "marked executable, as WSL does", 0o755)
	writeZip(class+"/e/v1.zip", files{"bot.c": "int main(void) { return 1; }"})
	writeZip(class+"/e/v2.zip", files{"bot.c": "int main(void) { return 2; }"})
	write(class+"/f.rar", "Rar!", 0o644)
	writeZip(class+"/g.zip", files{"a.pdf": "", "b.txt": ""})
	want := map[string]error{
		"a.zip": bundle.ErrTooLarge, "b.zip": bundle.ErrDamaged, "c.zip": bundle.ErrEscapes,
		"d.txt": submission.ErrNotProgram, "e": submission.ErrSeveralZips, "f.rar": bundle.ErrDamaged,
	}
	entrants, skipped, err := entrant.Parse([]string{class})
	if err != nil || len(entrants) > 0 || len(skipped) != len(want)+1 {
		t.Fatalf("got %v, and skipped %v: %v", entrants, skipped, err)
	}
	for _, s := range skipped {
		name := filepath.Base(s.Path)
		listsItsFiles := name == "g.zip" && strings.Contains(s.Cause.Error(), "a.pdf, b.txt")
		if !listsItsFiles && !errors.Is(s.Cause, want[name]) {
			t.Errorf("%s: %v", name, s.Cause)
		}
	}
}

func TestAFolderOfSubmissionsAndItsUpdates(t *testing.T) {
	class, source := t.TempDir(), starterBot(t)
	writeZip(class+"/grupo 1.zip", files{"bot.c": source, "__MACOSX/._bot.c": "junk"})
	writeZip(class+"/g2.zip", files{
		"repo-main/main.c": "junk", "repo-main/all.h": source, "repo-main/bot/-o.c": `#include "../all.h"`,
	})
	write(class+"/g3/bot.c", "#error the first\n"+strings.Repeat("#error another\n", 500), 0o644)
	c := newCup(t, class, "defender")

	missing := c
	missing.Compiler.Command = []string{"no-such-compiler"}
	if got := missing.run(t); !errors.Is(got.err, submission.ErrNoCompiler) {
		t.Errorf("with no compiler: %v", got.err)
	}
	first := c.run(t)
	if first.err != nil || first.played != 6 || first.hasForfeits() || len(first.Failed) != 1 {
		t.Fatalf("got %+v", first)
	}
	if messages := first.Failed[0].Messages; !strings.Contains(messages, "the first") {
		t.Errorf("the compiler said %s", messages)
	}
	slices.Reverse(c.arguments)
	if got := c.run(t); got.err != nil || got.played != 0 {
		t.Errorf("the same entrants give %+v", got)
	}
	write(class+"/g3/bot.c", source, 0o644)
	if got := c.run(t); !errors.Is(got.err, arena.ErrChanged) || !slices.Equal(got.Altered, []string{"g3"}) {
		t.Errorf("a change gives %+v", got)
	}
	c.Update = true
	if got := c.run(t); got.err != nil || got.played != 6 || len(got.results) != 12 {
		t.Errorf("the update gives %+v", got)
	}
}

// writesA5 has a move that is illegal in any position of Rastros that a test meets.
const writesA5 = `#include <stdio.h>
int main(int n, char **a) { return fputs("01: a5", fopen(a[n - 1], "w")) < 0; }`

func TestAForfeitCanBeRepeatedWithTheFrozenCopy(t *testing.T) {
	class := t.TempDir()
	writeZip(class+"/Ana Sá_12_assignsubmission_file_/work.zip", files{`proj\bot\bot.c`: starterBot(t)})
	writeZip(class+"/Rui_13_assignsubmission_file_/work.zip", files{"bot.c": writesA5})
	c := newCup(t, class)
	got := c.run(t)
	if got.err != nil || len(got.results) != 2 {
		t.Fatalf("got %+v", got)
	}
	lost := got.results[0]
	if lost.Wrote != "01: a5" || lost.Players[lost.Winner.Index()] != "Ana_Sá_12" {
		t.Fatalf("got %+v", lost)
	}
	entrants, _, _ := entrant.Parse(c.arguments)
	must(entrants[1].Identify())
	t.Chdir(c.path)
	frozen := must(entrant.ParseOne(entrants[1].Argument("entrants")))
	release := must(frozen.BuildTemporary(t.Context(), quick.Compiler))
	defer release()
	position := must(savefile.Load("games/"+lost.FileName(), nil)).Record
	if answer := ask(t, &frozen, quick.Time, position); !errors.Is(answer.Forfeit, bot.ErrInvalid) {
		t.Errorf("the frozen copy gave %+v", answer)
	}
}

func TestSubmissionsAsTheyCome(t *testing.T) {
	gametest.Slow(t)
	class, source := t.TempDir(), starterBot(t)
	writeZip(class+"/accents.zip", files{"Pr\xa0tica/bot.c": source, "Relat\xa2rio.txt": ""})
	writeZip(class+"/dot.zip", files{"./": "", "./bot.c": source, "./a:b/aux.h": ""})
	writeZip(class+"/upper.zip", files{"BOT.C": source + "int class;"})
	writeZip(class+"/deep.zip", files{
		"curso/g7/bot/bot.c": source, "curso/g7/projeto/main.c": "junk", "curso/outro/main.c": "junk",
	})
	write(class+"/lone.c", source, 0o644)
	must(exec.Command("tar", "czf", class+"/tarred.tar.gz", "-C", class, "lone.c").Output())
	if got := newCup(t, class).run(t); got.err != nil || len(got.results) != 6*5 || got.hasForfeits() {
		t.Errorf("got %+v", got)
	}
}

func TestAMissingToolchainIsNamedBeforeAnyGame(t *testing.T) {
	class := filepath.Dir(write(t.TempDir()+"/Bot.java", "class Bot {}", 0o644))
	t.Setenv("PATH", t.TempDir())
	got := newCup(t, class, "club", "random").run(t)
	if !errors.Is(got.err, submission.ErrNoCompiler) || !strings.Contains(got.err.Error(), "javac") || got.played > 0 {
		t.Errorf("got %+v", got)
	}
}
