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

// The types are fixed here, since a Windows registry may say that scripts are plain text.
var contentTypes = map[string]string{
	".html": "text/html; charset=utf-8", ".css": "text/css; charset=utf-8",
	".js": "text/javascript; charset=utf-8", ".svg": "image/svg+xml",
}

type asset struct {
	plain, packed []byte
	tag           string
}

var assets = sync.OnceValue(func() map[string]asset {
	all := map[string]asset{}
	_ = fs.WalkDir(files, "files", func(name string, _ fs.DirEntry, _ error) error {
		if plain, err := files.ReadFile(name); err == nil {
			var packed bytes.Buffer
			packer := gzip.NewWriter(&packed)
			_, _ = packer.Write(plain)
			_ = packer.Close()
			all[strings.TrimPrefix(name, "files")] = asset{plain, packed.Bytes(), fmt.Sprintf(`W/"%.8x"`, sha256.Sum256(plain))}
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
