package page_test

import (
	"os"
	"path/filepath"
	"sync/atomic"
	"testing"
	"time"

	"github.com/chromedp/chromedp"

	"tabuleiro/internal/arena"
	"tabuleiro/internal/arena/bot"
	"tabuleiro/internal/arena/entrant"
	"tabuleiro/internal/arena/report"
	"tabuleiro/internal/base/fault"
	"tabuleiro/internal/base/versioned"
	"tabuleiro/internal/game/gametest"
	"tabuleiro/internal/i18n"
)

const markup = `</script><img src=x onerror="document.title='run'">`

// publishedReport is of a tournament of levels, one of whose games is made a forfeit.
func publishedReport(t *testing.T) (path string) {
	check := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	folder, err := arena.Open(t.TempDir(), versioned.Shard{})
	check(err)
	defer folder.Close()
	entrants, _, err := entrant.Parse([]string{"random", "defender", "club"})
	check(err)
	settings := arena.Settings{Game: "rastros:5", Games: 4, Time: time.Second}
	_, err = folder.Enter(t.Context(), arena.Request{Settings: settings, Seed: 1, Jobs: 1, Entrants: entrants})
	check(err)
	_, pending := folder.Progress()
	check(folder.Play(t.Context(), pending, 1, new(atomic.Int64)))
	results, _ := folder.Progress()
	check(folder.Review(t.Context(), results, 1, new(atomic.Int64)))
	results, _ = folder.Progress()
	results[0].Forfeit, results[0].Output = fault.Store(bot.ErrPassed), markup
	written := report.Report{
		Tournament: folder.Tournament, Results: results, Standings: folder.Standings(results),
		Say: i18n.New(i18n.English),
	}
	check(written.Publish(folder))
	return filepath.Join(folder.Path, "report.html")
}

func TestAReportWorksOfflineAndKeepsOutputAsText(t *testing.T) {
	gametest.Slow(t)
	t.Parallel()
	path := publishedReport(t)
	info, err := os.Stat(path)
	if err != nil {
		t.Fatal(err)
	}
	t.Logf("the report is %d bytes", info.Size())
	if info.Size() > 150_000 {
		t.Error("the report is too large")
	}
	d := newDevice(t, newSchool(t))
	d.do(chromedp.Navigate("file://" + path))
	d.until(`document.querySelectorAll(".cross [data-pair]").length === 6`)
	d.clickOn(`document.querySelector("details summary")`)
	d.sees(markup)
	if d.eval(`document.images.length + performance.getEntriesByType("resource").length`) != "0" {
		t.Error("the report fetched something, or took output for markup")
	}

	d.clickOn(`document.querySelector('[data-pair="1 2"]')`)
	d.until(`document.querySelector(".picker select[size]").length === 4`)
	end := d.eval(`document.querySelector(".viewer .board").innerHTML`)
	d.clickOn(`document.querySelector(".viewer .moves button")`)
	if d.eval(`document.querySelector(".viewer .board").innerHTML`) == end {
		t.Error("the replay did not step back")
	}
	d.checkLooks("report", allLooks[:2])
}
