package rastros

import (
	"slices"

	"tabuleiro/internal/base/fault"
	"tabuleiro/internal/game"
)

// The text of a cell in a diagram.
const (
	MarkEmpty      = "."
	MarkBlack      = "#"
	MarkWhite      = "*"
	MarkFirstGoal  = "1"
	MarkSecondGoal = "2"
)

// Causes for refusing a diagram.
const (
	ErrShape        fault.Code = "rastros.bad_shape"
	ErrNoWhite      fault.Code = "rastros.no_white"
	ErrTwoWhites    fault.Code = "rastros.two_whites"
	ErrGoals        fault.Code = "rastros.goals"
	ErrBlackGoal    fault.Code = "rastros.black_goal"
	ErrWhiteDiffers fault.Code = "rastros.white_differs"
)

// Diagram implements game.Position.
func (p Position) Diagram() game.Diagram {
	size := p.game.size
	return game.NewDiagram(size, size, func(column, line int) string {
		switch cell := cellAt(column, size-1-line); {
		case cell == p.white:
			return MarkWhite
		case p.black&only(cell) != 0:
			return MarkBlack
		case cell == p.game.goals[0]:
			return MarkFirstGoal
		case cell == p.game.goals[1]:
			return MarkSecondGoal
		}
		return MarkEmpty
	})
}

func parseMark(text string) (string, bool) {
	return text, slices.Contains([]string{MarkEmpty, MarkBlack, MarkWhite, MarkFirstGoal, MarkSecondGoal}, text)
}

func ofSize(columns, rows int) (game.Game, error) {
	if rows != columns || rows < minSize || rows > maxSize {
		return nil, ErrShape.With("rows", rows, "columns", columns, "min", minSize, "max", maxSize)
	}
	return variants[rows], nil
}

// Arrange implements game.Arranger. The goals' digits may be left out.
func (g *Game) Arrange(diagram game.Diagram) (game.Position, error) {
	size, marked := g.size, map[string]cells{}
	for line, row := range diagram {
		for column, mark := range row {
			marked[mark] |= only(cellAt(column, size-1-line))
		}
	}
	first, second, white := only(g.goals[0]), only(g.goals[1]), marked[MarkWhite]
	switch {
	case marked[MarkFirstGoal]&^first != 0 || marked[MarkSecondGoal]&^second != 0:
		return nil, ErrGoals.With("first", g.Goal(game.First), "second", g.Goal(game.Second))
	case white == 0:
		return nil, ErrNoWhite
	case white&(white-1) != 0:
		return nil, ErrTwoWhites
	case marked[MarkBlack]&(first|second) != 0:
		return nil, ErrBlackGoal.With("cell", namesOf(marked[MarkBlack] & (first | second))[0])
	}
	return Position{game: g, black: marked[MarkBlack], white: lowest(white)}, nil
}

// Contradicts says where the white piece stands, if that is not where it does in replayed.
func (p Position) Contradicts(replayed game.Position) error {
	if end := replayed.(Position); end.white != p.white {
		return ErrWhiteDiffers.With("shown", p.White(), "replayed", end.White())
	}
	return nil
}
