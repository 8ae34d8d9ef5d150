package download_test

import (
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/mholt/archives"

	"tabuleiro/internal/base/fault"
	"tabuleiro/internal/i18n"
	"tabuleiro/internal/runner/bundle"
	. "tabuleiro/internal/runner/bundle/bundletest" //nolint:revive // tables of Files read better unqualified
	"tabuleiro/internal/runner/download"
	"tabuleiro/internal/runner/submission"
)

const moodle = "_assignsubmission_file"

// program is source that differs for each mark.
func program(mark any) string { return fmt.Sprintf("int main(void) { return 0; } // %v", mark) }

func zipOf(name string, mark any) string { return Files{name: program(mark)}.Zip() }

// named has a file for each name. Each has a main of its own, unless it is called util.
func named(names string) Files {
	files := Files{}
	for name := range strings.SplitSeq(names, "|") {
		switch {
		case strings.Contains(name, "util"):
			files[name] = "// int main(void) {}"
		case strings.HasSuffix(name, ".zip"):
			files[name] = zipOf("main.c", name)
		default:
			files[name] = program(name)
		}
	}
	return files
}

func onDisk(t *testing.T, files Files) string { return files.Write(filepath.Join(t.TempDir(), "all")) }

func asFile(t *testing.T, name, content string) string {
	return filepath.Join(Files{name: content}.Write(t.TempDir()), name)
}

func read(path string, options download.Options) *download.Class {
	return Must(download.Read([]download.Source{{Path: path}}, options))
}

// brief spells a class as its works' names, with a mark for each thing to know.
func brief(c *download.Class) string {
	var words []string
	for _, w := range c.Works {
		word := w.Name
		if w.Problem != nil {
			word += "!"
		}
		if len(w.Members) > 1 {
			word += fmt.Sprint("*", len(w.Members))
		}
		if w.Late {
			word += "(late)"
		}
		if w.BotFrom != "" {
			word += "+" + w.BotFrom
		}
		words = append(words, word)
	}
	for _, s := range c.LeftOut {
		words = append(words, "-"+filepath.Base(s.Path))
	}
	for _, bot := range c.Unjoined {
		words = append(words, "?"+bot.Name+":"+string(fault.Store(bot.Cause).Code))
	}
	return strings.Join(words, " ")
}

func listing(c *download.Class) string {
	var out strings.Builder
	c.List(&out, i18n.New(i18n.English))
	return out.String()
}

func hashes(c *download.Class) (all []string) {
	for _, w := range c.Works {
		all = append(all, w.Hash)
	}
	return all
}

