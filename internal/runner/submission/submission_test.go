package submission

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"

	"tabuleiro/internal/base/fault"
	"tabuleiro/internal/runner/bundle"
	. "tabuleiro/internal/runner/bundle/bundletest" //nolint:revive // tables of Files read better unqualified
	"tabuleiro/internal/runner/process"
)

func TestMain(m *testing.M) {
	process.ServeIfSupervisor(os.Args[1:])
	os.Exit(m.Run())
}

// named has a file for each name, and a zip for each "NAME:INNER,INNER". Source has a main, unless it is called util.
func named(names string) Files {
	files := Files{}
	for name := range strings.SplitSeq(names, "|") {
		archive, inner, isArchive := strings.Cut(name, ":")
		switch {
		case isArchive:
			files[archive] = named(strings.ReplaceAll(inner, ",", "|")).Zip()
		case strings.Contains(name, "util"):
			files[name] = "// int main(void) {}"
		default:
			files[name] = "int main(void) {} // " + name
		}
	}
	return files
}

func submissionOf(t *testing.T, files Files) Submission {
	return Must(Of(Must(bundle.At(files.Write(t.TempDir())))))
}

func codeOf(err error) string { return string(fault.Store(err).Code) }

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
		"Jogo/Program.cs|Jogo.Tests/Program.cs":                          "Jogo Jogo",
		"Ex1/Program.cs|MyBot/Program.cs|Galo/Program.cs":                "MyBot Galo",
		"v1/main.c|v2/main.c":                                            string(ErrWhichMain + " " + ErrWhichMain),
	} {
		var got []string
		for _, role := range roles {
			snapshot, err := submissionOf(t, named(names)).Read(role, false)
			if err != nil {
				snapshot.folder = codeOf(err)
			}
			got = append(got, snapshot.folder)
		}
		if strings.Join(got, " ") != want {
			t.Errorf("%s gives %q", names, got)
		}
	}
}

func TestEachProgramComesFromTheRightArchive(t *testing.T) {
	// Each is where the bot is, where the interactive program is, and what is left out.
	for names, want := range map[string]string{
		"projeto.zip:main.c|bot.zip:main.c":                  "bot.zip projeto.zip []",
		"Projeto.zip:projeto/a.c,bot/b.c":                    "Projeto.zip Projeto.zip []",
		"Projeto.zip:projeto/a.c,bot/b.c|meu_bot.zip:main.c": "meu_bot.zip Projeto.zip []",
		"bot.zip:main.c":                                     "bot.zip bot.zip []",
		"g9.zip:main.c|bot.zip:main.c":                       "bot.zip g9.zip []",
		"jogo.zip:main.c|ia.zip:bot.c":                       "ia.zip jogo.zip []",
		"g9.zip:projeto.zip:main.c,bot.zip:a.c":              "g9.zip/bot.zip g9.zip/projeto.zip []",
		"Botelho.zip:main.c,util.c|bot.c":                    "loose Botelho.zip []",
		"main.c|util.c|bot.zip:main.c":                       "bot.zip loose []",
		"main.c|util.c|bot/a.c|bot.zip:main.c|old.zip:a.c":   "loose loose [bot.zip old.zip]",
		"g9.zip:main.c,util.c|main.c":                        "g9.zip g9.zip [main.c]",
		"g9.zip:main.c|teste.c|util.c":                       "g9.zip g9.zip [teste.c util.c]",
		"g9.zip:main.c|relatorio.zip:a.pdf|cut.zip":          "g9.zip g9.zip [cut.zip relatorio.zip]",
		"main.c|relatorio.zip:a.pdf":                         "loose loose [relatorio.zip]",
		"g9.zip:main.c|g9 (1).zip:main.c":                    "g9 (1).zip g9 (1).zip [g9.zip]",
		"v1.zip:a.c|v2.zip:b.c":                              "submission.several_zips submission.several_zips []",
		"projeto.zip:main.c|bot.zip":                         "submission.inside projeto.zip []",
		"g9.zip|util.c":                                      "submission.inside submission.inside []",
	} {
		loaded := submissionOf(t, named(names)).load(true)
		var got, leftOut []string
		for _, p := range loaded.of {
			switch {
			case p.err != nil:
				got = append(got, codeOf(p.err))
			case p.archive == "":
				got = append(got, "loose")
			default:
				got = append(got, p.archive)
			}
		}
		for _, left := range loaded.leftOut {
			leftOut = append(leftOut, left.Name)
		}
		if got := fmt.Sprint(strings.Join(got, " "), " ", leftOut); got != want {
			t.Errorf("%s gives %s", names, got)
		}
	}
}

