package game

// Evaluable is the part of a Position that the levels club and expert search with.
type Evaluable interface {
	// Model returns a fresh mutable copy of an unfinished position.
	Model() Model
	Tuning() Tuning
}

// Model is a position that a search changes in place. Moves are small numbers.
type Model interface {
	// Number translates a legal move.
	Number(move Move) int
	// Candidates appends the moves worth trying to an empty slice, most promising first.
	// There is at least one.
	Candidates(moves []int) []int
	Make(move int)
	// Unmake takes back the last move made.
	Unmake(move int)
	Turn() Player
	// Result is the result for the side to move, or Unknown while the game goes on.
	Result() Value
	// Score estimates how good the position is for the side to move; 0 is even.
	Score() int
}

// Effort bounds a search.
type Effort struct {
	// Depth is the number of moves to look ahead.
	Depth int
	// Nodes, if not 0, ends the deepening once that many positions were visited. Such a
	// search also follows forced moves beyond its depth.
	Nodes int
	// Noise is the largest random bonus that a move gets, in the units of Model.Score.
	Noise int
}

// Tuning is the effort that makes each level feel right in a game.
type Tuning struct{ Club, Expert Effort }
