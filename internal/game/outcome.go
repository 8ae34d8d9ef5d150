package game

// Player is one of the two sides. Its value is the number that people call it by.
type Player uint8

// The players. First is whoever acts first.
const (
	Nobody Player = iota
	First
	Second
)

// Opponent returns the other player.
func (p Player) Opponent() Player { return First + Second - p }

// Index is 0 for the first player and 1 for the second.
func (p Player) Index() int { return int(p - First) }

// Alternating returns the player to move after ply moves, in a game of alternate turns.
func Alternating(ply int) Player { return First + Player(ply%2) }

// Outcome says whether a game has ended, and who won. A draw has no winner.
type Outcome struct {
	Over   bool
	Winner Player
}

// WonBy is the outcome of a game that p has won.
func WonBy(p Player) Outcome { return Outcome{Over: true, Winner: p} }

// For returns the result from one player's side, or Unknown while the game goes on.
func (o Outcome) For(p Player) Value {
	switch {
	case !o.Over:
		return Unknown
	case o.Winner == Nobody:
		return Draw
	case o.Winner == p:
		return Win
	}
	return Loss
}

// Value is a result with best play, from one player's side. Known values are ordered
// from worst to best.
type Value uint8

// The values.
const (
	Unknown Value = iota
	Loss
	Draw
	Win
)

// Opposite is the same result from the other player's side.
func (v Value) Opposite() Value { return [...]Value{Unknown, Win, Draw, Loss}[v] }

func (v Value) String() string { return [...]string{"unknown", "loss", "draw", "win"}[v] }
