package page_test

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	devtools "github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"

	"tabuleiro/internal/api"
	"tabuleiro/internal/game"
	"tabuleiro/internal/game/gametest"
	"tabuleiro/internal/i18n"
	"tabuleiro/internal/page"
	"tabuleiro/internal/play"
	"tabuleiro/tools/site/static"
	"tabuleiro/tools/site/statictest"
)

const keptOffline = "now works with no internet"

// beforeLoading runs a script in each page from now on, before the page's own.
func (d *device) beforeLoading(script string) {
	command(
		d,
		devtools.AddScriptToEvaluateOnNewDocument,
		devtools.AddScriptToEvaluateOnNewDocumentParams{Source: script},
	)
}

// call makes one of the page's calls, and decodes its last reply.
func (d *device) call(name string, request, reply any) {
	d.Helper()
	text, _ := json.Marshal(request)
	const script = `import(document.querySelector("script[type=module]").src)
		.then(({ call }) => call(%q, () => (%s), new AbortController().signal)).then(JSON.stringify)`
	if err := json.Unmarshal([]byte(d.eval(fmt.Sprintf(script, name, text))), reply); err != nil {
		d.Fatal(err)
	}
}

// cutShort returns a site in which the files that have a text in their paths lack their ends.
func cutShort(site static.Site, text string) static.Site {
	site = maps.Clone(site)
	for path, content := range site {
		if strings.Contains(path, text) {
			site[path] = content[:len(content)/2]
		}
	}
	return site
}

func TestTheStaticPageWorksOfflineAfterARestart(t *testing.T) {
	gametest.Long(t)
	t.Parallel()
	host, profile := statictest.NewHost(t), chromedp.UserDataDir(t.TempDir())
	d := newPhone(t, host, profile, wholeBrowser(t))
	d.open("")
	d.sees(keptOffline)
	t.Log("the first visit took", host.Sent.Load(), "bytes")
	if sent := host.Sent.Load(); sent > 4_000_000 {
		t.Errorf("the first visit took %d bytes", sent)
	}
	faults, err := chromedp.Call(d.ctx, devtools.GetInstallabilityErrors, struct{}{})
	if err != nil || len(faults.InstallabilityErrors) > 0 {
		t.Errorf("it cannot be installed: %+v, %v", faults, err)
	}
	d.quit()

	d.wifi.set(true)
	d.launch(profile, wholeBrowser(t))
	d.open("?from=chat#/play?game=rastros:7&vs=perfect")
	d.play("d4")
	d.plies(2)
	d.speak("pt-PT")
	d.sees("tua vez")
}

func TestANewVersionTakesOverWholeAndBetweenGames(t *testing.T) {
	gametest.Long(t)
	t.Parallel()
	files := page.Files()
	files["css/page.css"] = append(files["css/page.css"], ".newer { color: red }"...)
	host, newer := statictest.NewHost(t), statictest.Build(t, files)
	d := newPhone(t, host)
	d.open("")
	d.sees(keptOffline)
	const version = "document.documentElement.dataset.site"
	older := d.eval(version)
	update := func() string {
		return d.eval(`navigator.serviceWorker.getRegistration().then((r) => r.update()).then(({ installing }) =>
			new Promise((resolve) => installing.onstatechange = () => resolve(installing.state)))`)
	}

	d.open("#/play?game=velha&vs=perfect")
	d.play("b2")
	d.plies(2)
	host.Upload(cutShort(newer, "page.css"))
	if state := update(); state != "redundant" {
		t.Fatal("half an upload is", state)
	}
	host.Upload(newer)
	if state := update(); state != "installed" {
		t.Fatal("the new version is", state)
	}
	d.wifi.set(true)
	d.do(chromedp.Reload())
	d.plies(2)
	if d.eval(version) != older {
		t.Fatal("the version changed in the middle of a game")
	}

	link, loaded := d.eval("location.hash"), make(chan bool, 1)
	if err := chromedp.Listen(d.ctx, func(event any) {
		if _, is := event.(*devtools.EventLoadEventFired); is && len(loaded) == 0 {
			loaded <- true
		}
	}); err != nil {
		t.Fatal(err)
	}
	d.press("Tabuleiro")
	d.await(loaded)
	if d.eval(version) == older {
		t.Fatal("the old version is still there")
	}
	d.until(`caches.keys().then((names) => names.length === 1)`)
	d.press("Go on with your game")
	d.linkIs(link)
}

