package api

import (
	"tabuleiro/internal/coach"
	"tabuleiro/internal/course/progress"
	"tabuleiro/internal/engine"
	"tabuleiro/internal/game"
	"tabuleiro/internal/game/record"
	"tabuleiro/internal/games"
	"tabuleiro/internal/i18n"
	"tabuleiro/internal/play"
	"tabuleiro/internal/savefile"
)

// View is all that the page draws at one moment. It is play.View in words.
type View struct {
	// Link holds the whole state.
	Link  string `json:"link"`
	Links Links  `json:"links"`
	Game  About  `json:"game"`
	Board Board  `json:"board"`
	// Imagined says that the board shows an explanation, in place of the position.
	Imagined bool `json:"imagined"`

	// Moves and Movers are the line that can be stepped through, and At the place in it.
	Moves       []game.Move `json:"moves"`
	Movers      []int       `json:"movers"`
	At          int         `json:"at"`
	LookingBack bool        `json:"lookingBack"`
	// Finished and File are of the game itself, whatever is being tried or shown.
	Finished bool   `json:"finished"`
	File     string `json:"file"`

	User game.Player `json:"user"`
	// InRoom says that the game is a room's, whose seats may have changed hands since a move was made.
	InRoom bool `json:"inRoom"`
	// RoomResult names the players of a room's finished game, and says if one resigned or the teacher decided.
	RoomResult string `json:"roomResult"`
	// Back is the link to the screen that this is an aside from, or empty.
	Back string `json:"back"`
	// Stop is the ID of the stop of a path that this belongs to, or empty.
	Stop string `json:"stop"`
	// Deeds are for the device to keep, and to send with its Pupil.
	Deeds []progress.Deed `json:"deeds"`
	// Shelving is for the device to keep too.
	Shelving *play.Shelving `json:"shelving,omitempty"`
	// Taught has the IDs of the lessons that the pupil has finished, to send with the next action.
	Taught []string `json:"taught"`

	HelpOn   bool      `json:"helpOn"`
	MayMove  bool      `json:"mayMove"`
	MayUndo  bool      `json:"mayUndo"`
	Thinking bool      `json:"thinking"`
	Played   game.Move `json:"played"`
	// Question must get a yes before the action is sent again with "sure".
	Question string `json:"question"`

	Hint *Hint `json:"hint,omitempty"`

	// These follow the mode. A match has Terms, and may have an Analysis and a Review.
	Terms    *Terms    `json:"terms,omitempty"`
	Analysis *Analysis `json:"analysis,omitempty"`
	Review   *Review   `json:"review,omitempty"`
	Puzzle   *Puzzle   `json:"puzzle,omitempty"`
	Lesson   *Step     `json:"lesson,omitempty"`
	// Account is the coach's word on its last move in a "What if?".
	Account *Explanation `json:"account,omitempty"`
}

// Terms are how a match is played, and how it stands. They are as in package play.
type Terms struct {
	Computer     engine.Level `json:"computer"`
	Counts       bool         `json:"counts"`
	Beaten       bool         `json:"beaten"`
	Opened       bool         `json:"opened"`
	Room         string       `json:"room"`
	SecondChance bool         `json:"secondChance"`
	// Wins counts the games won by whoever is now on each side.
	Wins  [2]int `json:"wins"`
	Draws int    `json:"draws"`
}

// Links lead from a view to other screens.
type Links struct {
	Shared string `json:"shared"`
	// These have the position on the board.
	Puzzle string `json:"puzzle"`
	Editor string `json:"editor"`
}

// About describes a variant.
type About struct {
	Name    string `json:"name"`
	Family  string `json:"family"`
	Variant string `json:"variant"`
	Rules   string `json:"rules"`
	// Players are what the two are called, everywhere on the screen, and Signs their marks or numbers.
	Players []string `json:"players"`
	Signs   []string `json:"signs"`
	// Draws says that a game can end with no winner.
	Draws bool `json:"draws"`
}

// Board is a position, and what to draw on it.
type Board struct {
	Diagram game.Diagram `json:"diagram"`
	// Moves led here, and Legal can be picked.
	Moves   []game.Move `json:"moves"`
	Legal   []game.Move `json:"legal"`
	Turn    game.Player `json:"turn"`
	Over    bool        `json:"over"`
	Winner  game.Player `json:"winner"`
	Winning []game.Move `json:"winning"`
	Ending  string      `json:"ending"`

	Values map[game.Move]string `json:"values,omitempty"`
	// Turns is how many the winner needs after each move, where that is proven.
	Turns map[game.Move]int `json:"turns,omitempty"`
	Cells []game.Move       `json:"cells,omitempty"`
	Pairs [][2]game.Move    `json:"pairs,omitempty"`
	Line  []game.Move       `json:"line,omitempty"`
}

// narrator words one game for one caller.
type narrator struct {
	say  *i18n.Printer
	game game.Game
	name i18n.Namer
	// user is the caller's side against the computer, or Nobody.
	user game.Player
}

