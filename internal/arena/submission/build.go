package submission

import (
	"context"
	"encoding/json"
	"maps"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"time"

	"tabuleiro/internal/arena/process"
	"tabuleiro/internal/base/disk"
	"tabuleiro/internal/base/fault"
)

// ErrNoCompiler stops a run before any game, since it is no entrant's fault.
const ErrNoCompiler fault.Code = "submission.no_compiler"

const (
	compileTime  = time.Minute
	sourceFolder = "source"
)

func programName() string {
	if runtime.GOOS == "windows" {
		return "bot.exe"
	}
	return "bot"
}

// Compiler is the command that builds C source.
type Compiler struct {
	Command []string `json:"command"`
	Flags   []string `json:"flags"`
}

// CourseCompiler builds as the Rastros course does.
var CourseCompiler = Compiler{[]string{"gcc"}, []string{"-std=gnu11", "-Wall", "-Wextra", "-pedantic-errors", "-O"}}

// Build is how freezing a snapshot went.
type Build struct {
	Failed bool `json:"failed"`
	// Messages is the start of what the compiler said: its errors, or its warnings.
	Messages string `json:"messages"`
}

// Program is the path of the program that Freeze leaves in a folder.
func Program(folder string) string { return filepath.Join(folder, programName()) }

// Frozen is the path of the submission itself in that folder.
func (s Submission) Frozen(folder string) string {
	if s.Executable {
		return Program(folder)
	}
	return filepath.Join(folder, sourceFolder)
}

// Freeze leaves the snapshot and its program in a folder of their own, unless they are there.
func (s Snapshot) Freeze(ctx context.Context, folder string, compiler Compiler) (build Build, err error) {
	receipt := filepath.Join(folder, "build.json")
	if data, err := os.ReadFile(receipt); err == nil && json.Unmarshal(data, &build) == nil {
		if _, err := os.Stat(Program(folder)); err == nil || build.Failed {
			return build, nil
		}
	}
	source := folder
	if s.folder != "" {
		source = filepath.Join(folder, sourceFolder)
	}
	if err := s.unpack(source); err != nil {
		return build, disk.ErrWrite.With("path", fault.Escape(folder), "cause", fault.System(err))
	}
	if s.folder != "" {
		if build, err = compiler.compile(ctx, filepath.Join(source, s.folder), s.units(), Program(folder)); err != nil {
			return build, err
		}
	}
	if build.Failed {
		if err := compiler.check(ctx); err != nil {
			return build, err
		}
	}
	data, _ := json.Marshal(build)
	return build, disk.Replace(receipt, data)
}

func (s Snapshot) unpack(folder string) error {
	mode := os.FileMode(0o644)
	if s.folder == "" {
		mode = 0o755
	}
	for name, content := range s.files {
		target := filepath.Join(folder, filepath.FromSlash(name))
		if err := os.MkdirAll(filepath.Dir(target), 0o755); err != nil {
			return err
		}
		if err := os.WriteFile(target, content, mode); err != nil {
			return err
		}
	}
	return nil
}

// units lists the files to compile, spelt so that none can pass for a flag.
func (s Snapshot) units() (units []string) {
	for _, name := range slices.Sorted(maps.Keys(s.files)) {
		if path.Dir(name) == s.folder && path.Ext(name) == ".c" {
			units = append(units, "./"+path.Base(name))
		}
	}
	return units
}

func (c Compiler) compile(ctx context.Context, folder string, units []string, program string) (Build, error) {
	if _, err := exec.LookPath(c.Command[0]); err != nil {
		return Build{}, ErrNoCompiler.With("command", fault.Quote(c.Command[0]), "messages", "")
	}
	var runner process.Runner
	defer runner.Close()
	result, err := runner.Run(ctx, process.Spec{
		Args: slices.Concat(c.Command, c.Flags, units, []string{"-o", program, "-lm"}), Dir: folder, CPU: compileTime, Wall: 5 * compileTime,
		KeepStart: true, // the first error explains the rest
	})
	build := Build{Messages: strings.TrimSpace(result.Output), Failed: result.Status != "" || result.Passed != ""}
	if result.Passed != "" {
		build.Messages += "\n(limit: " + string(result.Passed) + ")"
	}
	return build, err
}

// check builds a program that cannot be wrong. If that fails too, the machine is to blame:
// a bad flag, no C library, or a full disk.
func (c Compiler) check(ctx context.Context) error {
	folder, err := os.MkdirTemp("", "tabuleiro-cc-")
	if err == nil {
		defer os.RemoveAll(folder)
		err = os.WriteFile(filepath.Join(folder, "empty.c"), []byte("#include <stdio.h>\nint main(void) { return 0; }\n"), 0o600)
	}
	if err != nil {
		return process.ErrMachine.With("cause", fault.System(err))
	}
	build, err := c.compile(ctx, folder, []string{"empty.c"}, Program(folder))
	if err == nil && build.Failed {
		return ErrNoCompiler.With("command", fault.Quote(c.Command[0]), "messages", "\n"+fault.EscapeLines(build.Messages))
	}
	return err
}
