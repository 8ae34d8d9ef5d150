package process

import (
	"context"
	"os"
	"path/filepath"
)

// Runner runs one program at a time. The zero value is ready.
type Runner struct {
	supervisors
	// emptyFolder is one that a confined program has used, or "".
	emptyFolder string
	// wasDisturbed says that the last run did not end in the usual way, so its program may have outlived it.
	wasDisturbed bool
}

// Close releases what the runner has kept from one run to the next.
func (r *Runner) Close() {
	r.release()
	if r.emptyFolder != "" {
		RemoveFolder(r.emptyFolder)
		r.emptyFolder = ""
	}
}

// Folder returns an empty one for a run of a command, and what clears it away. A confined program can change
// nothing of its folder but what is in it, so that one is emptied and serves again.
func (r *Runner) Folder(command Command) (folder string, clearAway func(), err error) {
	folder, r.emptyFolder = r.emptyFolder, ""
	if folder == "" {
		folder, err = NewFolder()
	}
	return folder, func() {
		if command.Sandbox != nil && !r.wasDisturbed && makeAsNew(folder) {
			r.emptyFolder = folder
		} else {
			RemoveFolder(folder)
		}
	}, err
}

// makeAsNew empties a folder. It gives up on one that has held many files, whose size would count against the
// next program.
func makeAsNew(folder string) bool {
	const sizeOfNew = 4 << 10
	info, err := os.Stat(folder)
	if err != nil || info.Size() > sizeOfNew {
		return false
	}
	entries, err := os.ReadDir(folder)
	for _, entry := range entries {
		if os.RemoveAll(filepath.Join(folder, entry.Name())) != nil {
			return false
		}
	}
	return err == nil
}

// Run is Runner.Run for a program that is run once.
func Run(ctx context.Context, spec Spec) (Result, error) {
	var runner Runner
	defer runner.Close()
	return runner.Run(ctx, spec)
}

// Run runs a program to its end, with nothing on its standard input. If the program fails and the machine
// may be the cause, as with a full disk, the error is ErrMachine.
func (r *Runner) Run(ctx context.Context, spec Spec) (Result, error) {
	result, err := r.run(ctx, spec)
	r.wasDisturbed = err != nil || ctx.Err() != nil
	if ctx.Err() != nil {
		return Result{}, ctx.Err()
	}
	if err == nil && result.Status != "" && result.Passed == "" {
		err = CheckMachine(spec)
	}
	return result, err
}
