package api

// These are the bodies of the routes of tournaments among people. docs/formats.md lists the public ones.

// TournamentRequest starts one, once for each Key. Players who are in the Class sign in with their cards.
type TournamentRequest struct {
	Game    string   `json:"game"`
	System  string   `json:"system"`
	Rounds  int      `json:"rounds"`
	Players []string `json:"players"`
	Name    string   `json:"name,omitempty"`
	Class   string   `json:"class,omitempty"`
	Key     string   `json:"key,omitempty"`
}

// RoundRequest pairs the next round, by hand if it has pairings. With its Number, asking twice is no error.
type RoundRequest struct {
	Pairings [][]int `json:"pairings,omitempty"`
	Number   int     `json:"number,omitempty"`
}

// ResultRequest gives a table its result.
type ResultRequest struct {
	Result string `json:"result"`
}

// Direction is any other change to a tournament.
type Direction struct {
	Order  string `json:"order"`
	Round  int    `json:"round,omitempty"`
	Player int    `json:"player,omitempty"`
	Other  int    `json:"other,omitempty"`
	// Text is a name or a status.
	Text string `json:"text,omitempty"`
}

// Tournament is the whole of one.
type Tournament struct {
	ID     string `json:"id"`
	Name   string `json:"name"`
	Day    string `json:"day"`
	Class  string `json:"class"`
	Game   string `json:"game"`
	System string `json:"system"`
	// Planned is the rounds of a Swiss tournament, and Draws says that its game has them.
	Planned   int       `json:"planned"`
	Draws     bool      `json:"draws"`
	AllPaired bool      `json:"all_paired"`
	Finished  bool      `json:"finished"`
	Players   []Entrant `json:"players"`
	Rounds    []Round   `json:"rounds"`
	Standings []Place   `json:"standings"`
}

// Entrant is a player.
type Entrant struct {
	Number int    `json:"number"`
	Name   string `json:"name"`
	Status string `json:"status"`
}

// Round is one round. Warning says so if it had to repeat a pair or a bye.
type Round struct {
	Bye     int     `json:"bye"`
	Tables  []Table `json:"tables"`
	Warning string  `json:"warning,omitempty"`
}

// Table is one game of a round.
type Table struct {
	Table   int    `json:"table"`
	Player1 int    `json:"player1"`
	Player2 int    `json:"player2"`
	Result  string `json:"result"`
	Room    string `json:"room"`
}

// Place is one line of the standings.
type Place struct {
	Place          int     `json:"place"`
	Number         int     `json:"number"`
	Points         float64 `json:"points"`
	Buchholz       float64 `json:"buchholz"`
	Cumulative     float64 `json:"cumulative"`
	MedianBuchholz float64 `json:"median_buchholz"`
}

// Tournaments lists them, the latest first.
type Tournaments struct {
	Tournaments []Entry `json:"tournaments"`
}

// Projection is a tournament with the boards of its latest round, for all to see.
type Projection struct {
	Tournament Tournament `json:"tournament"`
	Title      string     `json:"title"`
	Boards     []Overseen `json:"boards"`
}
