package submission

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"

	"tabuleiro/internal/base/disk"
	"tabuleiro/internal/runner/process"
)

const (
	sourceFolder = "source"
	receiptFile  = "build.json"
)

// Frozen is a submission's own copy in a folder, with what was built from it.
type Frozen struct {
	built
	// Hashes has one for each file that was put there.
	Hashes    map[string]string `json:"hashes"`
	Sandboxed bool              `json:"sandboxed,omitempty"`
	// Command starts the program, unless its build failed.
	Command process.Command `json:"-"`
	folder  string
}

// Frozen is the path of the submission itself in the folder that it was frozen in.
func (s Submission) Frozen(folder string) string {
	if s.Executable {
		return filepath.Join(folder, programName())
	}
	return filepath.Join(folder, sourceFolder)
}

// Freeze leaves the snapshot and its program in a folder of their own, unless they are there unchanged.
func (s Snapshot) Freeze(ctx context.Context, folder string, compiler Compiler) (f *Frozen, err error) {
	f = &Frozen{folder: folder}
	receipt, _ := os.ReadFile(filepath.Join(folder, receiptFile))
	// A failure may have been for want of a tool, or the sandbox's doing.
	if json.Unmarshal(receipt, f) != nil || !f.Intact() || f.Failed && (f.Sandboxed != s.sandboxed || f.Cause != nil) {
		if f, err = s.freezeAnew(ctx, folder, compiler); err != nil {
			return nil, err
		}
	}
	var t toolchain
	var tools []string
	f.Command.Args = []string{filepath.Join(folder, programName())}
	if at := slices.IndexFunc(toolchains, func(t toolchain) bool { return t.name == f.Toolchain && t.start != nil }); at >= 0 {
		t = toolchains[at]
		if tools, err = t.find(compiler); err != nil {
			return nil, err
		}
		f.Command = t.start(tools, folder, f.Main)
	}
	if s.sandboxed {
		f.Command.Sandbox = t.rules(tools, folder)
	}
	return f, nil
}

func (s Snapshot) freezeAnew(ctx context.Context, folder string, compiler Compiler) (f *Frozen, err error) {
	f = &Frozen{built: built{products: s.files}, Hashes: map[string]string{}, Sandboxed: s.sandboxed, folder: folder}
	sources := map[string][]byte{}
	if s.folder != "" {
		if f.built, err = s.build(ctx, compiler); err != nil {
			return nil, err
		}
		for name, text := range s.files {
			sources[path.Join(sourceFolder, name)] = text
		}
	}
	process.RemoveFolder(folder)
	if err := cmp.Or(writeAll(folder, sources, 0o644), writeAll(folder, f.products, 0o755)); err != nil {
		return nil, err
	}
	maps.Copy(sources, f.products)
	for name := range sources {
		f.Hashes[name] = f.hashOf(name)
	}
	f.products = nil
	receipt, _ := json.Marshal(f)
	return f, disk.Replace(filepath.Join(folder, receiptFile), receipt)
}

func (f *Frozen) hashOf(name string) string {
	path := filepath.Join(f.folder, name)
	info, err := os.Lstat(path)
	if err != nil {
		return ""
	}
	return hashOf(map[string][]byte{fmt.Sprint(info.Mode() & 0o500): process.ReadLeft(path, mostProgram)})
}

// Intact reports whether each file is as it was put there. With no sandbox, any bot can change them.
func (f *Frozen) Intact() bool {
	for name, hash := range f.Hashes {
		if f.hashOf(name) != hash {
			return false
		}
	}
	return len(f.Hashes) > 0
}
