// Package statictest serves the static page to a test's browser, as the plainest of hosts would.
package statictest

import (
	"mime"
	"net/http"
	"net/http/httptest"
	"path"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"tabuleiro/internal/page"
	"tabuleiro/tools/site/static"
)

// Folder is where a Host has the page.
const Folder = "/clube/jogos/"

var engine = sync.OnceValues(static.Compile)

// ownSite is built once for all the tests, which change only copies of it.
var ownSite = sync.OnceValues(func() (static.Site, error) { return build(page.Files()) })

func build(files static.Site) (static.Site, error) {
	compiled, err := engine()
	if err != nil {
		return nil, err
	}
	return static.Assemble(compiled, files)
}

// Build makes a site of some files of the page's.
func Build(t testing.TB, files static.Site) static.Site {
	t.Helper()
	site, err := build(files)
	if err != nil {
		t.Fatal(err)
	}
	return site
}

// Host has the page in a subfolder. It compresses nothing, lets nothing be cached, and calls
// WebAssembly plain text.
type Host struct {
	*httptest.Server
	site atomic.Pointer[static.Site]
	// Sent counts the bytes of the files sent.
	Sent atomic.Int64
}

// NewHost serves the page for as long as the test lasts.
func NewHost(t testing.TB) *Host {
	site, err := ownSite()
	if err != nil {
		t.Fatal(err)
	}
	h := &Host{}
	h.Upload(site)
	h.Server = httptest.NewServer(http.HandlerFunc(h.answer))
	t.Cleanup(h.Close)
	return h
}

// Site is what the host has now.
func (h *Host) Site() static.Site { return *h.site.Load() }

// Upload replaces all the files.
func (h *Host) Upload(site static.Site) { h.site.Store(&site) }

func (h *Host) answer(w http.ResponseWriter, r *http.Request) {
	name, inside := strings.CutPrefix(r.URL.Path, Folder)
	if name == "" {
		name = "index.html"
	}
	content, found := h.Site()[name]
	if !inside || !found {
		http.NotFound(w, r)
		return
	}
	w.Header().Set("Content-Type", mime.TypeByExtension(path.Ext(name)))
	if strings.Contains(name, ".wasm") {
		w.Header().Set("Content-Type", "text/plain")
	}
	sent, _ := w.Write(content)
	h.Sent.Add(int64(sent))
}
