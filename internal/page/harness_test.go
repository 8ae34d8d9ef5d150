package page_test

import (
	"context"
	"fmt"
	"net"
	"os"
	"path/filepath"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp"

	"tabuleiro/internal/classroom/sqlite"
	"tabuleiro/internal/game/gametest"
	"tabuleiro/internal/i18n"
	"tabuleiro/internal/web"
)

const secret = "SECRET"

// school is a server that can be restarted.
type school struct {
	t             *testing.T
	address, data string
	stop          func()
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
	hall, err := sqlite.OpenHall(s.data)
	if err != nil {
		s.t.Fatal(err)
	}
	ctx, cancel := context.WithCancel(context.Background())
	var serving sync.WaitGroup
	serving.Go(func() { _ = listener.Serve(ctx, web.Config{Language: i18n.English, Hall: hall, TeacherSecret: secret}) })
	s.address, s.stop = listener.Addr().String(), func() { cancel(); serving.Wait(); _ = hall.Close() }
}

// device is a browser of its own. It reaches the server by the machine's name, which is no
// secure context, as on a school's network.
type device struct {
	*testing.T
	ctx  context.Context
	wifi *wifi
	url  string

	tapped   point
	tappedAt time.Time
}

func newDevice(t *testing.T, s *school) *device {
	t.Helper()
	path := gametest.Need(t, "chromium", "chromium-browser", "google-chrome")
	host, _ := os.Hostname()
	ctx, closeBrowser := chromedp.NewExecAllocator(context.Background(), append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(path),
		chromedp.NoSandbox, chromedp.DisableGPU, chromedp.WSURLReadTimeout(time.Minute), chromedp.Flag("accept-lang", "en"), chromedp.Flag("no-proxy-server", true),
		chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true), chromedp.Flag("host-resolver-rules", "MAP * 127.0.0.1"))...)
	ctx, closeTab := chromedp.NewContext(ctx)
	t.Cleanup(func() { _ = chromedp.Cancel(ctx); closeTab(); closeBrowser() })
	d := &device{T: t, ctx: ctx, wifi: newWifi(t, s.address)}
	d.url = fmt.Sprintf("http://%s:%d/", host, d.wifi.Addr().(*net.TCPAddr).Port)
	if err := chromedp.Listen(ctx, func(event any) {
		if thrown, ok := event.(*runtime.EventExceptionThrown); ok {
			t.Errorf("the page threw %+v", thrown.ExceptionDetails.Exception)
		}
	}); err != nil {
		t.Fatal(err)
	}
	d.resize(1280, 800)
	return d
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
	parent := d.T
	parent.Run(name, func(t *testing.T) { d.T = t; test() })
	d.T = parent
}

func (d *device) resize(width, height int64) { d.do(chromedp.EmulateViewport(width, height)) }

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
	for deadline := time.Now().Add(40 * time.Second); ; time.Sleep(15 * time.Millisecond) {
		if result := d.eval("(" + script + `) || ""`); result != "" {
			return result
		} else if time.Now().After(deadline) {
			d.Fatalf("never %s; at %s the page says:\n%s", script, d.eval("location.hash"), d.eval("document.body.innerText"))
		}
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
