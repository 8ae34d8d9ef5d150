package page_test

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"slices"
	"strconv"
	"testing"

	"github.com/chromedp/chromedp"

	"tabuleiro/internal/engine"
	"tabuleiro/internal/game"
	"tabuleiro/internal/game/gametest"
	"tabuleiro/internal/game/record"
	"tabuleiro/internal/play"
)

// meek is a computer that takes the last free cell in alphabetical order, so a1, a2 and a3 beat it.
type meek struct{ play.Workers }

func (meek) Move(_ context.Context, _ engine.Level, r record.Record) (game.Move, error) {
	return slices.Max(r.Position().Moves()), nil
}

func TestNoGameLeavesAShelfUnaskedAndNothingComesWithoutItsWin(t *testing.T) {
	t.Parallel()
	node := gametest.Need(t, "node")
	s := &school{t: t, address: "127.0.0.1:0", data: t.TempDir()}
	s.workers = meek{play.Local{Engine: &engine.Engine{Random: gametest.Seeded(1)}}}
	s.start()
	defer s.stop()
	seeds := strconv.Itoa(gametest.Sized(2, 30))
	said, err := exec.CommandContext(t.Context(), node, "tests/shelf.property.js", "http://"+s.address, seeds).
		CombinedOutput()
	t.Logf("%s", said)
	if err != nil {
		t.Fatal(err)
	}
}

// shelfHas opens the shelf, and waits for it to list so many games.
func (d *device) shelfHas(games int) {
	d.Helper()
	d.eval(`location.hash = "#/shelf"`)
	d.until(fmt.Sprintf(`document.querySelector("main .who") &&
		document.querySelectorAll(".shelf li").length === %d`, games))
}

// addName picks "Add somebody" and types a name.
func (d *device) addName(name string) {
	d.eval(fmt.Sprintf(`window.prompt = () => %q`, name))
	d.enter(".who select", "")
	d.until(fmt.Sprintf(`document.querySelector(".who select")?.selectedOptions[0].text === %q`, name))
}

// savedFile presses "Save as a file", and returns what it saves.
func (d *device) savedFile() []byte {
	d.eval(`URL.createObjectURL = (file) => { file.text().then((text) => { window.saved = text }); return "#" }`)
	d.eval(`HTMLAnchorElement.prototype.click = () => {}`)
	d.press("Save as a file")
	return []byte(d.until("window.saved"))
}

// sample reads one of the files that a release left.
func (d *device) sample(name string) []byte {
	data, err := os.ReadFile("../cli/testdata/released/" + name)
	if err != nil {
		d.Fatal(err)
	}
	return data
}

// store fills the browser's storage from a JSON object.
func (d *device) store(items []byte) {
	prefix := ""
	if d.isStatic() {
		prefix = "tabuleiro:"
	}
	d.open("")
	d.eval(fmt.Sprintf(`Object.entries(%s).map(([key, text]) => localStorage[%q + key] = text)`, items, prefix))
}

func TestWhatAReleaseStoredIsOnTheShelf(t *testing.T) {
	gametest.Long(t)
	onBoth(t, func(d *device) {
		d.store(d.sample("browser-v1/storage.json"))
		for range 2 { // it is migrated once
			d.open("")
			d.shelfHas(1)
		}
		d.sees("2–1")
		d.press("Go on")
		d.linkIs("#/play?game=rastros:7&moves=d4,e4&vs=club&side=1&score=2-0-1")

		d.shelfHas(1)
		d.answer(true)
		d.press("Erase") // Íris
		d.sees("(no name)")
		d.until(`Object.keys(localStorage).filter((key) => /game:|unfinished/.test(key)).length === 1`)
		d.shelfHas(1)

		d.upload("#progress-file", "iris.json", d.sample("shelf-v1/progress.json"))
		d.shelfHas(2)
		d.sees("X won!")
	})
}