func TestADownloadReadsTheSameHoweverItIsPacked(t *testing.T) {
	const title = "Trabalho_prático_de_Laboratórios_de_Informática_II_do_ano_letivo_de_2026_"
	long := strings.Repeat("Maria ", 12)
	for want, files := range map[string]Files{
		"Ana_Sá_1 Eva_3! Rui_2": named("Ana Sá_1" + moodle + "_bot.c|Ana Sá_1" + moodle + "_util.h|Rui_2" + moodle +
			"_a_b.zip|Rui_2_assignsubmission_onlinetext_onlinetext.html|" +
			"Eva_3_assignsubmission_onlinetext_onlinetext.html"),
		"Default_group Grupo_1_57 extra -notes.pdf": named(
			"Grupo 1_57" + moodle + "/src/a.c|Default group" + moodle + "/a.zip|extra/a.c|notes.pdf"),
		"Participante_7 Participante_8": named("Participante_7" + moodle + "_/a.c|Participante_8" + moodle + "_/a.c"),
		strings.Repeat("Maria_", 10) + "_101 " + strings.Repeat("Maria_", 10) + "_102": named(
			long + "A_101" + moodle + "/a.c|" + long + "B_102" + moodle + "/a.c"),
		"a100! ana_sa": named(title + "ana_sa_attempt_2026-05-01-10-00-00_v1.zip|" +
			title + "ana_sa_attempt_2026-05-03-09-00-00_main.c|" + title + "ana_sa_attempt_2026-05-03-09-00-00.txt|" +
			title + "a100_attempt_2026-05-01-10-00-00_main.c|" + title + "a100_attempt_2026-05-02-10-00-00.txt"),
		"loboinês_3! matosrui_2(late) pinhoana_1": named(
			"pinhoana_1_11_a_2_b.c|pinhoana_1_12_util.h|matosrui_LATE_2_20_bot-1.c|loboinês_3_link.html"),
		"anon_aB3x9(late) anon_zZ000": named("LATE_anon_aB3x9_11_a.c|anon_zZ000_12_a.zip"),
		"bot g2 g3!": named(
			"bot/.git/HEAD|bot/main.c|g2/.git/HEAD|g2/bot.c|g3/.git/HEAD|g3/README.md"),
		"g1 g2": named("g1.zip|g2.zip"),
		"g3 g4": named("g3/bot/bot.c|g3/projeto/main.c|g4/bot/bot.c"),
	} {
		unpacked := read(onDisk(t, files), download.Options{})
		if got := brief(unpacked); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
		packings := map[string]string{
			"zip":           asFile(t, "all.zip", files.Zip()),
			"zip of folder": asFile(t, "all.zip", files.Under("class").Zip()),
			"tar.xz":        asFile(t, "all.tar.xz", files.Tar(archives.Xz{})),
		}
		if unpacked.Works[0].Platform != download.Plain {
			packings["folder of zip"] = onDisk(t, Files{"all.zip": files.Zip(), "grades.csv": ""})
		}
		for packing, path := range packings {
			packed := read(path, download.Options{})
			if brief(packed) != want || !slices.Equal(hashes(packed), hashes(unpacked)) {
				t.Errorf("as a %s, %s gives %s", packing, want, brief(packed))
			}
		}
	}
}

func TestAClassIsToldFromOneSubmission(t *testing.T) {
	for names, want := range map[string]string{
		"main.c|util.c|a/x.c":                         "all",
		"main.c|bot.c|util.c":                         "all",
		"jogada.c":                                    "all",
		"bot/a.c|projeto/b.c":                         "all",
		"bot.zip|projeto.zip":                         "all",
		"Makefile|a.c|b.c":                            "all",
		"src/ui/App.java|README.md":                   "all",
		"X.sln|X/Program.cs|X.Tests/util.cs":          "all",
		".git/HEAD|a.c|b.c|a/.git|b/.git":             "all",
		"ana.c|rui.c|eva.java":                        "ana eva rui",
		"ana.c|g1.zip":                                "ana g1",
		"g1/main.c|g2/src/App.java|notes.pdf":         "g1 g2 -notes.pdf",
		"bot/a.c|b/a.c|c/a.c|d/a.c|util.c":            "b bot c d util!",
		"g1/a.c|marks/.lock|marks/programs/g1/a.c":    "g1 -marks",
		"g1/a.c|G1.zip":                               "G1 g1-2",
		"grupo_1_2027_jogo.zip|grupo_2_2027_jogo.zip": "grupo_1_2027_jogo grupo_2_2027_jogo",
	} {
		if got := brief(read(onDisk(t, named(names)), download.Options{})); got != want {
			t.Errorf("%s gives %s", names, got)
		}
	}
	for _, names := range []string{"jogo/main.c|ia/bot.c", "jogo/Main.java|regras/util.java", "projeto.zip|bot.zip"} {
		if got := brief(read(asFile(t, "g7.zip", named(names).Zip()), download.Options{})); got != "g7" {
			t.Errorf("a zip of %s gives %s", names, got)
		}
	}
}

