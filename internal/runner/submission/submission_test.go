package submission

import (
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"tabuleiro/internal/base/fault"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// folderOf has a file for each name. Those of source have a main, unless they are called util.
func folderOf(t *testing.T, names string) string {
	files, folder := map[string][]byte{}, t.TempDir()
	for name := range strings.SplitSeq(names, "|") {
		if files[name] = []byte("int main(void) {} // " + name); strings.Contains(name, "util") {
			files[name] = []byte("// int main(void) {}")
		}
	}
	must(0, writeAll(folder, files, 0o644))
	return folder
}

func TestEachProgramIsFoundInItsFolder(t *testing.T) {
	for names, want := range map[string]string{
		"main.c|util.c": ". .",
		"projeto/main.c|bot/bot.c|doc/latex/Makefile": "bot projeto",
		"main.c|Bot/a.c":    "Bot .",
		"x/y/z/w/bot/bot.c": "bot " + string(ErrOnlyBot),
		"curso/g7/bot/bot.c|curso/g7/projeto/main.c|curso/outro/main.c":  "g7/bot g7/projeto",
		"bot/Bot.java|jogo/Main.java":                                    "bot jogo",
		"Makefile|src/main.c|include/util.h":                             ". .",
		"notes.py|v2/main.c":                                             "v2 v2",
		"pom.xml|src/main/java/ui/App.java|src/main/java/game/util.java": ". .",
		"v1/main.c|v2/main.c":                                            string(ErrWhichMain) + " " + string(ErrWhichMain),
	} {
		var got []string
		for _, role := range []Role{Bot, Interactive} {
			snapshot, err := must(One(folderOf(t, names))).Read(role, false)
			if err != nil {
				snapshot.folder = string(fault.Store(err).Code)
			}
			got = append(got, snapshot.folder)
		}
		if strings.Join(got, " ") != want {
			t.Errorf("%s gives %q", names, got)
		}
	}
}

func TestNamesThatWindowsForbidsAreChangedAlsoWhereTheyAreIncluded(t *testing.T) {
	c := content{files: map[string][]byte{"src/AUX.c": []byte(`#include "../aux.h"`), "aux.h": nil, "a:b/auxiliar.c": nil}}
	c.forWindows()
	if names := slices.Sorted(maps.Keys(c.files)); fmt.Sprint(names) != "[_aux.h a_b/auxiliar.c src/_AUX.c]" || string(c.files["src/_AUX.c"]) != `#include "../_aux.h"` {
		t.Errorf("got %q", c.files)
	}
}

func TestSpacingCommentsAndFileNamesHideNoCopy(t *testing.T) {
	fingerprint := func(name, text string) string {
		whole, _ := Snapshot{content: &content{files: map[string][]byte{name: []byte(text)}}, folder: "."}.Fingerprints()
		return whole
	}
	original := fingerprint("a.c", `int main() { puts("// x"); }`)
	if original != fingerprint("b.c", "\ufeff/* mine */ int\r\nmain(){ // it's \"new\"\n puts(\"// x\");}") || original == fingerprint("a.c", `int main() { puts("// y"); }`) ||
		fingerprint("a.py", "x = '#' # one") != fingerprint("b.py", `"""Mine."""`+"\nx='#'") {
		t.Error("the fingerprints are wrong")
	}
}

func TestInTheSandboxALinkOutOfASubmissionIsNotRead(t *testing.T) {
	folder := folderOf(t, "main.c")
	if os.Symlink(filepath.Join(folderOf(t, "solution.c"), "solution.c"), filepath.Join(folder, "mine.c")) != nil {
		t.Skip("this account may not make links")
	}
	for sandboxed, want := range map[bool]int{false: 2, true: 1} {
		if got := must(must(One(folder)).Read(Bot, sandboxed)).files; len(got) != want {
			t.Errorf("sandboxed is %v, and it read %q", sandboxed, got)
		}
	}
}
