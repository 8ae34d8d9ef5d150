package page_test

import (
	"context"
	"fmt"
	"net"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/css"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp"

	"tabuleiro/internal/api/club"
	"tabuleiro/internal/classroom/sqlite"
	"tabuleiro/internal/game/gametest"
	"tabuleiro/internal/i18n"
	"tabuleiro/internal/play"
	"tabuleiro/internal/web"
	"tabuleiro/tools/site/statictest"
)

const secret = "SECRET"

// school is a server that can be restarted.
type school struct {
	t             *testing.T
	address, data string
	public        string
	// workers, if set, stand in for the real searches.
	workers play.Workers
	// ahead is how far its clock is put forward.
	ahead time.Duration
	stop  func()
}

func newSchool(t *testing.T) *school {
	s := &school{t: t, address: "127.0.0.1:0", data: t.TempDir()}
	s.start()
	t.Cleanup(func() { s.stop() })
	return s
}

func (s *school) start() {
	listener, err := web.Listen(s.address, false)
	if err != nil {
		s.t.Fatal(err)
	}
	ahead := s.ahead
	hall, err := sqlite.OpenHall(s.data, func() time.Time { return time.Now().Add(ahead) })
	if err != nil {
		s.t.Fatal(err)
	}
	ctx, cancel := context.WithCancel(context.Background())
	var serving sync.WaitGroup
	serving.Go(func() {
		service := club.Service{Hall: hall, TeacherSecret: secret, Public: s.public}
		_ = listener.Serve(ctx, web.Config{Language: i18n.English, Club: service, Workers: s.workers})
	})
	s.address, s.stop = listener.Addr().String(), func() { cancel(); serving.Wait(); _ = hall.Close() }
}

// device is a browser of its own.
type device struct {
	testing.TB
	ctx  context.Context
	wifi *wifi
	url  string
	// quit closes the browser.
	quit func()

	tapped   point
	tappedAt time.Time
	// skipped is how far the mouse's clock is ahead, for the pauses that it did not wait out.
	skipped time.Duration
}

// newDevice reaches a server by the machine's name, which is no secure context, as on a school's network.
func newDevice(t testing.TB, s *school) *device {
	t.Helper()
	host, _ := os.Hostname()
	d := &device{TB: t, wifi: newWifi(t, s.address)}
	d.url = fmt.Sprintf("http://%s:%d/", host, d.wifi.Addr().(*net.TCPAddr).Port)
	d.launch()
	return d
}

// newPhone reaches the static page at localhost, which a browser trusts as it does HTTPS.
func newPhone(t testing.TB, host *statictest.Host, options ...chromedp.ExecAllocatorOption) *device {
	t.Helper()
	d := &device{TB: t, wifi: newWifi(t, host.Listener.Addr().String())}
	d.url = fmt.Sprintf("http://localhost:%d%s", d.wifi.Addr().(*net.TCPAddr).Port, statictest.Folder)
	d.launch(options...)
	return d
}

// onBoth runs a test with a server, and among the long checks with the static page too.
func onBoth(t *testing.T, test func(d *device)) {
	t.Parallel()
	t.Run("server", func(t *testing.T) { test(newDevice(t, newSchool(t))) })
	t.Run("static", func(t *testing.T) { gametest.Long(t); test(newPhone(t, statictest.NewHost(t))) })
}

func (d *device) isStatic() bool { return strings.HasSuffix(d.url, statictest.Folder) }

// headlessShell is Chromium without its windows and menus, which does a test in half the time. Debian's command
// of that name is a script that would leave the browser running when it is killed.
const headlessShell = "/usr/lib/chromium/chromium-headless-shell"

var wholeBrowsers = []string{"chromium", "chromium-browser", "google-chrome"}

// wholeBrowser is for a test of what the headless shell lacks.
func wholeBrowser(t testing.TB) chromedp.ExecAllocatorOption {
	return chromedp.ExecPath(gametest.Need(t, wholeBrowsers...))
}

// fewProcesses has the browser's services run inside it, which makes a short test a quarter cheaper.
var fewProcesses = []chromedp.ExecAllocatorOption{
	chromedp.Flag("in-process-gpu", true),
	chromedp.Flag("disable-software-rasterizer", true),
	chromedp.Flag("disable-audio-output", true),
	chromedp.Flag("enable-features", "NetworkServiceInProcess2"),
	chromedp.Flag("disable-features", "AudioServiceOutOfProcess,RenderDocument,SpareRendererForSitePerProcess"),
}

