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
	for name, content := range Files() {
		all["/"+name] = newAsset(content)
	}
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
