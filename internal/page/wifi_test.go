package page_test

import (
	"io"
	"net"
	"sync"
	"sync/atomic"
	"testing"
)

// wifi carries one device's connections to the server, and can drop them.
type wifi struct {
	net.Listener
	lock sync.Mutex
	down bool
	// hung drops whatever is sent, and closes nothing.
	hung atomic.Bool
	open []net.Conn
}

func newWifi(t testing.TB, server string) *wifi {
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
			w.open = append(w.open, near, far)
			if w.down {
				near.Close()
			}
			w.lock.Unlock()
			go func() { _, _ = io.Copy(unlessHung{w, far}, near); far.Close() }()
			go func() { _, _ = io.Copy(unlessHung{w, near}, far); near.Close() }()
		}
	}()
	return w
}

type unlessHung struct {
	wifi *wifi
	out  io.Writer
}

func (u unlessHung) Write(data []byte) (int, error) {
	if u.wifi.hung.Load() {
		return len(data), nil
	}
	return u.out.Write(data)
}

func (w *wifi) set(down bool) {
	w.lock.Lock()
	defer w.lock.Unlock()
	w.down = down
	for _, connection := range w.open {
		connection.Close()
	}
}

// hold keeps the page's requests back, as a slow network or a busy worker does, until release is called.
func (d *device) hold() (release func()) {
	d.eval(`((fetching, posting) => {
		const released = new Promise((resolve) => {
			window.release = () => { window.fetch = fetching; Worker.prototype.postMessage = posting; resolve() };
		});
		window.fetch = (...request) => released.then(() => fetching(...request));
		Worker.prototype.postMessage = function (message) { released.then(() => posting.call(this, message)) };
	})(fetch, Worker.prototype.postMessage)`)
	return func() { d.eval("release()") }
}
