package submission

import (
	"crypto/sha256"
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"

	"tabuleiro/internal/base/lists"
)

// fileMap has the content of some files, by their paths with slashes.
type fileMap map[string][]byte

// filter picks files by their paths.
type filter = func(name string) bool

var keep = lists.Keep[string]

func isUnder(name, folder string) bool { return folder == "." || strings.HasPrefix(name, folder+"/") }

// directlyIn picks the files of one folder, and not those of the folders in it.
func directlyIn(folder string) filter {
	return func(name string) bool { return path.Dir(name) == folder }
}

// foldersAbove lists every folder on the way to some files, with the shortest paths first.
func foldersAbove(names []string) []string {
	folders := []string{"."}
	for _, name := range names {
		for folder := path.Dir(name); folder != "."; folder = path.Dir(folder) {
			folders = append(folders, folder)
		}
	}
	return lists.Distinct(folders)
}

// names are in order.
func (files fileMap) names() []string { return slices.Sorted(maps.Keys(files)) }

// isFree reports whether one more file can have a name: no file or folder has it, and no file is in the way.
func (files fileMap) isFree(name string) bool {
	for other := range files {
		if other == name || isUnder(other, name) || isUnder(name, other) {
			return false
		}
	}
	return true
}

// within returns the files under a folder, by their paths from there.
func (files fileMap) within(folder string) fileMap {
	inside := fileMap{}
	for name, data := range files {
		if isUnder(name, folder) {
			inside[strings.TrimPrefix(name, folder+"/")] = data
		}
	}
	return inside
}

// addUnder is the reverse of within.
func (files fileMap) addUnder(folder string, more fileMap) {
	for name, data := range more {
		files[path.Join(folder, name)] = data
	}
}

func (files fileMap) hash() string {
	hash := sha256.New()
	for _, name := range files.names() {
		fmt.Fprintf(hash, "%q %d\n", name, len(files[name]))
		hash.Write(files[name])
	}
	return fmt.Sprintf("%.12x", hash.Sum(nil))
}
