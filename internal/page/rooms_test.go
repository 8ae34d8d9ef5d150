package page_test

import (
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"tabuleiro/internal/game/gametest"
)

// recordCalls keeps the name of each call that the page makes from now on, but for its pulse.
const recordCalls = `((real) => {
	window.calls = [];
	window.fetch = (url, options) => {
		if (!url.includes("pulse")) calls.push(/ui\/(\w+)/.exec(url)[1]);
		return real(url, options);
	};
})(fetch)`

func TestTwoPlayersAndAWatcher(t *testing.T) {
	gametest.Long(t)
	s := newSchool(t)
	ana, rui, watcher := newDevice(t, s), newDevice(t, s), newDevice(t, s)
	upsets := []func(){
		func() { ana.do(chromedp.Reload()); rui.do(chromedp.Reload()) },
		func() {
			rui.wifi.set(true)
			ana.sees("not connected")
			rui.sees("cannot be reached")
			rui.wifi.set(false)
		},
		func() { s.stop(); watcher.sees("cannot be reached"); s.start() },
	}
	for i, g := range wholeGames {
		family, _, _ := strings.Cut(g.game, ":")
		ana.open("#/setup?family=" + family)
		ana.press("A friend on another device")
		ana.press("Play")
		ana.sees("Invite your friend")
		code := ana.eval(`document.querySelector(".invitation .code").textContent`)

		watcher.open("#/room?id=" + code) // which takes no seat
		rui.open("")
		rui.do(chromedp.SendKeys(chromedp.CSS("#code"), strings.ToLower(code)+"\r"))
		rui.sees("free seat")
		rui.write("Nickname", "<i>Rui")
		rui.press("Play as")
		ana.sees("<i>Rui")

		for ply, move := range strings.Fields(g.moves) {
			mover := []*device{ana, rui}[ply%2]
			if family == "quarto" {
				mover = []*device{ana, rui}[(ply+1)/2%2]
			}
			mover.play(move)
			watcher.plies(ply + 1)
			if ply == 0 {
				upsets[i]()
				text := ana.eval("document.body.innerText")
				if strings.Contains(text, "Hint") || strings.Contains(text, "Analysis") {
					t.Error("a room in play offers help")
				}
			}
		}
		for _, d := range []*device{ana, rui, watcher} {
			d.sees("won!")
		}
	}
	rui.press("Rematch")
	ana.press("Join the rematch")
	rui.aim(legal("d4"))
	rui.eval(recordCalls)
	rui.play("d4")
	ana.sees("Your turn")
	rui.plies(1)
	if calls := rui.eval("calls"); calls != "moveAndView" {
		t.Errorf("one tap made the calls %s", calls)
	}
	ana.eval("window.confirm = () => true")
	ana.press("Resign")
	rui.sees("You won!")
}
