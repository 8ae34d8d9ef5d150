package page_test

import (
	"fmt"
	"slices"
	"strconv"
	"testing"
	"time"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/chromedp"

	"tabuleiro/internal/api"
	"tabuleiro/internal/engine"
	"tabuleiro/internal/game/gametest"
	"tabuleiro/internal/play"
	"tabuleiro/tools/site/statictest"
)

// slowdown is how many times slower than this machine a phone is taken to be. Chromium's own
// slowdown does not reach a worker, and takes a core from it, so while the worker runs, times are
// multiplied instead.
const slowdown = 4

func (d *device) number(script string) float64 {
	d.Helper()
	number, err := strconv.ParseFloat(d.until(script), 64)
	if err != nil {
		d.Fatal(err)
	}
	return number
}

// timeOf makes each page note when a selector first matches, in window.shownAt.
func (d *device) timeOf(selector string) {
	d.beforeLoading(fmt.Sprintf(`new MutationObserver((_, observer) => {
		if (!document.querySelector(%q)) return;
		observer.disconnect();
		requestAnimationFrame(() => setTimeout(() => { window.shownAt = performance.now() }));
	}).observe(document, { childList: true, subtree: true })`, selector))
}

func reportTimes(b *testing.B, times []float64) {
	slices.Sort(times)
	b.ReportMetric(times[len(times)/2], "ms-median")
	b.ReportMetric(times[len(times)*99/100], "ms-p99")
	b.ReportMetric(times[len(times)-1], "ms-worst")
}

// BenchmarkVisit times the first visit's home page at 10 Mbit/s, and a later visit's home page, which needs no
// engine, and first board.
func BenchmarkVisit(b *testing.B) {
	host := statictest.NewHost(b)
	b.Run("first", func(b *testing.B) {
		var times []float64
		for b.Loop() {
			d := newPhone(b, host, wholeBrowser(b))
			host.Sent.Store(0)
			command(d, network.Enable, network.EnableParams{})
			command(d, network.EmulateNetworkConditionsByRule, network.EmulateNetworkConditionsByRuleParams{
				MatchedNetworkConditions: []*network.Conditions{
					{Latency: 40, DownloadThroughput: 10e6 / 8, UploadThroughput: 10e6 / 8},
				},
			})
			command(d, emulation.SetCPUThrottlingRate, emulation.SetCPUThrottlingRateParams{Rate: slowdown})
			d.timeOf(".game-link")
			d.open("")
			times = append(times, d.number("window.shownAt"))
			d.sees(keptOffline)
			d.quit()
		}
		reportTimes(b, times)
		b.ReportMetric(float64(host.Sent.Load())/1e6, "MB")
	})
	b.Run("later/home", func(b *testing.B) { visitAgain(b, host, "", ".game-link") })
	b.Run("later/board", func(b *testing.B) { visitAgain(b, host, "#/play?game=rastros:7&vs=perfect", ".live .legal") })
}

// visitAgain times a link on a device that has the page, until a selector matches.
func visitAgain(b *testing.B, host *statictest.Host, hash, selector string) {
	d := newPhone(b, host, wholeBrowser(b))
	d.open("")
	d.sees(keptOffline)
	d.timeOf(selector)
	var times []float64
	for b.Loop() {
		// The last visit's worker takes a while to end.
		d.do(chromedp.Navigate("about:blank"), chromedp.Sleep(time.Second))
		d.open(hash)
		times = append(times, slowdown*d.number("window.shownAt"))
	}
	reportTimes(b, times)
}

// BenchmarkTap times a move's mark, and the engine's first view of it, while the engine analyses.
func BenchmarkTap(b *testing.B) {
	for name, selector := range map[string]string{"shown": ".pending", "answered": ".last"} {
		b.Run(name, func(b *testing.B) {
			d := newPhone(b, statictest.NewHost(b), wholeBrowser(b))
			var times []float64
			for b.Loop() {
				d.open("#/play?game=velha:8x8:5&analysis=1")
				d.sees("Proving")
				time.Sleep(time.Second)
				d.eval(fmt.Sprintf(`addEventListener("pointerup", ({ timeStamp }) =>
					new MutationObserver((_, observer) => {
					if (!document.querySelector(%q)) return;
					observer.disconnect();
					requestAnimationFrame(() => setTimeout(() => { window.took = performance.now() - timeStamp }));
				}).observe(document, { attributes: true, subtree: true }))`, selector))
				d.play("d4")
				times = append(times, slowdown*d.number("window.took"))
			}
			reportTimes(b, times)
		})
	}
}

// BenchmarkThinking plays whole games of club against perfect, with a hint at each of club's
// moves and a review at the end. Run it with -benchtime 50x, which also shows whether memory grows.
func BenchmarkThinking(b *testing.B) {
	for _, name := range []string{"rastros:7", "rastros", "quarto"} {
		b.Run(name, func(b *testing.B) {
			d := newPhone(b, statictest.NewHost(b), wholeBrowser(b))
			d.beforeLoading(`window.Worker = class extends Worker {
				constructor(url) {
					super(url);
					this.addEventListener("message", ({ data }) => {
						window.engineMemory = data.memory ?? window.engineMemory;
					});
				}
			}`)
			d.open("")
			d.sees(keptOffline)
			times := map[play.Kind][]float64{}
			act := func(s play.State, action play.Action) play.State {
				var view api.View
				began := time.Now()
				d.call("play", api.PlayRequest{Link: s.Link(), Action: action}, &view)
				times[action.Kind] = append(times[action.Kind], slowdown*time.Since(began).Seconds()*1000)
				next, _ := play.ParseLink(view.Link)
				return play.New(next.History)
			}
			pupil := &engine.Engine{Random: gametest.Seeded(1)}
			var memory []float64
			for b.Loop() {
				s := play.New(gametest.Record(b, name, ""))
				for p := s.Position(); !p.Outcome().Over; p = s.Position() {
					if p.Turn().Index() == len(memory)%2 {
						s = act(s, play.Action{Kind: play.Delegate, Level: engine.Perfect})
						continue
					}
					act(s, play.Action{Kind: play.Hint})
					move, _ := pupil.Choose(b.Context(), engine.Club, p)
					next, _ := s.History.Play(move)
					s = play.New(next)
				}
				act(s, play.Action{Kind: play.OpenReview})
				memory = append(memory, d.number("window.engineMemory")/(1<<20))
			}
			for kind, all := range times {
				slices.Sort(all)
				b.ReportMetric(all[len(all)*99/100], "ms-p99-"+string(kind))
				b.ReportMetric(all[len(all)-1], "ms-worst-"+string(kind))
			}
			b.ReportMetric(memory[len(memory)/5], "MiB-early")
			b.ReportMetric(memory[len(memory)-1], "MiB-last")
		})
	}
}
