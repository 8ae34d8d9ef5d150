package page_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/chromedp"

	"tabuleiro/internal/game/gametest"
)

const longGame = "#/play?game=rastros:7&moves=d4,c4,c5,d6,e6,f5"

// answer makes the page's questions get an answer, and keeps the last in window.asked.
func (d *device) answer(yes bool) {
	d.eval(fmt.Sprintf(`window.asked = "", window.confirm = (question) => { asked = question; return %v }`, yes))
}

// bare follows a link in a script, and leaves out what it says of the shelf and of help.
const bare = `.replace(/&(shelf|helped|opened)=\w+/g, "")`

// linkIs waits for an address, whatever either says of the shelf and of help.
func (d *device) linkIs(hash string) {
	d.Helper()
	d.until(fmt.Sprintf(`location.hash%s === %q%[1]s && !document.querySelector("[aria-busy]")`, bare, hash))
}

func labelled(label string) string {
	return fmt.Sprintf(`document.querySelector('[aria-label=%q]')`, label)
}

func cell(move string) string {
	return fmt.Sprintf(`document.querySelector('.live [data-move="%s"]')`, move)
}

func TestMovesAreDroppedOnlyAfterAQuestion(t *testing.T) {
	gametest.Long(t)
	onBoth(t, func(d *device) {
		finished := "#/play?game=velha&moves=b2,b1,a1,c3,a3,a2,c1"
		for _, c := range []struct {
			name, link, lookBack string
			drop                 func()
			question, left       string
		}{
			{"a cell", longGame, "To the start", func() { d.play("f4") }, "6 moves", "#/play?game=rastros:7&moves=f4"},
			{
				"undo", longGame, "One move back", func() { d.press("Undo") }, "2 moves",
				"#/play?game=rastros:7&moves=d4,c4,c5,d6",
			},
			{
				"a review", finished + "&review=1", "", func() { d.sees("was decided"); d.play("c1") }, "5 moves",
				"#/play?game=velha&moves=b2,b1,c1",
			},
			{
				"analysis", longGame + "&analysis=1&trial=f4", "", func() { d.press("Play on from here") }, "6 moves",
				"#/play?game=rastros:7&moves=f4",
			},
			{"a restart", longGame, "", func() { d.press("Start again") }, "start again", "#/play?game=rastros:7"},
		} {
			d.run(c.name, func() {
				d.open(c.link)
				if c.lookBack != "" {
					d.clickOn(labelled(c.lookBack))
					d.sees("Looking back")
				}
				d.answer(false)
				c.drop()
				d.until(fmt.Sprintf("asked.includes(%q)", c.question))
				kept, _, _ := strings.Cut(c.link, "&analysis")
				if !strings.HasPrefix(d.eval("location.hash"+bare), kept) {
					d.Fatal("the game became", d.eval("location.hash"))
				}
				d.answer(true)
				c.drop()
				d.linkIs(c.left)
			})
		}
	})
}

