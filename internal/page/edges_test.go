package page_test

import (
	"testing"

	"github.com/chromedp/chromedp"

	"tabuleiro/internal/game/gametest"
)

func TestDroppingPastingWaitingLanguagesAndOldBrowsers(t *testing.T) {
	gametest.Slow(t)
	onBoth(t, func(d *device) {
		d.open("")
		d.eval(`(() => {
		const dataTransfer = new DataTransfer();
		dataTransfer.items.add(new File(["velha\n01: b2\n"], "game.txt"));
		document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
	})()`)
		d.plies(1)
		d.eval(`(() => {
		const clipboardData = new DataTransfer();
		clipboardData.setData("text/plain", "1. b2 a1 2. c3");
		document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
	})()`)
		d.plies(3)

		d.open("#/play?game=velha&vs=perfect")
		d.until(legal("b2"))
		// With no answer from the server, the click still shows.
		d.hold()
		d.play("b2")
		d.until(`document.querySelector('.pending[data-move="b2"]')`)

		for language, want := range map[string]string{"pt": "Jogo da Velha", "pt-PT": "Jogo do Galo"} {
			d.open("")
			d.speak(language)
			d.sees(want)
		}
		d.keep("portuguese.png", chromedp.FullScreenshot(100))

		d.beforeLoading("delete Element.prototype.replaceChildren")
		d.do(chromedp.Reload())
		d.sees("This browser is too old")
	})
}
