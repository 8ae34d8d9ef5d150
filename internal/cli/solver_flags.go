package cli

import (
	"runtime"

	"github.com/dustin/go-humanize"
	"github.com/pbnjay/memory"
	"github.com/spf13/cobra"

	"tabuleiro/internal/base/fault"
	"tabuleiro/internal/solver"
)

const (
	errSize       fault.Code = "usage.bad_size"
	errMuchMemory fault.Code = "usage.much_memory"
	errLowMemory  fault.Code = "usage.low_memory"
	errThreads    fault.Code = "usage.many_threads"
)

const (
	// programMemory is the part of --memory that is kept for all but the table.
	programMemory = 24 << 20
	leastMemory   = 1 << 20
	threadsToCore = 8
)

// addSolverFlags adds the flags that say what a solver may use.
func (a *app) addSolverFlags(command *cobra.Command, options *solver.Options) {
	options.Threads = runtime.GOMAXPROCS(0)
	addFlag(command, &options.Threads, "threads", a.say.Text("flag.threads"), parseThreads)
	addFlag(command, &options.Memory, "memory", a.say.Text("flag.memory"), func(text string) (int64, error) {
		size, err := parseMemory(text)
		return max(size-programMemory, size/4), err
	})
	command.Flags().BoolVar(&options.NoBook, "no-book", false, a.say.Text("flag.no_book"))
}

func parseThreads(text string) (int, error) {
	most := threadsToCore * runtime.NumCPU()
	if threads, err := between(1, unlimited)(text); err == nil && threads > most {
		return 0, errThreads.With("threads", threads, "cores", runtime.NumCPU(), "most", most)
	}
	return between(1, most)(text)
}

func parseMemory(text string) (int64, error) {
	size, err := humanize.ParseBytes(text)
	switch total := memory.TotalMemory(); {
	case err != nil:
		return 0, errSize.With("value", fault.Quote(text))
	case size < leastMemory:
		return 0, errLowMemory.With("least", humanize.IBytes(leastMemory))
	case total > 0 && size > total:
		return 0, errMuchMemory.With("asked", humanize.IBytes(size), "total", humanize.IBytes(total))
	}
	return int64(size), nil
}