func TestADownloadLeftBesideItsFilesIsNoStudent(t *testing.T) {
	files := named("Ana_1" + moodle + "_a.c")
	files["LI2-Projeto-77.zip"] = files.Zip()
	if got := brief(read(onDisk(t, files), download.Options{})); got != "Ana_1 -LI2-Projeto-77.zip" {
		t.Errorf("got %s", got)
	}
}

func TestTheListingOfEachSample(t *testing.T) {
	for name, want := range map[string]string{
		"moodle-flat.zip": `Found 2 submissions (Moodle):
  Ana_Pinho_101  1 file of C
  Rui_Matos_102  1 file of C
                 left out onlinetext.html: it is text typed on the platform, not a file
`,
		"moodle-folders.zip": `Found 2 submissions (Moodle):
  Ana_Pinho_101  program: 1 file of C in projeto.zip; bot: 1 file of C in bot.zip
                 left out onlinetext: it is text typed on the platform, not a file
  Rui_Matos_102  program: 1 file of C in entrega.zip/projeto/; bot: 1 file of C in entrega.zip/bot/
                 left out teste.c: the programs are in other files
`,
		"canvas.zip": `Found 2 submissions (Canvas):
  matosrui_4402  1 file of C; late
  pinhoana_4401  1 file of C
`,
		"subfolder.zip": "Found 1 submission:\n  subfolder  2 files of C\n",
	} {
		if got := listing(read(filepath.Join("testdata", name), download.Options{})); got != want {
			t.Errorf("%s gives\n%s", name, got)
		}
	}
}

func TestAProgramInProjetoIsNotListedAsABot(t *testing.T) {
	got := listing(read(onDisk(t, named("projeto/main.c")), download.Options{}))
	if !strings.Contains(got, "bot: none") {
		t.Error(got)
	}
}

func TestCanvasNumbersAreTakenOffUnlessTheyAreTheStudents(t *testing.T) {
	class := read(onDisk(t, Files{
		"ana_1_10_main-2.c": `#include "jogo.h"` + "\n" + `#include "fase-2.h"`, "ana_1_11_jogo-1.h": "",
		"ana_1_12_fase-2.h": "", "ana_1_13_a.c": "", "ana_1_14_a-1.c": "",
	}), download.Options{})
	folder := t.TempDir()
	Must(0, class.Works[0].Submission.Export(folder))
	var names []string
	for _, entry := range Must(os.ReadDir(folder)) {
		names = append(names, entry.Name())
	}
	if fmt.Sprint(names) != "[a-1.c a.c fase-2.h jogo.h main.c]" {
		t.Errorf("got %s", names)
	}
}

// handedIn has a Moodle folder for each "who/file", with the work that the number stands for.
func handedIn(works map[string]int) Files {
	files := Files{}
	for path, mark := range works {
		who, name, _ := strings.Cut(path, "/")
		files[who+moodle+"/"+name+".zip"] = zipOf("main.c", mark)
	}
	return files
}