func (d *device) launch(more ...chromedp.ExecAllocatorOption) {
	t := d.TB
	path := gametest.Need(t, append([]string{headlessShell}, wholeBrowsers...)...)
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(path),
		chromedp.NoSandbox, chromedp.DisableGPU, chromedp.WSURLReadTimeout(time.Minute),
		chromedp.Flag("accept-lang", "en"), chromedp.Flag("no-proxy-server", true),
		chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true),
		chromedp.Flag("host-resolver-rules", "MAP * 127.0.0.1"))
	ctx, closeBrowser := chromedp.NewExecAllocator(context.Background(), slices.Concat(options, fewProcesses, more)...)
	ctx, closeTab := chromedp.NewContext(ctx)
	d.ctx, d.quit = ctx, sync.OnceFunc(func() { _ = chromedp.Cancel(ctx); closeTab(); closeBrowser() })
	t.Cleanup(d.quit)
	if err := chromedp.Listen(ctx, func(event any) {
		if thrown, ok := event.(*runtime.EventExceptionThrown); ok {
			t.Errorf("the page threw %+v", thrown.ExceptionDetails.Exception)
		}
	}); err != nil {
		t.Fatal(err)
	}
	// chromedp asks to hear of every request and style sheet, which is slow and which no test needs at first.
	command(d, network.Disable, cdp.Empty{})
	command(d, css.Disable, cdp.Empty{})
	d.resize(1280, 800)
}

func get[T any](d *device, action chromedp.Action[T]) T {
	d.Helper()
	ctx, cancel := context.WithTimeout(d.ctx, time.Minute)
	defer cancel()
	result, err := chromedp.Run(ctx, action)
	if err != nil {
		d.Fatal(err)
	}
	return result
}

func (d *device) do(actions ...chromedp.Action[chromedp.Void]) {
	d.Helper()
	get(d, chromedp.Steps(actions...))
}

func command[P, R any](d *device, name cdp.Command[P, R], params P) {
	d.Helper()
	if _, err := chromedp.Call(d.ctx, name, params); err != nil {
		d.Fatal(err)
	}
}

// run runs a subtest on the same browser.
func (d *device) run(name string, test func()) {
	parent := d.TB.(*testing.T)
	parent.Run(name, func(t *testing.T) { d.TB = t; test() })
	d.TB = parent
}

func (d *device) resize(width, height int64) { d.do(chromedp.EmulateViewport(width, height)) }

// follow goes to a link with no reload, and waits for its screen.
func (d *device) follow(hash string) {
	d.Helper()
	d.eval(fmt.Sprintf("document.querySelector('main').replaceChildren(), location.hash = %q", hash))
	d.tapped = point{}
	d.until(`document.querySelector("main h1")`)
}

// open loads a link afresh.
func (d *device) open(hash string) {
	d.Helper()
	d.do(chromedp.Navigate("about:blank"), chromedp.Navigate(d.url+hash))
	d.tapped = point{}
	d.until(`document.querySelector("#top .bar") && document.querySelector("main h1")`)
}

func (d *device) eval(script string) string {
	d.Helper()
	return get(d, chromedp.Evaluate[string]("(async () => String(await ("+script+")))()", chromedp.EvalAwaitPromise))
}

// until waits for a script to give something true, and returns that.
func (d *device) until(script string) string {
	d.Helper()
	began := time.Now()
	for {
		if result := d.eval("await (" + script + `) || ""`); result != "" {
			return result
		}
		waited := time.Since(began)
		if waited > 40*time.Second {
			text := d.eval("document.body.innerText")
			d.Fatalf("never %s; at %s the page says:\n%s", script, d.eval("location.hash"), text)
		}
		// Each look takes time from the page, so a long wait looks less often.
		time.Sleep(min(10*time.Millisecond+waited/4, 200*time.Millisecond))
	}
}

// await waits for an event, while the page may be reloading and cannot be asked.
func (d *device) await(event <-chan bool) {
	d.Helper()
	select {
	case <-event:
	case <-time.After(time.Minute):
		d.Fatal("the page never loaded again")
	}
}

func (d *device) sees(text string) {
	d.Helper()
	d.until(fmt.Sprintf("document.body.innerText.includes(%q)", text))
}

// keep saves a picture or a PDF, if a folder is named for them.
func (d *device) keep(name string, capture chromedp.Action[[]byte]) {
	if folder := os.Getenv("TABULEIRO_PICTURES"); folder != "" {
		if err := os.WriteFile(filepath.Join(folder, name), get(d, capture), 0o644); err != nil {
			d.Fatal(err)
		}
	}
}
