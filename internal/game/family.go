package game

// Family is a game with all its variants: what the catalogue holds.
type Family struct {
	Name    string
	Aliases []string
	// Featured names the variants that menus offer, the default first.
	Featured []string
	// Solo says that a game is against the computer unless the user asks otherwise.
	Solo     bool
	Notation Notation
	// Symbols are what the players are called, if not by their numbers.
	Symbols [2]string
}

// Notation says how a family's diagrams are read.
type Notation struct {
	// CellWidth is the number of characters in a cell.
	CellWidth int
	// ParseMark gives the text of a cell its standard spelling. Dots are an empty cell.
	ParseMark      func(text string) (mark string, ok bool)
	RowOneAtBottom bool
	// OfSize is set for a family whose board alone gives the variant and the whole
	// position. Its games are Arrangers, and their files need neither a name nor moves.
	OfSize func(columns, rows int) (Game, error)
}

// Arranger is a game whose positions can be set up with no history.
type Arranger interface {
	// Arrange reads the position on a diagram of the game's size.
	Arrange(diagram Diagram) (Position, error)
}
