package page

import (
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"fmt"
	"net/http"
	"path"
	"strings"
	"sync"
	"time"
)

// The types are fixed here, since a Windows registry may say that scripts are plain text.
var contentTypes = map[string]string{
	".html": "text/html; charset=utf-8", ".css": "text/css; charset=utf-8",
	".js": "text/javascript; charset=utf-8", ".svg": "image/svg+xml",
}

// Pack compresses some content, at one of package gzip's levels.
func Pack(content []byte, level int) []byte {
	var packed bytes.Buffer
	packer, _ := gzip.NewWriterLevel(&packed, level) // only an unknown level fails
	_, _ = packer.Write(content)                     // writing to a buffer cannot fail
	_ = packer.Close()
	return packed.Bytes()
}

// handlers has one for each file, by the path of its address.
var handlers = sync.OnceValue(func() map[string]http.HandlerFunc {
	all := map[string]http.HandlerFunc{}
	for name, content := range Files() {
		all["/"+name] = handlerOf(name, content)
	}
	all["/"] = all["/index.html"]
	return all
})

func handlerOf(name string, plain []byte) http.HandlerFunc {
	packed, tag := Pack(plain, gzip.DefaultCompression), fmt.Sprintf(`W/"%.8x"`, sha256.Sum256(plain))
	return func(w http.ResponseWriter, r *http.Request) {
		header, content := w.Header(), plain
		header.Set("Content-Type", contentTypes[path.Ext(name)])
		header.Set("Cache-Control", "no-cache")
		header.Set("ETag", tag)
		header.Set("Vary", "Accept-Encoding")
		if strings.Contains(r.Header.Get("Accept-Encoding"), "gzip") {
			header.Set("Content-Encoding", "gzip")
			content = packed
		}
		http.ServeContent(w, r, "", time.Time{}, bytes.NewReader(content))
	}
}

// Serve answers a request for one of the page's files, and reports whether it was one.
func Serve(w http.ResponseWriter, r *http.Request) bool {
	handler, found := handlers()[r.URL.Path]
	if !found || r.Method != http.MethodGet && r.Method != http.MethodHead {
		return false
	}
	handler(w, r)
	return true
}