func TestAGroupIsOneWorkAndACopyIsNot(t *testing.T) {
	for want, works := range map[string]map[string]int{
		"G1-Ana-Rita_1*2 G2-Eva_3":  {"G1-Ana-Rita_1/a": 1, "G1-Rui_2/a": 1, "G2-Eva_3/a": 2},
		"P-G1-Ana_1*2 P-G2-Eva_3*2": {"P-G1-Ana_1/a": 1, "P-G1-Rui_2/a": 1, "P-G2-Eva_3/a": 1, "P-G2-Zé_4/a": 1},
		"P-G1-Ana_1*2 P-G2-Eva_3 Sem_grupo-Zé_4": {
			"P-G1-Ana_1/a": 1, "P-G1-Rui_2/a": 1, "P-G2-Eva_3/a": 2, "Sem grupo-Zé_4/a": 3,
		},
		"G1-Participant_1*2":         {"G1-Participant_1/a": 1, "G1-Participant_2/a": 1},
		"Ana-Eva_1 Ana-Rita_2 Rui_3": {"Ana-Eva_1/a": 1, "Ana-Rita_2/a": 1, "Rui_3/a": 2},
		"PL4-G1_1 PL4-G2_2":          {"PL4-G1_1/a": 1, "PL4-G2_2/a": 1},
		"Ana_1*2 Eva_3":              {"Ana_1/li2PL4G09": 1, "Rui_2/LI2PL4G09": 1, "Eva_3/li2PL4G10": 1},
		"Ana_1 Rui_2":                {"Ana_1/prog1": 1, "Rui_2/prog1": 1},
		"Ana_1 Rui_3":                {"Ana_1/li2PL4G09": 1, "Rui_3/li2PL4G09": 2},
	} {
		if got := brief(read(onDisk(t, handedIn(works)), download.Options{})); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
	w := read(onDisk(t, handedIn(map[string]int{"G 1-Ana-Rita_1/a": 1, "G 1-Rui_2/a": 1})), download.Options{}).Works[0]
	if got := fmt.Sprint(w.Group, w.Members); got != "G 1[{Ana-Rita 1 G 1-Ana-Rita_1} {Rui 2 G 1-Rui_2}]" {
		t.Errorf("got %s", got)
	}
}

func TestBotsAreJoinedOrNamed(t *testing.T) {
	for want, both := range map[string][2]map[string]int{
		// Moodle's numbers differ between the two assignments.
		"Ana_1+Ana_2 Rui_2 ?Eva_1:download.no_owner": {
			{"Ana_1/a": 1, "Rui_2/rastros": 2}, {"Ana_2/b": 3, "Eva_1/rastros": 4},
		},
		"Ana_1+Rui_8 Eva_2+Zé_9": {
			{"Ana_1/li2PL4G09": 1, "Eva_2/pl4_10": 2}, {"Rui_8/li2pl4g09": 3, "Zé_9/pl4_10": 4},
		},
		"G1-Participant_1*2+G1-Participant_7": {
			{"G1-Participant_1/a": 1, "G1-Participant_2/a": 1}, {"G1-Participant_7/b": 2, "G1-Participant_8/b": 2},
		},
		"Grupo_1_57+Grupo_1_57": {{"Grupo 1_57/a": 1}, {"Grupo 1_57/b": 2}},
		"Ana_1 ?Eva_8:download.two_bots ?Rui_9:download.two_bots": {
			{"Ana_1/g09": 1}, {"Eva_8/g09": 2, "Rui_9/g09": 3},
		},
		"Participant_1 Participant_2 ?Participant_1:download.two_works": {
			{"Participant_1/a": 1, "Participant_2/a": 2}, {"Participant_1/b": 3},
		},
		// A name that a whole class used is no group's.
		"Ana_1+Ana_9 Rui_2":                     {{"Ana_1/tp_20270": 1, "Rui_2/tp_20270": 2}, {"Ana_9/tp_20270": 3}},
		"Ana_1 Rui_2 ?Eva_9:download.two_works": {{"Ana_1/g9": 1, "Rui_2/g9": 2}, {"Eva_9/g9": 3}},
	} {
		class := read(onDisk(t, handedIn(both[0])), download.Options{Bots: asFile(t, "b.zip", handedIn(both[1]).Zip())})
		if got := brief(class); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestAJoinedBotIsTheOneThatPlays(t *testing.T) {
	programs := onDisk(t, named("g1/projeto/main.c|g1/bot/old.c|g2/main.c"))
	versions := map[string]bool{}
	for _, bot := range []string{"g1/main.c", "g1/bot.c"} {
		bots := onDisk(t, named(bot+"|g2/main.c"))
		w := read(programs, download.Options{Bots: bots}).Works[0]
		alone := Must(Must(submission.One(filepath.Join(bots, "g1"))).Read(submission.Bot, true))
		joined := Must(w.Submission.Read(submission.Bot, true))
		if joined.Hash() != alone.Hash() || !joined.IsIn(submission.Bot) {
			t.Errorf("with %s, another bot plays", bot)
		}
		versions[w.Hash] = true
	}
	if len(versions) != 2 {
		t.Error("a new bot did not change the work's hash")
	}
}

func TestTheDeadlineChoosesTheAttempt(t *testing.T) {
	files := named("TP_a1_attempt_2027-05-01-10-00-00_a.c|TP_a1_attempt_2027-05-03-23-59-00_b.c|" +
		"TP_a1_attempt_2027-05-03-23-59-01_c.c|TP_b_2_attempt_2027-05-04-00-10-00_a.c|" +
		"TP_b_2_attempt_2027-05-05-00-00-00_a.c")
	files["TP_a1_attempt_2027-05-03-23-59-00.txt"] = "\ufeffName: Inês Lobo (a1)\r\nAssignment: TP\r\n"
	path := asFile(t, "gradebook.zip", files.Zip())
	class := read(path, download.Options{Deadline: Must(download.ParseDeadline("2027-05-03T23:59"))})
	want := `Found 2 submissions (Blackboard):
  a1   1 file of C; 2027-05-03 23:59:00
       left out 2027-05-01 10:00:00: a later attempt counts
       left out 2027-05-03 23:59:01: this attempt came after the deadline
  b_2  1 file of C; 2027-05-04 00:10:00; late
       left out 2027-05-05 00:00:00: this attempt came after the deadline
`
	if got := listing(class); got != want || class.Works[0].Members[0].Name != "Inês Lobo" {
		t.Errorf("got %v and\n%s", class.Works[0].Members, got)
	}
	if last := read(path, download.Options{}).Works[1]; last.Late || last.Date.Day() != 5 {
		t.Errorf("with no deadline, the attempt of %v counts", last.Date)
	}
	undated := read("testdata/moodle-flat.zip", download.Options{Deadline: time.Now()})
	if !strings.Contains(listing(undated), "has no dates") {
		t.Error("a deadline that changes nothing is not pointed out")
	}
	if _, err := download.ParseDeadline("3/5/2027"); !errors.Is(err, download.ErrDeadline) {
		t.Errorf("got %v", err)
	}
}

func TestAReleasedFolderKeepsItsNames(t *testing.T) {
	long := strings.Repeat("Maria", 13)
	files := named("G1-" + long + "_1" + moodle + "/a.c|G2-Eva_2" + moodle + "_a.c|G5-New_9" + moodle + "/a.c")
	files["x.rar"] = named("a.c").Rar()
	maps.Copy(files, handedIn(map[string]int{"G3-Ana_3/a": 1, "G3-Rui_4/a": 1, "G4-Bia_5/a": 2, "G4-Zé_6/a": 2}))
	known := []string{("G1-" + long)[:64], "G2-Eva_2" + moodle + "_a", "G3-Ana_3", "G3-Rui_4", "G4-Zé_6", "x.rar"}
	class := read(onDisk(t, files), download.Options{})
	class.KeepNames(func(name string) bool { return slices.Contains(known, name) })
	if got := brief(class); got != strings.Join(known[:4], " ")+" G4-Zé_6*2 G5-New_9 x.rar" {
		t.Errorf("got %s", got)
	}
}

func TestAGroupKeepsItsNameWhenItsMembersChange(t *testing.T) {
	teams := map[string][]string{}
	first := map[string]int{"G1-Ana_1/a": 1, "G1-Rui_2/a": 1, "G2-Eva_3/a": 2, "G2-Zé_4/a": 2}
	for _, w := range read(onDisk(t, handedIn(first)), download.Options{}).Works {
		teams[w.Name] = w.Team()
	}
	for want, works := range map[string]map[string]int{
		"G1-Ana_1 G2-Eva_3":            {"G1-Rui_2/a": 1, "G2-Zé_4/a": 3},
		"G1-Ana_1*2 G3-Zé_4":           {"G1-Bia_5/a": 1, "G1-Rita_6/a": 1, "G3-Zé_4/a": 2},
		"G1-Ana_1 G2-Eva_3*2":          {"G1-Rui_2/a": 1, "G2-Ana_1/a": 2, "G2-Zé_4/a": 2},
		"G1-Ana_1 G1-Rui_2 G2-Eva_3*2": {"G1-Ana_1/a": 1, "G1-Rui_2/a": 3, "G2-Eva_3/a": 2, "G2-Zé_4/a": 2},
	} {
		class := read(onDisk(t, handedIn(works)), download.Options{})
		class.FollowTeams(teams)
		if got := brief(class); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestABlackboardUserIsWholeWithoutAReceipt(t *testing.T) {
	const attempt = "_attempt_2027-05-01-10-00-00"
	for want, receipts := range map[string]map[string]string{
		"a_1":     {"TP_a_1": ""},
		"a_1 a_2": {"TP_a_1": "", "TP_a_2": ""},
		"a_1 b":   {"TP_2_a_1": "", "TP_2_b": "Name: Bia (b)"},
	} {
		files := Files{}
		for prefix, receipt := range receipts {
			files[prefix+attempt+".txt"], files[prefix+attempt+"_a.c"] = receipt, program(prefix)
		}
		if got := brief(read(onDisk(t, files), download.Options{})); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestDamageToTheDownloadIsNobodysFailure(t *testing.T) {
	own := Files{"Ana_1" + moodle + "/a.zip": "PK", "Rui_2" + moodle + "/a.c": program(1)}
	w := read(asFile(t, "all.zip", own.Zip()), download.Options{}).Works[0]
	if !errors.Is(w.Problem, bundle.ErrDamaged) {
		t.Errorf("a student's own damaged zip gives %v", w.Problem)
	}
	whole := named("Ana_1" + moodle + "/a.zip|Rui_2" + moodle + "/a.c").Zip()
	flipped := []byte(whole)
	flipped[strings.Index(whole, "/a.zip")+40] ^= 0xff
	for what, data := range map[string]string{"cut short": whole[:len(whole)/2], "changed": string(flipped)} {
		class, err := download.Read([]download.Source{{Path: asFile(t, "all.zip", data)}}, download.Options{})
		if err == nil {
			t.Errorf("a download that was %s gives %s", what, listing(class))
		}
	}
}

func TestFilesSpreadOverTheCommandLineAreStillOneStudents(t *testing.T) {
	folder := onDisk(t, named("Ana_1"+moodle+"_a.c|Ana_1"+moodle+"_util.h|g2.zip"))
	var sources []download.Source
	for _, entry := range Must(os.ReadDir(folder)) {
		sources = append(sources, download.Source{Path: filepath.Join(folder, entry.Name())})
	}
	sources[2].Name = "mine"
	if got := brief(Must(download.Read(sources, download.Options{}))); got != "Ana_1 mine" {
		t.Errorf("got %s", got)
	}
	_, err := download.Read([]download.Source{{Path: folder, Name: "x"}}, download.Options{})
	if !errors.Is(err, download.ErrNotOne) {
		t.Errorf("one name for a class gives %v", err)
	}
}

func BenchmarkRead(b *testing.B) {
	for _, size := range []int{40, 400} {
		files := Files{}
		for i := range size {
			source := strings.Repeat("static int f(void) { return 0; } /* a line */\n", 200) + program(i)
			name := fmt.Sprint("Group ", i, "_", i, moodle, "/a.zip")
			files[name] = Files{"projeto/a.c": source, "bot/b.c": source}.Zip()
		}
		path := filepath.Join(Files{"all.zip": files.Zip()}.Write(b.TempDir()), "all.zip")
		b.Run(fmt.Sprint(size), func(b *testing.B) {
			for b.Loop() {
				read(path, download.Options{})
			}
		})
	}
}
