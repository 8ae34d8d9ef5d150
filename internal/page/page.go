// Package page is the browser's side: plain ES modules and CSS, embedded as they are written.
// It draws positions and passes clicks on, and knows no rules.
package page

import (
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"embed"
	"fmt"
	"io/fs"
	"net/http"
	"path"
	"strings"
	"sync"
	"time"
)

//go:embed files
var files embed.FS

// Files returns the page's files, with index.html at the top.
func Files() fs.FS {
	top, _ := fs.Sub(files, "files") // it only refuses a malformed name
	return top
}

// Read returns one of the page's files, by its path from the top.
func Read(name string) ([]byte, error) { return fs.ReadFile(Files(), name) }

// File is Read for a name that the code spells out, where a wrong one is a bug.
func File(name string) string {
	data, err := Read(name)
	if err != nil {
		panic(err)
	}
	return string(data)
}

// The types are fixed here, since a Windows registry may say that scripts are plain text.
var contentTypes = map[string]string{
	".html": "text/html; charset=utf-8", ".css": "text/css; charset=utf-8",
	".js": "text/javascript; charset=utf-8", ".svg": "image/svg+xml",
}

type asset struct {
	plain, packed []byte
	tag           string
}

func newAsset(plain []byte) asset {
	var packed bytes.Buffer
	packer := gzip.NewWriter(&packed)
	_, _ = packer.Write(plain) // writing to a buffer cannot fail
	_ = packer.Close()
	return asset{plain: plain, packed: packed.Bytes(), tag: fmt.Sprintf(`W/"%.8x"`, sha256.Sum256(plain))}
}

// assets has each file by the path of its address.
var assets = sync.OnceValue(func() map[string]asset {
	all := map[string]asset{}
	_ = fs.WalkDir(Files(), ".", func(name string, entry fs.DirEntry, _ error) error { // they are in memory
		if !entry.IsDir() {
			all["/"+name] = newAsset([]byte(File(name)))
		}
		return nil
	})
	return all
})

// Serve answers a request for one of the page's files, and reports whether it was one.
func Serve(w http.ResponseWriter, r *http.Request) bool {
	name := r.URL.Path
	if name == "/" {
		name = "/index.html"
	}
	file, found := assets()[name]
	if !found || r.Method != http.MethodGet && r.Method != http.MethodHead {
		return false
	}
	header, content := w.Header(), file.plain
	header.Set("Content-Type", contentTypes[path.Ext(name)])
	header.Set("Cache-Control", "no-cache")
	header.Set("ETag", file.tag)
	header.Set("Vary", "Accept-Encoding")
	if strings.Contains(r.Header.Get("Accept-Encoding"), "gzip") {
		header.Set("Content-Encoding", "gzip")
		content = file.packed
	}
	http.ServeContent(w, r, "", time.Time{}, bytes.NewReader(content))
	return true
}