func TestABadNetworkLosesNothing(t *testing.T) {
	gametest.Long(t)
	t.Parallel()
	s := newSchool(t)
	d := newDevice(t, s)
	d.run("a server that is gone loses nothing", func() {
		d.open("#/play?game=velha&vs=perfect&moves=b2,a1")
		d.until(legal("c3"))
		s.stop()
		d.play("c3")
		d.sees("cannot be reached")
		s.start()
		d.plies(4)
	})

	d.run("offline", func() {
		d.open(longGame)
		stale := d.aim(legal("f4"))
		d.wifi.set(true)
		d.clickOn(labelled("To the start"))
		d.sees("cannot be reached")
		d.tap(stale, 1)
		d.wifi.set(false)
		d.linkIs(longGame + "&at=0")
	})

	d.run("a request that hangs is sent again", func() {
		d.open("#/play?game=velha&vs=perfect")
		d.until(legal("b2"))
		d.wifi.hung.Store(true)
		d.play("b2")
		d.sees("cannot be reached")
		d.wifi.hung.Store(false)
		d.plies(2)
		d.until(`!document.body.innerText.includes("cannot be reached")`)
	})

	for _, first := range []string{"ui/start", "js/main.js"} {
		d.run("no "+first, func() {
			command(d, network.Enable, network.EnableParams{})
			block := func(patterns ...*network.BlockPattern) {
				patterns = append(patterns, &network.BlockPattern{URLPattern: d.url + "none", Block: true})
				command(d, network.SetBlockedURLs, network.SetBlockedURLsParams{URLPatterns: patterns})
			}
			block(
				&network.BlockPattern{URLPattern: d.url + first, Block: true},
				&network.BlockPattern{URLPattern: d.url + "index.html", Block: true},
			)
			d.do(chromedp.Navigate("about:blank"), chromedp.Navigate(d.url))
			d.sees("The page opens as soon as it answers")
			loaded := make(chan bool, 1)
			if err := chromedp.Listen(d.ctx, func(event any) {
				response, ok := event.(*network.EventResponseReceived)
				if ok && strings.Contains(response.Response.URL, "ui/start") && len(loaded) == 0 {
					loaded <- true
				}
			}); err != nil {
				d.Fatal(err)
			}
			block()
			d.await(loaded)
			d.sees("What shall we play?")
		})
	}

	d.run("a turn is one request", func() {
		d.open("#/play?game=quarto&vs=club")
		d.until(legal("blsf"))
		d.eval(`((real) => {
			window.requests = 0;
			window.fetch = (url, options) => (requests += !url.includes("pulse"), real(url, options));
		})(fetch)`)
		d.play("blsf")
		d.plies(3)
		if requests := d.eval("requests"); requests != "1" {
			d.Error(requests, "requests")
		}
	})

	d.run("a hidden tab holds no connection", func() {
		d.open("#/play?game=velha:15x15:5&moves=h8")
		d.eval(`((real) => {
			window.signals = [];
			window.fetch = (url, options) => {
				if (!url.includes("pulse")) signals.push(options.signal);
				return real(url, options);
			};
		})(fetch)`)
		hide := func(hidden bool) {
			d.eval(fmt.Sprintf(`Object.defineProperty(document, "hidden", {value: %v, configurable: true})
				.dispatchEvent(new Event("visibilitychange"))`, hidden))
		}
		d.press("Analysis")
		d.sees("Proving")
		hide(true)
		d.until(`signals.every((signal) => signal.aborted)`)
		d.sees("Proving")
		hide(false)
		d.until(`signals.length === 2 && !signals[1].aborted`)
	})
}

func TestEveryActionIsSafeToPressTwice(t *testing.T) {
	gametest.Long(t)
	onBoth(t, func(d *device) {
		meeting := 1
		rooms := func() string {
			return d.eval(`fetch("/ui/hall", {method: "POST", body: '{"most": 9}',
				headers: {Authorization: "Bearer ` + secret + `"}})
				.then((r) => r.json()).then((hall) => [hall.meeting, hall.tables.length, hall.rooms.length])`)
		}
		// Two taps come at once, or else apart while the network is slow.
		for name, twice := range map[string]func(at point){
			"quickly": func(at point) { d.tap(at, 2) },
			"slowly":  func(at point) { release := d.hold(); d.tap(at, 1); d.tap(at, 1); release() },
		} {
			d.run(name, func() {
				d.open("#/play?game=velha&moves=b2,a1,b1,a2")
				d.play("b3")
				twice(d.aim(control("Play again")))
				d.linkIs("#/play?game=velha&score=1-0-0")

				d.open(longGame) // Undo is meant to be pressed again and again
				twice(d.aim(control("Undo")))
				d.linkIs(strings.TrimSuffix(longGame, ",e6,f5"))

				if d.isStatic() {
					return
				}
				d.open("#/teacher?secret=" + secret)
				d.eval(`document.querySelector("details").open = true, window.before = document.querySelector("h1")`)
				twice(d.aim(control("Open the tables")))
				d.until(`!before.isConnected && document.querySelector(".rooms .card")`)
				d.open("#/setup?family=velha")
				d.press("A friend on another device")
				twice(d.aim(control("Play")))
				d.until(`document.querySelector(".status")?.innerText.includes("the code")`)
				meeting++
				if rooms() != fmt.Sprint(meeting, ",15,1") {
					d.Error("the meeting, its tables and its rooms are", rooms())
				}
				d.open("#/teacher")
				d.answer(true)
				twice(d.aim(control("End the meeting")))
				d.sees("Start without a class")
				meeting++
			})
		}

		d.run("a tap meant for another position does nothing", func() {
			d.open(longGame)
			stale := d.aim(legal("g4"))
			release := d.hold()
			d.press("Undo")
			d.tap(stale, 1)
			release()
			d.linkIs(strings.TrimSuffix(longGame, ",f5"))
		})

		d.run("the second tap of Play gives no piece away", func() {
			d.open("#/setup?family=quarto")
			first := time.Now()
			at := d.aim(control("Play"))
			d.mouse(pressed, at, first)
			d.mouse(released, at, first)
			// Whatever the layout, a piece comes to be under the finger.
			piece := d.aim(legal("blsf"))
			const shift = `document.querySelector(".slots").style.transform = "translate(%gpx, %gpx)"`
			d.eval(fmt.Sprintf(shift, at.x-piece.x, at.y-piece.y))
			d.mouse(pressed, at, first.Add(200*time.Millisecond))
			d.mouse(released, at, first.Add(200*time.Millisecond))
			if d.eval(`document.querySelector(".pending, .moves button")`) != "null" {
				d.Error("a piece was given")
			}
			d.tap(at, 1)
		})
	})
}

