package download_test

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	. "tabuleiro/internal/runner/bundle/bundletest" //nolint:revive // tables of Files read better unqualified
	"tabuleiro/internal/runner/download"
)

// drawClass has the work of each "who/archive". The few choices make for many clashes.
func drawClass(t *rapid.T) map[string]int {
	works := map[string]int{}
	for id := range rapid.IntRange(1, 6).Draw(t, "students") {
		group := rapid.SampledFrom([]string{"G1-", "G1-", "G2-", "P-G1-", ""}).Draw(t, "group")
		name := rapid.SampledFrom([]string{"Ana", "ANA", "Rui", "Ana-Rita", strings.Repeat("é", 70)}).Draw(t, "name")
		archive := rapid.SampledFrom([]string{"g1", "G1", "g2", "projeto"}).Draw(t, "archive")
		works[fmt.Sprint(group, name, "_", id, "/", archive)] = rapid.IntRange(1, 2).Draw(t, "work")
	}
	return works
}

func TestNobodyIsLostAndNobodyGetsAnothersWork(t *testing.T) {
	top := t.TempDir()
	zipped := func(works map[string]int) string {
		return Files{"all.zip": handedIn(works).Zip()}.Write(Must(os.MkdirTemp(top, ""))) + "/all.zip"
	}
	rapid.Check(t, func(t *rapid.T) {
		programs, bots := drawClass(t), zipped(drawClass(t))
		class := read(zipped(programs), download.Options{Bots: bots})
		unseen := map[string]int{}
		for path, work := range programs {
			who, _, _ := strings.Cut(path, "/")
			unseen[who] = work
		}
		var placed, names []string
		for _, w := range class.Works {
			first := unseen[w.Members[0].Prefix]
			for _, m := range w.Members {
				if work, isNew := unseen[m.Prefix]; !isNew || work != first {
					t.Fatalf("%s is in %s wrongly", m.Prefix, w.Name)
				}
				delete(unseen, m.Prefix)
			}
			if !strings.HasSuffix(w.Name, "_"+w.Members[0].ID) || slices.Contains(names, strings.ToLower(w.Name)) {
				t.Fatalf("%s has lost its ID, or is taken", w.Name)
			}
			names = append(names, strings.ToLower(w.Name))
			if w.BotFrom != "" {
				placed = append(placed, w.BotFrom)
			}
		}
		for _, bot := range class.Unjoined {
			placed = append(placed, bot.Name)
		}
		slices.Sort(placed)
		var all []string
		for _, bot := range read(bots, download.Options{}).Works {
			all = append(all, bot.Name)
		}
		if len(unseen) > 0 || !slices.Equal(placed, all) {
			t.Fatalf("it lost %v, and placed the bots %s of %s", unseen, placed, all)
		}
	})
}
