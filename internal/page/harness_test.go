package page_test

import (
	"context"
	"fmt"
	"io"
	"net"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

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

// wifi carries one device's connections to the server, and can drop them.
type wifi struct {
	net.Listener
	lock sync.Mutex
	down bool
	open []net.Conn
}

func newWifi(t *testing.T, server string) *wifi {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	w := &wifi{Listener: listener}
	t.Cleanup(func() { listener.Close(); w.set(true) })
	go func() {
		for near, err := listener.Accept(); err == nil; near, err = listener.Accept() {
			far, err := net.Dial("tcp", server)
			if err != nil {
				near.Close()
				continue
			}
			w.lock.Lock()
			if w.open = append(w.open, near, far); w.down {
				near.Close()
			}
			w.lock.Unlock()
			go func() { _, _ = io.Copy(far, near); far.Close() }()
			go func() { _, _ = io.Copy(near, far); near.Close() }()
		}
	}()
	return w
}

func (w *wifi) set(down bool) {
	w.lock.Lock()
	defer w.lock.Unlock()
	w.down = down
	for _, connection := range w.open {
		connection.Close()
	}
}

// device is a browser of its own. It reaches the server by the machine's name, which is no
// secure context, as on a school's network.
type device struct {
	*testing.T
	ctx  context.Context
	wifi *wifi
	url  string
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

func (d *device) resize(width, height int64) { d.do(chromedp.EmulateViewport(width, height)) }

// open loads a link afresh.
func (d *device) open(hash string) {
	d.Helper()
	d.do(chromedp.Navigate("about:blank"), chromedp.Navigate(d.url+hash))
	d.until(`document.querySelector("#top .bar") && document.querySelector("main h1")`)
}

func (d *device) eval(script string) string {
	d.Helper()
	return get(d, chromedp.Evaluate[string]("(async () => String(await ("+script+")))()", chromedp.EvalAwaitPromise))
}

func (d *device) until(condition string) {
	d.Helper()
	for deadline := time.Now().Add(40 * time.Second); d.eval("Boolean("+condition+")") != "true"; time.Sleep(15 * time.Millisecond) {
		if time.Now().After(deadline) {
			d.Fatalf("never %s; the page says:\n%s", condition, d.eval("document.body.innerText"))
		}
	}
}

func (d *device) sees(text string) {
	d.Helper()
	d.until(fmt.Sprintf("document.body.innerText.includes(%q)", text))
}

// clickOn moves the mouse to the element that a script finds, and clicks. Like a person, it
// tries again if the page was redrawn under the mouse.
func (d *device) clickOn(element string) {
	d.Helper()
	const aim = `((find) => {
		const e = find();
		window.hit = Boolean(e?.disabled);
		if (!e) return "";
		addEventListener("click", ({target}) => { window.hit ||= Boolean(find()?.contains(target)) }, {capture: true, once: true});
		e.scrollIntoView({block: "center"});
		const r = e.getBoundingClientRect();
		return [r.x + r.width/2, r.y + r.height/2];
	})(() => %s)`
	for range 5 {
		d.until(element)
		var x, y float64
		_, _ = fmt.Sscanf(d.eval(fmt.Sprintf(aim, element)), "%g,%g", &x, &y)
		if d.do(chromedp.MouseClickXY(x, y)); d.eval("window.hit") != "false" {
			return
		}
	}
	d.Fatal("no click reached", element)
}

// press clicks the control that starts with a text.
func (d *device) press(text string) {
	d.Helper()
	d.clickOn(fmt.Sprintf(`[...document.querySelectorAll("button, a, a h2, summary, label")].find((e) => e.offsetParent && e.innerText.trim().startsWith(%q))`, text))
}

func legal(move string) string {
	return fmt.Sprintf(`document.querySelector('.live .legal[data-move="%s"]')`, move)
}

func (d *device) play(moves string) {
	d.Helper()
	for move := range strings.FieldsSeq(moves) {
		d.clickOn(legal(move))
	}
}

// keep saves a picture or a PDF, if a folder is named for them.
func (d *device) keep(name string, capture chromedp.Action[[]byte]) {
	if folder := os.Getenv("TABULEIRO_PICTURES"); folder != "" {
		if err := os.WriteFile(filepath.Join(folder, name), get(d, capture), 0o644); err != nil {
			d.Fatal(err)
		}
	}
}
