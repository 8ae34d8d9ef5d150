package versioned

import (
	"fmt"
	"strconv"
	"strings"

	"tabuleiro/internal/base/fault"
)

// ErrShard refuses a shard that is not spelt as I/N.
const ErrShard fault.Code = "shard.bad"

// Shard is one of several equal shares of some work. The zero value is no shard: a run that does
// whatever is left, and writes the results.
type Shard struct {
	// Number is from 1 to Count.
	Number, Count int
}

// ParseShard reads "I/N".
func ParseShard(text string) (Shard, error) {
	before, after, _ := strings.Cut(text, "/")
	number, numberErr := strconv.Atoi(before)
	count, countErr := strconv.Atoi(after)
	if numberErr != nil || countErr != nil || number < 1 || number > count {
		return Shard{}, ErrShard.With("value", fault.Quote(text))
	}
	return Shard{number, count}, nil
}

// IsSet reports whether the run is a shard. Even 1/1 is one, and writes no results.
func (s Shard) IsSet() bool { return s.Count > 0 }

// Has reports whether a task is this run's. Tasks are counted from 0 in a list that is the same for
// every shard, so the list must include those that are done.
func (s Shard) Has(task int) bool { return !s.IsSet() || task%s.Count == s.Number-1 }

func (s Shard) String() string { return fmt.Sprintf("%d/%d", s.Number, s.Count) }
