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

// fileSet has files that can all be written. It drops one that would clash with an earlier, or not fit.
type fileSet struct {
	files   fileMap
	folders map[string]bool
	size    int
}

func newFileSet() *fileSet { return &fileSet{files: fileMap{}, folders: map[string]bool{}} }

func (set *fileSet) reserve(folder string) {
	for ; folder != "."; folder = path.Dir(folder) {
		set.folders[folder] = true
	}
}

// isFree reports whether a file can have a name: no file or folder has it, and no file is in the way.
func (set *fileSet) isFree(name string) bool {
	for above := name; above != "."; above = path.Dir(above) {
		if _, isFile := set.files[above]; isFile {
			return false
		}
	}
	return !set.folders[name]
}

func (set *fileSet) add(name string, data []byte) {
	if runtime.GOOS == "windows" {
		name = path.Clean(nameForWindows(strings.ReplaceAll(name, `\`, "/")))
	}
	isInside := name != "." && fs.ValidPath(name)
	isFull := len(set.files) >= mostCopies || set.size+len(data) > mostCopiedData
	if !isInside || isFull || !isGoodName(name) || !set.isFree(name) {
		return
	}
	set.reserve(path.Dir(name))
	set.files[name] = data
	set.size += len(data)
}