func TestTheLimitsHoldOverAllTheArchivesOfASubmission(t *testing.T) {
	half := Files{"main.c": strings.Repeat(" ", mostSource/2+1)}.Zip()
	_, err := submissionOf(t, Files{"bot.zip": half, "projeto.zip": half}).Read(Interactive, true)
	if !errors.Is(err, bundle.ErrTooLarge) {
		t.Errorf("two halves give %v", err)
	}
	nested := named("main.c")
	for range mostArchives + 1 {
		nested = Files{"a.zip": nested.Zip()}
	}
	if _, err := submissionOf(t, nested).Read(Bot, true); !errors.Is(err, errTooManyZips) {
		t.Errorf("zips in zips give %v", err)
	}
}

// Folders of results hold these hashes. This one is from release 236c1fc.
func TestAHashIsAsReleased(t *testing.T) {
	files := named("repo/bot/bot.c|repo/projeto/main.c|repo/Makefile|repo/README.md|repo/obj/a.h|repo/.idea/b.c")
	if got := Must(submissionOf(t, files).Summarize(true)).Hash; got != "898d2d99c04f40648c7f7582" {
		t.Errorf("got %s", got)
	}
}

func TestNamesThatWindowsForbidsAreChangedAlsoWhereTheyAreIncluded(t *testing.T) {
	c := contentOfTexts(Files{"src/AUX.c": `#include "../aux.h"`, "aux.h": "", "a:b/auxiliar.c": ""})
	c.forWindows()
	names := fmt.Sprint(slices.Sorted(maps.Keys(c.files)))
	if names != "[_aux.h a_b/auxiliar.c src/_AUX.c]" || string(c.files["src/_AUX.c"]) != `#include "../_aux.h"` {
		t.Errorf("got %q", c.files)
	}
}

func TestSpacingCommentsAndFileNamesHideNoCopy(t *testing.T) {
	fingerprint := func(name, source string) string {
		whole, _ := Snapshot{content: contentOfTexts(Files{name: source}), folder: "."}.Fingerprints()
		return whole
	}
	original := fingerprint("a.c", `int main() { puts("// x"); }`)
	if original != fingerprint("b.c", "\ufeff/* mine */ int\r\nmain(){ // it's \"new\"\n puts(\"// x\");}") {
		t.Error("a copy in C is hidden")
	}
	if original == fingerprint("a.c", `int main() { puts("// y"); }`) {
		t.Error("a string is taken for a comment")
	}
	if fingerprint("a.py", "x = '#' # one") != fingerprint("b.py", `"""Mine."""`+"\nx='#'") {
		t.Error("a copy in Python is hidden")
	}
}

func TestInTheSandboxALinkOutOfASubmissionIsNotRead(t *testing.T) {
	s := submissionOf(t, named("main.c"))
	solution := filepath.Join(named("solution.c").Write(t.TempDir()), "solution.c")
	if os.Symlink(solution, filepath.Join(s.Path, "mine.c")) != nil {
		t.Skip("this account may not make links")
	}
	Must(0, os.Symlink("main.c", filepath.Join(s.Path, "same.h")))
	for sandboxed, want := range map[bool]int{false: 3, true: 2} {
		if got := Must(s.Read(Bot, sandboxed)).files; len(got) != want {
			t.Errorf("sandboxed is %v, and it read %q", sandboxed, got)
		}
	}
}

func TestASubmissionThatVanishesIsTheMachinesFault(t *testing.T) {
	s := submissionOf(t, named("main.c"))
	Must(0, os.Rename(s.Path, s.Path+".gone")) // Wine cannot remove it
	if _, err := s.Read(Bot, true); !errors.Is(err, process.ErrMachine) {
		t.Errorf("got %v", err)
	}
}

func TestAFileThatTheDiskFailsToGiveIsTheMachinesFault(t *testing.T) {
	files := named("bot.zip:a.c|a.txt|" + dialectFile)
	files["main.c"] = `int main(void) { open("a.txt"); }`
	for failing := range files {
		var items []bundle.Item
		for name, content := range files {
			items = append(items, bundle.File(name, int64(len(content)), func() (io.ReadCloser, error) {
				if name == failing {
					return nil, &fs.PathError{Op: "open", Path: name, Err: syscall.EIO}
				}
				return io.NopCloser(strings.NewReader(content)), nil
			}))
		}
		for _, role := range roles {
			if _, err := Must(Of(bundle.Folder("g1", items))).Read(role, true); !errors.Is(err, process.ErrMachine) {
				t.Errorf("a failure to read %s gives %v", failing, err)
			}
		}
	}
}
