package submission

import (
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"tabuleiro/internal/base/text"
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

// Sources has the text of the program's own source files and headers, by their paths with slashes. The error
// is the machine's.
func (f *Frozen) Sources() (map[string]string, error) {
	if f == nil {
		return nil, nil
	}
	sources := map[string]string{}
	for _, name := range f.sources {
		data, err := os.ReadFile(filepath.Join(f.folder, sourceFolder, name))
		if err != nil {
			return nil, process.MachineFault(err)
		}
		sources[name] = text.Decode(data)
	}
	return sources, nil
}

// Furnish copies the program's data files, if it has any, into a spec's empty folder, and has it start among them.
// It lists those that are then under Dir, by their paths with slashes.
func (f *Frozen) Furnish(spec *process.Spec) (dataFiles []string, _ error) {
	if f.namesUnder(dataFolder) == nil {
		return nil, nil
	}
	top := spec.Dir
	if err := os.CopyFS(top, os.DirFS(filepath.Join(f.folder, dataFolder))); err != nil {
		return nil, process.CannotWrite(top, err)
	}
	spec.Dir = filepath.Join(top, filepath.FromSlash(runFolder))
	if spec.Sandbox != nil {
		rules := *spec.Sandbox
		rules.Read = append(slices.Clone(rules.Read), top)
		spec.Sandbox = &rules
	}
	return f.namesUnder(path.Join(dataFolder, runFolder)), process.CannotWrite(top, os.MkdirAll(spec.Dir, 0o755))
}
