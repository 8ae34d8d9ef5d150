package download_test

import (
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/mholt/archives"

	"tabuleiro/internal/runner/bundle"
	. "tabuleiro/internal/runner/bundle/bundletest" //nolint:revive // tables of Files read better unqualified
	"tabuleiro/internal/runner/download"
)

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
