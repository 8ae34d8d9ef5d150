package coach

import (
	"context"
	"errors"
	"slices"
)

// Sheet draws up to count puzzles that differ in more than a mirror, and are not all for one
// side. A small board may have too few, or too few of the grade. Progress hears of each one found.
func (c *Coach) Sheet(ctx context.Context, w Wanted, count int, seed uint64, progress func(int)) ([]Puzzle, error) {
	const mostFailures = 4
	var sheet []Puzzle
	for try, failures := 0, 0; len(sheet) < count && failures < mostFailures; try++ {
		z, err := c.Invent(ctx, w, seed+uint64(try))
		switch {
		case errors.Is(err, ErrNoPuzzle) || err == nil && slices.Contains(w.Seen, z.Fingerprint()):
			failures++
		case err != nil:
			return nil, err
		case try >= 2*count || 3*forSameSide(sheet, z) < 2*count: // one side gets two in three, until tries run long
			sheet = append(sheet, z)
			w.Seen = append(w.Seen, z.Fingerprint())
			failures = 0
			progress(len(sheet))
		}
	}
	if sheet == nil {
		return nil, ErrNoPuzzle
	}
	return sheet, nil
}

func forSameSide(sheet []Puzzle, z Puzzle) (count int) {
	for _, other := range sheet {
		if other.Position().Turn() == z.Position().Turn() {
			count++
		}
	}
	return count
}
