package submission

import (
	"io/fs"
	"maps"
	"path"
	"runtime"
	"slices"
	"strings"

	"tabuleiro/internal/base/lists"
	"tabuleiro/internal/runner/bundle"
)

// This file finds the files that an interactive program opens, and works out where it will look for them.

const (
	mostData      = 1 << 20
	mostDataFiles = 50
	// These bound the copies of data files that are made for each run.
	mostCopies     = 400
	mostCopiedData = 8 << 20
	// runFolder is deep enough for the ../../../ with which Visual Studio's programs reach their project.
	runFolder = "bin/Debug/run"

	// In a frozen folder:
	dataFolder  = "data"
	dialectFile = "tabuleiro.toml"
)

var (
	isBuilt       = endsIn(".exe", ".dll", ".pdb", ".o", ".so", ".class", ".jar", ".pyc")
	isBuildOutput = matching(`(?i)(^|/)bin/(debug|release)/`)
)

func mayBeData(name string, size int64) bool {
	return size <= mostData && !isNeeded(name) && !isBuilt(name) && !isGenerated(name)
}

// stringLiterals returns every string in the source, in order and once.
func (c *content) stringLiterals() []string {
	var all []string
	for _, name := range c.below(".", isSourceOrHeader) {
		all = append(all, stringsIn(name, c.files[name])...)
	}
	return lists.Distinct(all)
}

// baseOf is the name at the end of a path as a program spells it, whatever its system.
func baseOf(spelling string) string {
	return strings.ToLower(spelling[strings.LastIndexAny(spelling, `/\`)+1:])
}

// readData takes the small files that the source names, and then those of which it only spells the ending, as in
// "nivel" + n + ".txt". What does not fit within the limits is left.
func (c *content) readData(small map[string]bundle.Item) error {
	names := slices.Sorted(maps.Keys(small))
	dialects := keep(names, isDialect)
	for _, name := range dialects[:min(len(dialects), mostDataFiles)] {
		dialect, err := small[name].Read(mostData)
		if err != nil {
			return err
		}
		c.dialects[name] = dialect
	}
	room := int64(mostData)
	for _, name := range c.mayOpen(names) {
		if small[name].Size > room || len(c.data) == mostDataFiles {
			continue
		}
		data, err := small[name].Read(room)
		if err != nil {
			return err
		}
		c.data[name] = data
		room -= int64(len(data))
	}
	return nil
}

// mayOpen keeps the files that the source may open, the likeliest first.
func (c *content) mayOpen(names []string) []string {
	if len(names) == 0 {
		return nil
	}
	bases, endings := map[string]bool{}, map[string]bool{}
	for _, spelling := range c.stringLiterals() {
		base := baseOf(spelling)
		bases[base] = true
		if isPattern := strings.HasPrefix(base, ".") || strings.ContainsAny(base, "%{*"); isPattern {
			endings[path.Ext(base)] = true
		}
	}
	named := keep(names, func(name string) bool { return bases[baseOf(name)] })
	alike := keep(names, func(name string) bool {
		return !bases[baseOf(name)] && extension(name) != "" && endings[extension(name)] && !isBuildOutput(name)
	})
	return append(named, alike...)
}

// dataAndDialect is what the frozen folder of an interactive program has besides source and products.
func (s Snapshot) dataAndDialect() fileMap {
	extras := fileMap{}
	if s.role != Interactive || s.isExecutable() {
		return extras
	}
	extras.addUnder(dataFolder, s.layOutData())
	if names := s.nearestFirst(s.dialects); names != nil {
		extras[dialectFile] = s.dialects[names[0]]
	}
	return extras
}

// nearestFirst sorts some files by how much of the way to the program's folder they share, and then by their depth.
func (s Snapshot) nearestFirst(files fileMap) []string {
	distance := func(name string) int {
		steps := 0
		for folder := path.Join(s.wrapper, s.folder); !isUnder(name, folder); folder = path.Dir(folder) {
			steps++
		}
		return steps*longestName + strings.Count(name, "/")
	}
	names := files.names()
	slices.SortStableFunc(names, func(a, b string) int { return distance(a) - distance(b) })
	return names
}

// layOutData puts a copy of each data file wherever a program that starts in runFolder may look for it: at each path
// that the source spells for it, and at each tail of its own path, also as seen from the top.
func (s Snapshot) layOutData() fileMap {
	if len(s.data) == 0 {
		return nil
	}
	copies := fileMap{}
	room := mostCopiedData
	add := func(name string, data []byte) {
		if runtime.GOOS == "windows" {
			name = path.Clean(nameForWindows(strings.ReplaceAll(name, `\`, "/")))
		}
		if len(copies) < mostCopies && len(data) <= room && mayNameCopy(name) && copies.isFree(name) {
			copies[name] = data
			room -= len(data)
		}
	}
	names := s.nearestFirst(s.data)
	byBase := map[string][]string{}
	for _, name := range names {
		byBase[baseOf(name)] = append(byBase[baseOf(name)], name)
	}
	for _, spelling := range s.stringLiterals() {
		if namesakes := byBase[baseOf(spelling)]; namesakes != nil {
			add(path.Join(runFolder, spelling), s.data[likeliest(spelling, namesakes)])
		}
	}
	for _, name := range names {
		parts := strings.Split(name, "/")
		for i := range parts {
			tail := path.Join(parts[len(parts)-1-i:]...)
			add(path.Join(runFolder, tail), s.data[name])
			add(tail, s.data[name])
		}
	}
	return copies
}

// mayNameCopy is false of a path that leads out of a run's files, cannot be written, or is in the way of runFolder.
func mayNameCopy(name string) bool {
	return fs.ValidPath(name) && isGoodName(name) && !isUnder(runFolder+"/", name)
}

// likeliest is the file that a spelling means, of some with its name: one whose path ends in it, or else the first.
func likeliest(spelling string, namesakes []string) string {
	tail := path.Join("/", strings.ToLower(strings.ReplaceAll(spelling, `\`, "/")))
	hasTail := func(name string) bool { return strings.HasSuffix("/"+strings.ToLower(name), tail) }
	return append(keep(namesakes, hasTail), namesakes...)[0]
}
