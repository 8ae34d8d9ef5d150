package submission

import (
	"path"
	"slices"
	"strings"

	"tabuleiro/internal/base/fault"
	"tabuleiro/internal/runner/bundle"
)

// content is what one folder or archive holds. Every name is a path with slashes.
type content struct {
	// files are those that a build may need.
	files fileMap
	// data has the files that the source may open, and dialects every tabuleiro.toml.
	data, dialects fileMap
	// wrapper is the folder that was taken off the names of the files, but not off those of the data and dialects.
	wrapper string
	// others names all that is not in files.
	others []string
}

func contentOf(files fileMap) *content {
	return &content{files: files, data: fileMap{}, dialects: fileMap{}, wrapper: "."}
}

func contentOfTexts(texts map[string]string) *content {
	files := fileMap{}
	for name, text := range texts {
		files[name] = []byte(text)
	}
	return contentOf(files)
}

// below lists the files under a folder that students wrote, in order.
func (c *content) below(folder string, wanted filter) (names []string) {
	for name := range c.files {
		if isUnder(name, folder) && wanted(name) && !isGenerated(name) {
			names = append(names, name)
		}
	}
	slices.Sort(names)
	return names
}

// in lists the files of one folder.
func (c *content) in(folder string, wanted filter) []string {
	return keep(c.below(folder, wanted), directlyIn(folder))
}

func (c *content) hasSourceBelow(folder string) bool { return c.below(folder, IsSource) != nil }

// foldersIn lists those that have any file for a build.
func (c *content) foldersIn(folder string) (inner []string) {
	for _, name := range c.below(folder, isNeeded) {
		first, _, goesOn := strings.Cut(strings.TrimPrefix(name, folder+"/"), "/")
		if goesOn {
			inner = append(inner, path.Join(folder, first))
		}
	}
	return slices.Compact(inner)
}

// mainsAmong keeps the files in which a program starts.
func (c *content) mainsAmong(names []string) []string {
	return keep(names, func(name string) bool { return definesMain(name, c.files[name]) })
}

// canStart reports whether a file can start a program. In Python, any can.
func (c *content) canStart(name string) bool {
	return extension(name) == ".py" || IsSource(name) && definesMain(name, c.files[name])
}

// unwrap takes off the folders that hold everything, so that renaming one changes nothing.
func (c *content) unwrap() {
	for {
		inner := c.foldersIn(c.wrapper)
		if len(inner) != 1 || c.in(c.wrapper, isNeeded) != nil || Bot.owns(inner[0]) || Interactive.owns(inner[0]) {
			break
		}
		c.wrapper = inner[0]
	}
	c.files = c.files.within(c.wrapper)
}

// noSource names a few files, first any archive, which may be what their author meant to hand in.
func (c *content) noSource() error {
	const mostNamed = 3
	names := slices.Concat(c.others, c.files.names())
	if len(names) == 0 {
		return ErrNoSource
	}
	slices.Sort(names)
	archives := keep(names, bundle.IsArchive)
	names = slices.Concat(archives, slices.DeleteFunc(names, bundle.IsArchive))
	if len(names) > mostNamed {
		names = append(names[:mostNamed], "...")
	}
	return errOtherFiles.With("cause", ErrNoSource, "found", fault.Escape(strings.Join(names, ", ")))
}
