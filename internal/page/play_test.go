package page_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"tabuleiro/internal/game/gametest"
)

var wholeGames = []struct{ game, moves, ending string }{
	{"velha", "b2 a1 b1 a2 b3", "X won!"},
	{"quarto", "blsf a1 bdsf b1 blse c1 bdce d1", "Each piece on a1, b1, c1 and d1 is big"},
	{"rastros:7", "f5 f6 g7", "the goal of player 2"},
}

// typeMove reaches a move with the Tab key and the arrows alone, and plays it.
func (d *device) typeMove(move string) {
	d.Helper()
	d.until(legal(move))
	const way = `((to, at) => {
		if (to.closest("svg[role], .slots") !== at.closest("svg[role], .slots")) {
			return to.compareDocumentPosition(at) & Node.DOCUMENT_POSITION_FOLLOWING ? "back" : "on";
		}
		const [a, b] = [at, to].map((e) => e.querySelector(".ground, svg").getBoundingClientRect());
		return at === to ? "here" : b.x - a.x > 20 ? "right" : a.x - b.x > 20 ? "left" : b.y > a.y ? "down" : "up";
	})(%s, document.activeElement)`
	for range 40 {
		switch key := d.eval(fmt.Sprintf(way, legal(move))); key {
		case "here":
			d.do(chromedp.KeyEvent(kb.Enter))
			return
		case "back":
			d.do(chromedp.KeyEvent(kb.Tab, chromedp.KeyModifiers(kb.ModifierShift)))
		default:
			keys := map[string]string{
				"on": kb.Tab, "right": kb.ArrowRight, "left": kb.ArrowLeft, "down": kb.ArrowDown, "up": kb.ArrowUp,
			}
			d.do(chromedp.KeyEvent(keys[key]))
		}
	}
	d.Fatal("the keyboard cannot reach", move)
}

func (d *device) plies(count int) {
	d.Helper()
	d.until(fmt.Sprintf(`document.querySelectorAll(".moves button").length === %d`, count))
}

func TestPlaying(t *testing.T) {
	onBoth(t, func(d *device) {
		d.run("the classic board", func() {
			gametest.Slow(d)
			d.open("")
			d.press("The classic board")
			d.until(`document.querySelectorAll(".nine button:disabled").length === 9`)
			for moves, ending := range map[string]string{
				"a1 a1 b2 b1 c1 a3 a2 c2 b3 c3": "It is a draw!",
				"a1 b1 c1 a2 b2 c2 b3 a3 c3":    "X won!",
				"a1 b1 a2 b2 c3 b3 a3":          "O won!",
				"c3":                            "O to play",
			} {
				d.press("START/CLEAN")
				d.until(`document.querySelectorAll(".nine button:enabled:empty").length === 9`)
				for move := range strings.FieldsSeq(moves) {
					cell := fmt.Sprintf(`document.querySelector('[data-move="%s"]')`, move)
					d.clickOn(cell)
					d.until(cell + ".textContent || " + cell + ".disabled")
				}
				d.sees(ending)
			}
		})

		d.run("whole games by mouse and by keyboard", func() {
			gametest.Slow(d)
			for _, g := range wholeGames {
				d.open("#/play?game=" + g.game)
				d.play(g.moves)
				d.sees(g.ending)
				d.open("#/play?game=" + g.game)
				for move := range strings.FieldsSeq(g.moves) {
					d.typeMove(move)
				}
				d.sees(g.ending)
			}
			d.press("Play again")
			d.plies(0)
			d.do(chromedp.Reload())
			d.until(`[...document.querySelectorAll(".score strong")].map((e) => e.textContent).join() === "0,1"`)
		})

		d.run("against the computer, one click away", func() {
			d.open("")
			d.press("Rastros")
			d.play("d4")
			d.plies(2)
			d.do(chromedp.Reload())
			d.plies(2)
			d.do(chromedp.KeyEvent(kb.ArrowLeft))
			d.until(`location.hash.includes("at=1")`)
			d.do(chromedp.KeyEvent(kb.ArrowRight))
			d.sees("Your turn")
			d.press("Undo")
			d.plies(0)
		})

		d.run("analysis, hints and reviews", func() {
			d.open("#/play?game=velha&moves=b2,b1")
			d.press("Analysis")
			d.until(`document.querySelectorAll(".live .badge.win").length === 6 &&
				document.querySelector('[data-move="b3"] .badge.draw')`)
			d.sees("X wins in 3 turns")
			d.until(`document.querySelector('.live [data-move="a1"]').ariaLabel.includes("wins in 3")`)
			d.keep("distances.png", chromedp.FullScreenshot(100))
			d.play("b3 a1")
			d.plies(4)
			d.press("Back to the game")
			d.plies(2)
			d.press("Hint")
			d.press("Show the move")
			d.press("Why?")
			d.sees("the numbers show one way")
			d.sees("Lesson: Runs of threats")
			d.press("Play it")
			d.plies(3)

			d.open("#/play?game=rastros:7&moves=f5,g4")
			for _, step := range []string{"Hint", "Show the move", "Why?", "What if?"} {
				d.press(step)
			}
			d.sees("Try any defence")

			d.open("#/play?game=velha&moves=b2,b1,a1,c3,a3,a2,c1")
			d.press("Review")
			d.sees("Move 2: O played b1, and turned a draw into a loss")
			d.press("Try again from here")
			d.until(`location.hash === "#/play?game=velha&moves=b2&vs=perfect&side=2&chance=1"`)
		})

		d.run("puzzles", func() {
			gametest.Slow(d)
			d.open("#/puzzle?game=velha&moves=b2,b1,a1,c3")
			d.play("c1")
			d.sees("only draws")
			d.press("Try again")
			d.play("a3")
			d.sees("a3 is right")
			d.until(`document.querySelector(".live .legal")`)
			d.play(d.eval(`document.querySelector('.legal[data-move="a2"], .legal[data-move="c1"]').dataset.move`))
			d.sees("Puzzle solved")

			d.open("#/editor?game=rastros:7&moves=d4")
			d.press("Play as a puzzle")
			d.until(`document.querySelector(".panel .notice").textContent.includes("makes no puzzle")`)

			d.open("#/editor?game=rastros:5&moves=c3,b3,c2")
			d.play("e3 e2")
			d.until(`location.hash.includes("board=....2/...%23./.%23%23.%23/..%2A.%23/1....")`)
		})

		d.run("files", func() {
			gametest.Slow(d)
			for text, want := range map[string]string{
				"Galo\r\n1. B2 a1\r\n": "X to play",
				"velha\n01: b2 <b>\n":  `"b" is not a move`,
				"velha\n01: b2 b2\n":   "Line 2",
			} {
				path := filepath.Join(d.TempDir(), "game.txt")
				if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
					d.Fatal(err)
				}
				d.open("#/open")
				d.do(chromedp.SetUploadFiles(chromedp.CSS("input[type=file]"), []string{path}))
				d.sees(want)
			}
			d.open("#/play?game=<img src=x>y")
			d.sees("<img src=x>y")
		})
	})
}