func (c Caller) narrator(g game.Game, nicknames []string) narrator {
	sides := c.Say.Sides(games.FamilyOf(g))
	return narrator{say: c.Say, game: g, name: func(p game.Player) string {
		if p.Index() < len(nicknames) && nicknames[p.Index()] != "" {
			return nicknames[p.Index()]
		}
		return sides(p)
	}}
}

func (n narrator) words(phrases ...game.Phrase) string {
	return n.say.PhrasesTo(n.user, n.name, phrases...)
}

// label is what a player is called outside a sentence, or at its start.
func (n narrator) label(player game.Player) string {
	if n.user == game.Nobody {
		return n.name(player)
	}
	return n.words(game.Say("player.alone", "player", player))
}

func (n narrator) about() About {
	signs := []string{"1", "2"}
	if symbols := games.FamilyOf(n.game).Symbols; symbols[0] != "" {
		signs = symbols[:]
	}
	return About{
		Name:    n.game.Name(),
		Family:  n.game.Family(),
		Variant: n.words(n.game.Board()),
		Rules:   n.say.Paragraphs(n.game.Rules()),
		Players: []string{n.label(game.First), n.label(game.Second)},
		Signs:   signs,
		Draws:   games.MethodOf(n.game).Draws,
	}
}

// board draws the end of a history, with no move to pick.
func (n narrator) board(r record.Record) Board {
	p := r.Position()
	b := Board{
		Diagram: p.Diagram(), Moves: r.Moves(), Legal: []game.Move{}, Turn: p.Turn(),
		Over: p.Outcome().Over, Winner: p.Outcome().Winner, Winning: List(p.WinningCells()),
	}
	if b.Over {
		b.Ending = n.words(p.Ending()...)
	}
	return b
}

// drawn is the board of an explanation of the position at the end of a history.
func (n narrator) drawn(from record.Record, d coach.Drawing) Board {
	b := n.board(d.From(from))
	b.Cells, b.Pairs, b.Line = d.Cells, d.Pairs, d.Line
	return b
}

// teller words one view of a game.
type teller struct {
	narrator
	play.View
}

func (v teller) view() View {
	view := View{
		Link:        v.Link(),
		Links:       Links{v.SharedLink(), play.LinkTo("puzzle", v.Shown()), play.LinkTo("editor", v.Shown())},
		Game:        v.about(),
		Moves:       v.Line().Moves(),
		Movers:      []int{},
		At:          v.At,
		LookingBack: v.LookingBack(),
		Finished:    v.Finished(),
		File:        string(savefile.FormatWhole(v.History)),
		User:        v.User,
		Back:        v.Back,
		Stop:        stopOf(v.State),
		Deeds:       List(v.Deeds),
		Shelving:    v.Shelving,
		Taught:      List(v.Taught),
		MayMove:     v.MayMove(),
		MayUndo:     v.MayUndo(),
		Thinking:    v.Thinking(),
		Played:      v.Played,
		Hint:        v.hint(),
		Analysis:    v.analysis(),
	}
	view.Board, view.Imagined = v.boardOf()
	for i := range view.Moves {
		view.Movers = append(view.Movers, int(v.Line().At(i).Turn()))
	}
	if v.Question.ID != "" {
		view.Question = v.words(v.Question)
	}
	switch mode := v.Mode.(type) {
	case play.Match:
		view.Terms = v.terms()
	case play.Review:
		view.Terms = v.terms()
		view.Review = v.review()
	case play.Puzzle:
		view.Puzzle = v.puzzle(mode)
	case play.Lesson:
		view.Lesson = v.step(mode)
	}
	if v.Account != nil {
		view.Account = new(v.explanation(v.Shown(), *v.Account, ""))
	}
	return view
}

func (v teller) terms() *Terms {
	match, score := v.Match(), v.Score()
	wins := [2]int{score.Wins, score.Losses}
	if v.User == game.Second {
		wins = [2]int{score.Losses, score.Wins}
	}
	return &Terms{
		Computer:     v.Computer,
		Counts:       v.Counts(),
		Beaten:       v.Beaten(),
		Opened:       match.Opened,
		Room:         match.Room,
		SecondChance: match.SecondChance,
		Wins:         wins,
		Draws:        score.Draws,
	}
}

// boardOf draws a view's explanation if it has one, and else its position.
func (v teller) boardOf() (b Board, imagined bool) {
	if told, from := v.Imagined(); told != nil {
		return v.drawn(from, told.Drawing), true
	}
	b = v.board(v.Shown())
	b.Pairs = v.Dominoes()
	if v.Account != nil && !b.Over {
		b = v.drawn(v.Shown(), v.Account.Drawing)
	}
	if v.MayMove() {
		b.Legal = v.Position().Moves()
	}
	if v.Hint != nil && v.HintStep == play.HintMove {
		b.Cells = []game.Move{v.Hint.Move}
	}
	if v.Analysing() {
		b.Values, b.Turns = map[game.Move]string{}, map[game.Move]int{}
		b.Cells = append(b.Cells, v.Analysis.Stubborn()...)
		for move, d := range v.Analysis.Distances {
			b.Turns[move] = d.Turns
		}
		for _, move := range b.Legal {
			b.Values[move] = v.Analysis.Moves[move].String()
		}
	}
	return b, false
}
