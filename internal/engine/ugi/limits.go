package ugi

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"tabuleiro/internal/base/fault"
	"tabuleiro/internal/engine"
	"tabuleiro/internal/game"
	"tabuleiro/internal/games"
)

// limits is what a "go" allows. The engine's work is in proportion to its time, so nodes and
// depth are turned into that.
type limits struct {
	time    time.Duration
	endless bool
}

const (
	longestThought = time.Hour
	// movesToCome is how many moves a clock's time is shared among.
	movesToCome = 12
)

// parseLimits returns usable limits even with an error.
func parseLimits(words []string, p game.Position) (_ limits, err error) {
	if slices.Contains(words, "infinite") {
		return limits{longestThought, true}, nil
	}
	values := map[string]float64{}
	for pair := range slices.Chunk(words, 2) {
		number, failure := strconv.ParseInt(pair[len(pair)-1], 10, 64)
		if failure != nil {
			delete(values, pair[0])
			err = ErrCommand.With("command", fault.Quote("go "+strings.Join(pair, " ")))
			continue
		}
		values[pair[0]] = float64(number)
	}
	standard, mine := float64(engine.StandardTime.Milliseconds()), fmt.Sprintf("p%d", p.Turn())
	var allowed []float64 // in milliseconds
	for name, value := range values {
		switch name {
		case "movetime":
			allowed = append(allowed, value)
		case mine + "time":
			allowed = append(allowed, min(value/movesToCome+values[mine+"inc"], value/2))
		case "nodes":
			allowed = append(allowed, standard*value/float64(games.MethodOf(p.Game()).MoveNodes))
		case "depth": // ten is the standard effort
			allowed = append(allowed, standard*min(value*value/100, 2))
		}
	}
	if allowed == nil {
		return limits{time: engine.StandardTime}, err
	}
	milliseconds := min(max(slices.Min(allowed), 1), float64(longestThought.Milliseconds()))
	return limits{time: time.Duration(milliseconds * float64(time.Millisecond))}, err
}
