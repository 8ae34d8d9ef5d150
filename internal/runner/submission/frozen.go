package submission

import (
	"context"
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"path"
	"path/filepath"

	"tabuleiro/internal/base/lists"
	"tabuleiro/internal/runner/process"
	"tabuleiro/internal/runner/sandbox"
)

const (
	sourceFolder = "source"
	receiptFile  = "build.json"
	// buildRules counts the changes to how programs are built. A failure under earlier rules is tried again.
	buildRules = 1
)

// Frozen is a submission's own copy in a folder, with what was built from it.
type Frozen struct {
	built
	// Hashes has one for each file that was put there.
	Hashes map[string]string `json:"hashes"`
	// Sandboxed and Rules say how it was built.
	Sandboxed bool `json:"sandboxed,omitempty"`
	Rules     int  `json:"rules,omitempty"`
	// Command starts the program, unless its build failed.
	Command process.Command `json:"-"`

	folder  string
	role    Role
	sources []string
	// confined says how it is to run, whichever way it was built.
	confined bool
}

// BotIn is the path of the bot itself in the folder that it was frozen in.
func (s Submission) BotIn(folder string) string {
	if s.sourceOf(Bot).Executable {
		return filepath.Join(folder, programName())
	}
	return filepath.Join(folder, sourceFolder)
}

// Freeze leaves the snapshot and its program in a folder of their own, unless they are there unchanged. A build
// that fails through the submission's fault is no error. After any error, nothing new is in the folder.
func (s Snapshot) Freeze(ctx context.Context, folder string, compiler Compiler) (*Frozen, error) {
	f := s.frozenIn(folder)
	if f == nil {
		var err error
		f, err = s.freezeAnew(ctx, folder, compiler)
		if err != nil {
			return nil, err
		}
	}
	f.confined = s.sandboxed
	f.role = s.role
	f.sources = keep(s.ownFiles(), func(name string) bool { return isSourceOrHeader(name) && !isTest(name) })
	if f.Failed {
		return f, nil
	}
	return f, f.setCommand()
}

// frozenIn returns the copy that a folder has, or nil if it must be made again.
func (s Snapshot) frozenIn(folder string) *Frozen {
	f := &Frozen{folder: folder}
	receipt, err := os.ReadFile(filepath.Join(folder, receiptFile))
	if err != nil || json.Unmarshal(receipt, f) != nil || !f.Intact() {
		return nil
	}
	// A failure may have been the sandbox's doing, or for want of a tool or of time.
	if f.Failed && (f.Sandboxed != s.sandboxed || f.Cause != nil || f.Rules < buildRules) {
		return nil
	}
	return f
}

func (f *Frozen) setCommand() error {
	t := toolchainCalled(f.Toolchain)
	if t.start == nil {
		program := filepath.Join(f.folder, programName())
		f.Command = process.Command{Args: []string{program}}
		if f.confined {
			f.Command.Sandbox = &sandbox.Rules{Read: append(sandbox.SanitizerNeeds(program), f.folder)}
		}
		return nil
	}
	tools, err := lists.TryMap(t.tools, findTool)
	if err != nil {
		return err
	}
	f.Command = process.Command{Args: t.start(f, tools), Env: t.env}
	if f.confined {
		f.Command.Sandbox = t.rules(tools, f.folder)
	}
	return nil
}

// freezeAnew fills a draft beside the folder and then renames it, so that the folder is never half made.
func (s Snapshot) freezeAnew(ctx context.Context, folder string, compiler Compiler) (*Frozen, error) {
	f := &Frozen{Hashes: map[string]string{}, Sandboxed: s.sandboxed, Rules: buildRules}
	plain := s.dataAndDialect()
	if s.isExecutable() {
		f.products = s.files
	} else {
		var err error
		f.built, err = s.build(ctx, compiler)
		if err != nil {
			return nil, err
		}
		plain.addUnder(sourceFolder, s.files)
		f.putDataBesideProgram(plain)
	}
	draft, err := newDraft(folder)
	if err != nil {
		return nil, process.CannotWrite(folder, err)
	}
	defer process.RemoveFolder(draft)
	if err := f.fill(draft, plain); err != nil {
		return nil, err
	}
	// Another run that shares the folder may have got there first, and be playing from its copy.
	if theirs := s.frozenIn(folder); theirs != nil {
		return theirs, nil
	}
	if os.Rename(draft, folder) != nil {
		process.RemoveFolder(folder)
		if err := os.Rename(draft, folder); err != nil {
			return nil, process.CannotWrite(folder, err)
		}
	}
	f.folder = folder
	return f, nil
}

func newDraft(folder string) (string, error) {
	if err := os.MkdirAll(filepath.Dir(folder), 0o755); err != nil {
		return "", err
	}
	draft, err := os.MkdirTemp(filepath.Dir(folder), ".draft-")
	if err != nil {
		return "", err
	}
	_ = os.Chmod(draft, 0o755) // some network folders have no permissions to set
	return draft, nil
}

// putDataBesideProgram serves a program that asks its runtime where it is, and looks for its data there.
func (f *Frozen) putDataBesideProgram(plain fileMap) {
	home := toolchainCalled(f.Toolchain).home
	if home == nil || f.Failed {
		return
	}
	taken := fileMap{receiptFile: nil}
	maps.Copy(taken, plain)
	maps.Copy(taken, f.products)
	for name, data := range plain.within(path.Join(dataFolder, runFolder)) {
		if beside := path.Join(home(f.Main), name); taken.isFree(beside) {
			plain[beside] = data
		}
	}
}

func (f *Frozen) fill(folder string, plain fileMap) error {
	if err := process.WriteFiles(folder, plain, 0o644); err != nil {
		return err
	}
	if err := process.WriteFiles(folder, f.products, 0o755); err != nil {
		return err
	}
	f.folder = folder
	maps.Copy(plain, f.products)
	for name := range plain {
		f.Hashes[name] = f.hashOnDisk(name)
	}
	f.products = nil
	receipt, err := json.Marshal(f)
	if err != nil {
		return err
	}
	return process.WriteFiles(folder, fileMap{receiptFile: receipt}, 0o644)
}

func (f *Frozen) hashOnDisk(name string) string {
	path := filepath.Join(f.folder, name)
	info, err := os.Lstat(path)
	if err != nil {
		return ""
	}
	mode := fmt.Sprint(info.Mode() & 0o500)
	return fileMap{mode: process.ReadLeft(path, mostProgram)}.hash()
}

// Intact reports whether each file is as it was put there. With no sandbox, any bot can change them.
func (f *Frozen) Intact() bool {
	for name, hash := range f.Hashes {
		if f.hashOnDisk(name) != hash {
			return false
		}
	}
	return len(f.Hashes) > 0
}
