package coach

import (
	"context"
	"errors"
	"slices"
)

// Sheet draws up to count puzzles that differ in more than a mirror, and are not all for one
// side. A small board has few, so later tries ask for less. Progress hears of each one found.
func (c *Coach) Sheet(ctx context.Context, grade Grade, count int, seed uint64, progress func(found int)) ([]Puzzle, error) {
	const barrenTries = 4 // a board that gives nothing in so many has no puzzles
	var sheet []Puzzle
	for try := 0; len(sheet) < count && try < 8*count; try++ {
		if try >= 5*count {
			grade = Grades[try%len(Grades)]
		}
		z, err := c.Invent(ctx, grade, seed+uint64(try))
		if errors.Is(err, ErrNoPuzzle) && (len(sheet) > 0 || try < barrenTries) {
			continue
		} else if err != nil {
			return nil, err
		}
		repeated := slices.ContainsFunc(sheet, func(other Puzzle) bool { return other.Position().Key() == z.Position().Key() })
		lopsided := try < 3*count && 3*forSameSide(sheet, z) >= 2*count
		if !repeated && !lopsided {
			sheet = append(sheet, z)
			progress(len(sheet))
		}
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
