package process

import (
	"context"
	"io/fs"
	"path/filepath"
	"time"

	"tabuleiro/internal/base/fault"
)

// The gaps between two looks at a program. A loop of forks does harm sooner than anything else can.
const (
	usageGap = 40 * time.Millisecond
	forksGap = 4 * time.Millisecond
)

// longestGap is the most that a busy machine delays a look. A longer gap means that it was suspended.
const longestGap = 3 * time.Second

// usage is what a tree of processes has taken so far.
type usage struct {
	cpu       time.Duration
	memory    int64
	processes int
	// runnable says that it is on a core, or waits for one.
	runnable bool
}

// allowance renews the limits of a session's program, from now on.
type allowance struct {
	// CPU is 0 to leave that limit as it is, and Wall is 0 for no limit.
	CPU, Wall time.Duration
}

// watch returns when the program exits, is no longer wanted, or passes a limit, which it then names.
func watch(ctx context.Context, spec Spec, running *tree, output *excerpt) (Limit, error) {
	usageTicker, forksTicker := time.NewTicker(usageGap), time.NewTicker(forksGap)
	defer usageTicker.Stop()
	defer forksTicker.Stop()
	lastLook := time.Now()
	mostCPU, mostIdle := spec.CPU, spec.Wall
	var idle time.Duration
	for {
		select {
		case <-running.exited:
			return "", nil
		case <-ctx.Done():
			return "", nil
		case more := <-spec.session.allow:
			if more.CPU > 0 {
				mostCPU = running.usage().cpu + more.CPU
			}
			idle, mostIdle = 0, more.Wall
			continue
		case <-forksTicker.C:
			if !running.mayHaveMultiplied() {
				continue
			}
		case <-usageTicker.C:
		}
		now := time.Now()
		// The steady clock stops during sleep on some systems, and the calendar's does not.
		if max(now.Sub(lastLook), now.Round(0).Sub(lastLook.Round(0))) > longestGap {
			return "", ErrSuspended
		}
		printed, _ := output.seen()
		used := running.usage()
		if !used.runnable { // a busy program meets its limit of CPU time, however slow the machine is
			idle += now.Sub(lastLook)
		}
		lastLook = now
		switch {
		case used.processes > MostProcesses:
			return Processes, nil
		case used.memory > MostMemory:
			return Memory, nil
		case printed > MostOutput:
			return Output, nil
		case isOverfull(spec.Dir):
			return Files, nil
		case used.cpu > mostCPU:
			return CPU, nil
		case mostIdle > 0 && idle > mostIdle:
			return Wall, nil
		}
	}
}

func isOverfull(folder string) bool {
	const entryCost = 16 << 10 // so that empty files count too
	var size int64
	err := filepath.WalkDir(folder, func(_ string, entry fs.DirEntry, err error) error {
		if err != nil {
			return nil
		}
		info, err := entry.Info()
		if err != nil {
			return nil // the program has just removed it
		}
		size += info.Size() + entryCost
		if size > MostFolder || info.Size() > MostFileSize { // Windows has no limit of its own on a file
			return fault.ErrDiskFull // which ends the walk
		}
		return nil
	})
	return err != nil
}
