package page_test

import (
	"testing"

	"github.com/chromedp/chromedp"
)

func TestDroppingPastingWaitingLanguagesAndOldBrowsers(t *testing.T) {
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

func TestATeacherOpensTablesAndFreesASeat(t *testing.T) {
	s := newSchool(t)
	teacher, pupil := newDevice(t, s), newDevice(t, s)
	teacher.open("#/teacher?secret=" + secret)
	teacher.until(`!location.href.includes("secret")`)
	teacher.clickOn(`document.querySelector(".opening button")`)
	teacher.until(`document.querySelectorAll(".table-cards .qr path").length === 15`)
	teacher.keep("table-codes.png", chromedp.FullScreenshot(100))
	table := "#/room?id=" + teacher.eval(`document.querySelector(".table-cards .code").textContent`)

	teacher.open("#/teacher")
	teacher.press("Switch hints")
	teacher.sees("Switch them on")
	pupil.open("#/play?game=velha")
	pupil.until(`document.body.innerText.includes("Undo") && !document.body.innerText.includes("Hint")`)

	pupil.open(table)
	pupil.press("Play as Player 1")
	pupil.play("d4")
	teacher.until(`document.querySelector(".rooms .stone.black")`)
	teacher.press("Manage")
	teacher.press("Free the seat")
	pupil.sees("Choose your seat")
	pupil.plies(1)

	// The printed code still leads to the table after a rematch, and empty tables close together.
	pupil.press("Play as Player 1")
	pupil.eval("window.confirm = () => true")
	pupil.press("Resign")
	pupil.press("Rematch")
	pupil.plies(0)
	pupil.open(table)
	pupil.until(`!location.hash.endsWith("` + table[len(table)-5:] + `") && document.body.innerText.includes("Resign")`)
	pupil.open("")
	pupil.press("Back to the room")
	pupil.sees("Table 1")
	teacher.eval("window.confirm = () => true")
	teacher.press("Close the unused tables")
	teacher.until(`document.querySelectorAll(".rooms .card").length === 1`)
}
