package coach

import (
	"context"
	"errors"
	"slices"

	"tabuleiro/internal/base/lists"
)

// Sheet draws up to count puzzles that differ in more than a mirror, and are not all for one
// side. A small board may have too few, or too few of the grade. Progress hears of each one found.
func (c *Coach) Sheet(ctx context.Context, w Wanted, count int, seed uint64, progress func(int)) ([]Puzzle, error) {
	const mostFailures = 4
	var sheet []Puzzle
	for try, failures := 0, 0; len(sheet) < count && failures < mostFailures; try++ {
		puzzle, err := c.Invent(ctx, w, seed+uint64(try))
		isForSameSide := func(other Puzzle) bool { return other.Position().Turn() == puzzle.Position().Turn() }
		switch {
		case errors.Is(err, ErrNoPuzzle) || err == nil && slices.Contains(w.Seen, puzzle.Fingerprint()):
			failures++
		case err != nil:
			return nil, err
		// One side gets two puzzles in three at most, until the tries run long.
		case try >= 2*count || 3*lists.Count(sheet, isForSameSide) < 2*count:
			sheet = append(sheet, puzzle)
			w.Seen = append(w.Seen, puzzle.Fingerprint())
			failures = 0
			progress(len(sheet))
		}
	}
	if sheet == nil {
		return nil, ErrNoPuzzle
	}
	return sheet, nil
}