func TestControlsKeepTheirNodesAndPlaces(t *testing.T) {
	gametest.Long(t)
	onBoth(t, func(d *device) {
		for _, size := range [][2]int64{{360, 640}, {1280, 800}} {
			d.resize(size[0], size[1])
			d.open("#/play?game=rastros:7&moves=d4,e3,f4,f5,e6,d5,c4,c3,d2,c2,b2,a1&vs=club")
			back := d.aim(labelled("One move back"))
			for at := 11; at > 8; at-- {
				d.tap(back, 1)
				d.until(fmt.Sprintf(`location.hash.endsWith("at=%d")`, at))
			}
			d.tap(back, 3)
			d.until(`location.hash.endsWith("at=6")`)
		}

		d.run("the computer replies between press and release", func() {
			d.open("#/play?game=velha&moves=b2,a1&vs=perfect")
			d.until(legal("c3"))
			undo, free := d.aim(control("Undo")), d.aim(cell("b3"))
			for _, c := range []struct {
				at    point
				plies int
			}{{undo, 2}, {free, 4}} {
				release := d.hold()
				d.play("c3")
				d.mouse(pressed, c.at, time.Now())
				release()
				d.plies(4)
				d.mouse(released, c.at, time.Now())
				d.until(`!document.querySelector("[aria-busy]")`)
				if plies := d.eval(`document.querySelectorAll(".moves button").length`); plies != fmt.Sprint(c.plies) {
					d.Errorf("there are %s moves, want %d", plies, c.plies)
				}
			}
		})
	})
}

func TestAGameCanBeKeptAndTakenUpAgain(t *testing.T) {
	gametest.Long(t)
	onBoth(t, func(d *device) {
		d.run("a download during analysis is the game", func() {
			d.open(longGame + "&analysis=1&trial=f4&at=0")
			d.eval(
				`URL.createObjectURL = (file) => { file.text().then((text) => { window.saved = text }); return "#" }`,
			)
			d.eval(`HTMLAnchorElement.prototype.click = () => {}`)
			d.press("Options")
			d.press("Download")
			d.until(`window.saved?.includes("03: e6 f5")`)
		})

		d.run("a saved game goes on against the computer", func() {
			d.open("#/open")
			d.do(chromedp.SendKeys(chromedp.CSS("textarea"), "velha\n01: b2 a1"))
			d.clickOn(`document.querySelector("form button")`)
			d.sees("choose the computer")
			d.enter(".opponent select", "perfect")
			d.sees("Your turn")
			d.until(`document.querySelector(".options").open`)
			d.play("c3")
			d.plies(4)
		})

		d.run("the home page offers the unfinished game", func() {
			link := d.eval("location.hash")
			d.open("#/play?game=quarto&moves=blsf") // only looked at
			d.open("")
			d.press("Go on with your game")
			d.linkIs(link)
		})

		d.run("a pasted link opens", func() {
			d.open("#/open")
			d.do(chromedp.SendKeys(chromedp.CSS("textarea"), "Look (http://10.0.0.1:8080/"+longGame+")."))
			d.clickOn(`document.querySelector("form button")`)
			d.linkIs(longGame)
		})

		d.run("the link of a position ends in no punctuation", func() {
			d.open("#/editor?game=rastros:5")
			d.play("b3")
			d.until(`/%23.*\w$/.test(location.hash)`)
			d.press("Analysis")
			d.until(`/\w$/.test(document.querySelector(".copyable input")?.value)`)
		})
	})
}
