package submission

import (
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"tabuleiro/internal/runner/process"
)

// This file gives the checks of an interactive program what they need of its frozen copy. A command that is no
// submission has none, so each method takes nil.

// namesUnder lists the files of one of the frozen folder's own folders, by their paths from there.
func (f *Frozen) namesUnder(folder string) (names []string) {
	if f == nil {
		return nil
	}
	for _, name := range slices.Sorted(maps.Keys(f.Hashes)) {
		if inside, found := strings.CutPrefix(name, folder+"/"); found {
			names = append(names, inside)
		}
	}
	return names
}

// Dialect is the submission's tabuleiro.toml, or nil.
func (f *Frozen) Dialect() []byte {
	if f == nil {
		return nil
	}
	return process.ReadLeft(filepath.Join(f.folder, dialectFile), mostData)
}

// Sources lists the program's own source files and headers, by their paths with slashes under a folder.
func (f *Frozen) Sources() (folder string, names []string) {
	if f == nil || f.sources == nil {
		return "", nil
	}
	return filepath.Join(f.folder, sourceFolder), f.sources
}

// Place is where one run of a program starts.
type Place struct {
	Dir     string
	Command process.Command
	// Files are the data files under Dir, by their paths with slashes.
	Files []string
}

// Furnish copies the program's data files into an empty folder, and says where and how a command is to run there.
func (f *Frozen) Furnish(scratch string, command process.Command) (Place, error) {
	if f.namesUnder(dataFolder) == nil {
		return Place{Dir: scratch, Command: command}, nil
	}
	place := Place{
		Dir:     filepath.Join(scratch, filepath.FromSlash(runFolder)),
		Command: command,
		Files:   f.namesUnder(path.Join(dataFolder, runFolder)),
	}
	if err := os.CopyFS(scratch, os.DirFS(filepath.Join(f.folder, dataFolder))); err != nil {
		return Place{}, cannotWrite(scratch, err)
	}
	if err := os.MkdirAll(place.Dir, 0o755); err != nil {
		return Place{}, cannotWrite(scratch, err)
	}
	if command.Sandbox != nil {
		rules := *command.Sandbox
		rules.Read = append(slices.Clone(rules.Read), scratch)
		place.Command.Sandbox = &rules
	}
	return place, nil
}