func TestAFailedDownloadCanBeTriedAgain(t *testing.T) {
	gametest.Long(t)
	t.Parallel()
	host := statictest.NewHost(t)
	whole := host.Site()
	for name, broken := range map[string]string{"the engine": ".wasm", "its script": "/worker.js"} {
		t.Run(name, func(t *testing.T) {
			host.Upload(cutShort(whole, broken))
			d := newPhone(t, host)
			d.beforeLoading(`window.givenUp = 0;
				window.Worker = class extends Worker {
					terminate() {
						window.givenUp++;
						super.terminate();
					}
				}`)
			d.open("")
			d.sees("did not download")
			d.press("Rastros")
			d.until("window.givenUp === 2") // a game tries again by itself, and the first notice is the same
			d.sees("did not download")
			d.keep("download-failed.png", chromedp.CaptureScreenshot())
			host.Upload(whole)
			d.press("Try again")
			d.play("d4")
			d.plies(2)
		})
	}
}

func TestTheStaticPage(t *testing.T) {
	gametest.Long(t)
	t.Parallel()
	d := newPhone(t, statictest.NewHost(t))
	d.run("agrees with the solved positions", func() {
		d.open("")
		for _, name := range gametest.SolvedGames() {
			sample := gametest.SolvedSample(d, name)
			for i := 0; i < len(sample); i += len(sample)/12 + 1 {
				var view api.View
				d.call(
					"play",
					api.PlayRequest{Link: play.New(sample[i].Record).Link(), Action: play.Action{Kind: play.Analyse}},
					&view,
				)
				keeping := slices.DeleteFunc(
					view.Board.Legal,
					func(move game.Move) bool { return view.Board.Values[move] != sample[i].Value },
				)
				slices.Sort(keeping)
				if got := game.Join(keeping, " "); view.Analysis.Value != sample[i].Value || got != sample[i].Keeping {
					d.Errorf(
						"%s is a %s by %s, want a %s by %s",
						view.Link,
						view.Analysis.Value,
						got,
						sample[i].Value,
						sample[i].Keeping,
					)
				}
			}
		}
	})

	d.run("cancels a search", func() {
		// Searches take turns, and this one would take minutes.
		d.open("#/play?game=velha:8x8:5&analysis=1")
		d.sees("Proving")
		d.eval(`location.hash = "#/play?game=velha&vs=perfect&side=2"`)
		d.until(`document.querySelectorAll(".live .cell").length === 9`)
		d.plies(1)
	})

	d.run("starts another engine if one stops", func() {
		d.open("#/play?game=velha&vs=perfect")
		d.eval(`((real) => {
			Worker.prototype.postMessage = function () {
				Worker.prototype.postMessage = real;
				this.dispatchEvent(new Event("error"));
			};
		})(Worker.prototype.postMessage)`)
		d.play("b2")
		d.sees("stopped thinking")
		d.play("b2")
		d.plies(2)
	})

	d.run("leaves out what needs a server", func() {
		d.open("#/room?id=ABCDE")
		d.sees("choose Classroom")
		d.open("#/play?game=velha&moves=b2&room=ABCDE")
		d.until(control("Start again"))
		d.open("#/setup?family=velha")
		if text := d.eval("document.body.innerText"); strings.Contains(text, "another device") {
			d.Error("a room is offered")
		}
	})

	d.run("chooses a language as the server does", func() {
		for _, locale := range []string{"pt", "pt-BR", "pt-PT", "pt-AO", "en-GB", "fr"} {
			d.eval(fmt.Sprintf(`localStorage.setItem("tabuleiro:language", '%q')`, locale))
			d.open("")
			if got := d.eval("document.documentElement.lang"); got != string(i18n.ForLocale(locale)) {
				d.Errorf("%s gives %s", locale, got)
			}
		}
	})

	d.run("says what a browser lacks", func() {
		d.beforeLoading("delete window.WebAssembly")
		d.open("")
		d.sees("need WebAssembly")
	})
}

func TestLinksPassBetweenAServerAndTheStaticPage(t *testing.T) {
	gametest.Long(t)
	t.Parallel()
	phone, s := newPhone(t, statictest.NewHost(t)), newSchool(t)
	s.stop()
	s.public = phone.url
	s.start()
	tablet := newDevice(t, s)
	const shared = `document.querySelector(".copyable input")?.value`
	for _, hash := range []string{longGame, "#/puzzle?game=velha&moves=b2,b1"} {
		for _, d := range []*device{tablet, phone} {
			d.open(hash)
			if got := d.until(shared); got != phone.url+hash {
				t.Errorf("%s shares %s", d.url+hash, got)
			}
		}
	}

	var want api.QRCode
	tablet.open("#/worksheet?game=velha&moves=b2,b1")
	tablet.call("qr", api.QRRequest{Text: phone.url + "#/puzzle?game=velha&moves=b2,b1"}, &want)
	if tablet.until(`document.querySelector(".sheet .qr path")?.getAttribute("d")`) != want.Path {
		t.Error("the worksheet's code leads elsewhere")
	}
}
