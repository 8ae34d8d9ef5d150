package cli

import (
	"runtime"

	"github.com/dustin/go-humanize"
	"github.com/pbnjay/memory"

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
func (v verb) addSolverFlags(options *solver.Options) {
	options.Threads = runtime.GOMAXPROCS(0)
	addFlag(v, &options.Threads, "threads", parseThreads, "flag.threads")
	addFlag(v, &options.Memory, "memory", parseMemory, "flag.memory")
	v.addSwitch(&options.NoBook, "no-book", "flag.no_book")
}

func parseThreads(text string) (int, error) {
	most := threadsToCore * runtime.NumCPU()
	if threads, err := between(1, unlimited)(text); err == nil && threads > most {
		return 0, errThreads.With("threads", threads, "cores", runtime.NumCPU(), "most", most)
	}
	return between(1, most)(text)
}

// parseMemory returns the table's part of the size.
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
	return max(int64(size)-programMemory, int64(size)/4), nil
}
