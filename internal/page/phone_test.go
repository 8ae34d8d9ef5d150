package page_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"

	"tabuleiro/internal/game/gametest"
)

// inView reports whether all that a selector finds is wholly in the window.
func (d *device) inView(selector string) bool {
	return d.eval(fmt.Sprintf(`[...document.querySelectorAll(%q)].map((e) => e.getBoundingClientRect())
		.every((r) => r.width > 0 && r.top >= 0 && r.left >= 0 &&
			r.bottom <= innerHeight && r.right <= innerWidth)`, selector)) == "true"
}

func (d *device) speak(language string) {
	d.enter("#language", language)
}

func TestOnAPhone(t *testing.T) {
	gametest.Long(t)
	onBoth(t, func(d *device) {
		d.run("the board, its controls and the way to the rules fit together", func() {
			for _, game := range []string{"velha", "rastros", "quarto&moves=" + midQuarto, "velha:19x19:5"} {
				for _, size := range [][2]int64{{360, 640}, {640, 360}} {
					d.resize(size[0], size[1])
					d.open("#/play?game=" + game)
					d.until(`document.querySelector(".legal")`)
					if !d.inView(".live .scroller, .live .slots, .status, .toolbar, .rules summary") {
						d.Errorf("%.12s does not fit in %v", game, size)
					}
					name := strings.NewReplacer(":", "", "&", "").Replace(game[:min(len(game), 7)])
					d.keep(fmt.Sprintf("phone-%s-%d.png", name, size[0]), chromedp.CaptureScreenshot())
				}
			}
		})

		d.resize(360, 640)
		d.run("a large board opens at its centre with its labels in view", func() {
			d.open("#/play?game=velha:19x19:5")
			d.until(`document.querySelectorAll(".pinned").length === 2`)
			const within = `((view) =>
			[...document.querySelectorAll(".live .coordinates text, [data-move=j10]")].filter((e) => {
			const r = e.getBoundingClientRect();
			return r.top >= view.top && r.bottom <= view.bottom && r.left >= view.left && r.right <= view.right;
		}).map((e) => e.dataset.move ?? e.textContent).join(" ")
		)(document.querySelector(".live .scroller").getBoundingClientRect())`
			for _, want := range []string{"j10 ", " j ", " 10 "} {
				if seen := d.eval(within) + " "; !strings.Contains(seen, want) {
					d.Errorf("%q is not among %q", want, seen)
				}
			}
		})

		d.run("an error is beside its field, and what was typed survives a change of language", func() {
			d.open("#/setup?family=velha")
			d.press("Another size")
			d.do(chromedp.SendKeys(chromedp.CSS("input[type=number]"), "2"))
			d.until(`document.querySelector("fieldset + .notice").innerText.startsWith("Each side of the board")`)
			if !d.inView("input[type=number], .notice:not(:empty)") {
				d.Error("the error and its field are not in view together")
			}
			typed := d.eval(`document.querySelector("input[type=number]").value`)
			d.speak("pt")
			d.sees("Cada lado do tabuleiro")
			if got := d.eval(`document.querySelector("input[type=number]").value`); got != typed {
				d.Errorf("%s became %s", typed, got)
			}
			d.speak("en")
			d.sees("Each side")
		})

		d.run("a slipped click on a card opens it", func() {
			d.open("")
			at := d.aim(control("Quarto"))
			d.mouse(pressed, at, time.Now())
			at.x += 20
			d.mouse(input.DispatchMouseEventTypeMouseMoved, at, time.Now())
			d.mouse(released, at, time.Now())
			d.sees("Your turn")
		})
	})
}