func TestAShelfFollowsItsPupil(t *testing.T) {
	gametest.Long(t)
	onBoth(t, func(d *device) {
		d.resize(360, 640)
		d.open("#/play?game=velha")
		d.play("a1 b1 a2 b2 a3")
		d.press("Play again")
		d.play("b2")
		d.plies(1)
		d.open("#/play?game=quarto&moves=blsf.") // only looked at
		d.plies(1)
		d.shelfHas(2)

		d.answer(true)
		d.addName("Íris")
		d.shelfHas(2)
		d.checkLooks("shelf", allLooks)
		file := d.savedFile()
		d.addName("Rui")
		d.shelfHas(0)
		d.addName("Íris")
		d.clickOn(labelled("Erase this game"))
		d.shelfHas(1)
		d.press("Review")
		d.sees("was decided")

		d.run("to an iPhone's home-screen icon", func() {
			d.eval("localStorage.clear()")
			d.beforeLoading(`navigator.standalone = true;
				Object.defineProperty(navigator, "storage",
					{value: {persist: async () => { window.persists = true }}})`)
			d.open("")
			d.press("Did you play in Safari")
			d.checkLooks("carry-over", allLooks)
			d.upload("#progress-file", "iris.json", file)
			d.until("window.persists")
			d.press("Go on with your game")
			d.linkIs("#/play?game=velha&moves=b2&score=1-0-0")
			d.shelfHas(2)
		})
	})
}

func TestAShelfOffersReviewsAsTheTeacherSwitchesHelp(t *testing.T) {
	gametest.Long(t)
	t.Parallel()
	s := newSchool(t)
	askAs[struct{}](s, secret, "setHelp", fields{"on": false})
	d := newDevice(t, s)
	d.open("#/play?game=velha")
	d.play("a1 b1 a2 b2 a3")
	d.sees("Play again")
	d.shelfHas(1)
	for _, on := range []bool{true, false} {
		askAs[struct{}](s, secret, "setHelp", fields{"on": on})
		d.until(fmt.Sprintf(`document.querySelector(".shelf a")?.href.includes("review=1") === %t`, on))
	}
}

func TestAFullStorageLosesNothingInSilence(t *testing.T) {
	gametest.Long(t)
	onBoth(t, func(d *device) {
		const warning = "cannot keep your games"
		d.resize(360, 640)
		d.open(longGame)
		d.play("f4")
		d.plies(7)
		d.eval(`(() => {
			for (let size = 1 << 23, key = 0; size >= 1; ) {
				try { localStorage.setItem(key++, "x".repeat(size)) } catch { size >>= 1 }
			}
		})()`)
		d.eval(`location.hash = "#/play?game=velha"`)
		d.play("b2")
		d.sees(warning)
		d.keep("full.png", chromedp.CaptureScreenshot())
		d.shelfHas(2)

		d.answer(true)
		d.clickOn(`document.querySelector(".shelf li:last-child button")`)
		d.until(fmt.Sprintf("!document.body.innerText.includes(%q)", warning))
		d.open("#/shelf")
		d.sees("Tic-tac-toe")
	})
}

func TestQuickTapsOverASlowLinkAreAllTaken(t *testing.T) {
	gametest.Long(t)
	onBoth(t, func(d *device) {
		d.open("#/classic")
		release := d.hold()
		d.press("START/CLEAN")
		for _, move := range []string{"a1", "b2", "b2", "c3"} {
			d.clickOn(fmt.Sprintf(`document.querySelector('[data-move="%s"]:enabled')`, move))
		}
		release()
		d.linkIs("#/classic?started=1&moves=a1,b2,c3")

		d.open("#/play?game=velha")
		taps := []point{d.aim(legal("a1")), d.aim(legal("b2")), d.aim(legal("c3"))}
		release = d.hold()
		for _, at := range taps {
			d.tap(at, 1)
		}
		release()
		d.linkIs("#/play?game=velha&moves=a1,b2,c3")

		d.tap(d.aim(control("Undo")), 4)
		d.linkIs("#/play?game=velha")
	})
}

func TestWhatCannotBeDoneSaysWhy(t *testing.T) {
	gametest.Long(t)
	onBoth(t, func(d *device) {
		d.open("#/editor?game=velha")
		d.sees("You cannot set up a position in")

		d.open("#/teach")
		d.enter(".menus label:nth-child(2) select", "medium")
		d.press("Make the link")
		d.sees("Puzzle 3")
	})
}
