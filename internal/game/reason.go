package game

// Phrase is a sentence as data: the ID of its message, and facts as alternating names and
// values. A front end words a Player, a Word, and a list of moves or words in its own way.
type Phrase struct {
	ID    string
	Facts []any
}

// Say makes a phrase.
func Say(id string, facts ...any) Phrase { return Phrase{id, facts} }

// Word is a fact that is itself the ID of a message.
type Word string

// Reason is something true of a move, simple enough to tell a child. Its Kind names two
// messages: "clue.KIND" says what to look for, and "why.KIND" states the reason.
type Reason struct {
	// Kind is empty when there is no reason.
	Kind  string
	Facts []any
	// Depth is about how many moves ahead one must see. The least makes the best hint.
	Depth int
	// Final says that the reason decides the game: a merit wins it, and a flaw loses it.
	Final bool
	// Notes follow the reason's own sentence, one sentence each, and may name the same facts.
	Notes []string
	// Plainer, if set, is another true reason, for a pupil who has not been taught this one.
	Plainer *Reason
	// Recommends has the mover's ways of playing that the reason presents as good. The rules alone
	// cannot tell whether they are, so the coach gives the reason only once it has proven each.
	Recommends [][]Move
	// Cells, Pairs and Line are for drawing on the position after the move: cells to look
	// at, dominoes, and the moves that follow.
	Cells []Move
	Pairs [][2]Move
	Line  []Move
}

// Explainer is the part of a Position that the coach and the front ends speak with.
type Explainer interface {
	// Merit says what is good about a legal move, and Flaw what is bad.
	Merit(move Move) Reason
	Flaw(move Move) Reason
	// Ending says how a finished game ended.
	Ending() []Phrase
	// WinningCells lists the cells that show how a game was won.
	WinningCells() []Move
}

// Glosser is a position that can spell a move out in words, since its name may not tell a child what it is.
type Glosser interface {
	Gloss(move Move) []Phrase
}
