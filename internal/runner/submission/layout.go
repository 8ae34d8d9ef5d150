package submission

import (
	"io/fs"
	"path"
	"runtime"
	"strings"
)

// These bound the copies of data files that are made for each run.
const (
	mostCopies     = 400
	mostCopiedData = 8 << 20
)

// layout is a set of files that can all be written. It drops one that would clash with an earlier, or not fit.
type layout struct {
	files   map[string][]byte
	folders map[string]bool
	size    int
}

func (l *layout) reserve(folder string) {
	if l.folders == nil {
		l.folders = map[string]bool{}
	}
	for ; folder != "."; folder = path.Dir(folder) {
		l.folders[folder] = true
	}
}

// isFree reports whether a file can have a name: no file or folder has it, and no file is in the way.
func (l *layout) isFree(name string) bool {
	for above := name; above != "."; above = path.Dir(above) {
		if _, isFile := l.files[above]; isFile {
			return false
		}
	}
	return !l.folders[name]
}

func (l *layout) add(name string, data []byte) {
	if runtime.GOOS == "windows" {
		name = path.Clean(nameForWindows(strings.ReplaceAll(name, `\`, "/")))
	}
	isInside := name != "." && fs.ValidPath(name)
	isFull := len(l.files) >= mostCopies || l.size+len(data) > mostCopiedData
	if !isInside || isFull || !isGoodName(name) || !l.isFree(name) {
		return
	}
	l.reserve(path.Dir(name))
	l.files[name] = data
	l.size += len(data)
}
