// Package view draws each game in a terminal, and words what is said about it. A view
// never decides what is legal or who has won.
package view

import (
	"cmp"

	"github.com/fatih/color"

	"tabuleiro/internal/base/lazy"
	"tabuleiro/internal/console/terminal"
	"tabuleiro/internal/game"
	"tabuleiro/internal/game/record"
	"tabuleiro/internal/i18n"
)

// byFamily has the view of each family. Each file of one adds its own.
var byFamily = map[string]func(base) View{}

// New returns the view of a game.
func New(g game.Game, say *i18n.Printer, style terminal.Style) View {
	return byFamily[g.Family()](base{g, say, style})
}

// Scene is what is on show.
type Scene struct {
	Position game.Position
	// Last is the move that led to the position, if one is known.
	Last game.Move
	// User is the user's side against the computer, and Nobody between two people.
	User game.Player
	// Command is the number of the command about to be typed, from 1.
	Command int
	// Rows is the height of the window.
	Rows int
	// Labels is a character to show on each of some cells or pieces, in place of an empty cell. See Target.
	Labels map[game.Move]string
}

var cellName = lazy.Regexp(`[a-z]\d+`)

// Target is where a move's label goes: on the last cell that it names, or else on the piece that it is.
func Target(move game.Move) game.Move {
	cells := cellName().FindAllString(string(move), -1)
	if len(cells) == 0 {
		return move
	}
	return game.Move(cells[len(cells)-1])
}

// Ask puts a question until accept takes an answer. It fails only when the user leaves.
type Ask func(question string, accept func(answer string) error) error

// View is one game's face in the terminal.
type View interface {
	// Prepare asks what a match against the computer needs.
	Prepare(ask Ask) error
	// Seat is told the user's side whenever a game against the computer begins or is loaded.
	Seat(user game.Player)
	// Scrolls reports whether boards follow one another, rather than replace each other.
	Scrolls() bool

	Board(scene Scene) []string
	// Status says whose turn it is, unless the prompt does.
	Status(scene Scene) string
	Prompt(scene Scene) string
	PlayerName(p game.Player) string
	// ParseMove reads what the user typed. The move may still be illegal.
	ParseMove(text string) (game.Move, error)
	// Played says that the computer made a move from the given position.
	Played(from game.Position, move game.Move) string
	// Ending says how a finished game ended, and may add a picture.
	Ending(scene Scene) (sentences, picture []string)
}

// Sizer is the view of a game whose board the user can size freely.
type Sizer interface {
	AskSize(ask Ask) (game.Game, error)
}

// base has what every view needs, and the behaviour that most share.
type base struct {
	game  game.Game
	say   *i18n.Printer
	style terminal.Style
}

func (base) Prepare(Ask) error { return nil }
func (base) Seat(game.Player)  {}
func (base) Scrolls() bool     { return false }

func (b base) PlayerName(p game.Player) string { return b.say.Text("player.numbered", "number", p) }

// emptyCell shows any label that the cell has.
func (b base) emptyCell(scene Scene, cell game.Cell) string {
	return cmp.Or(scene.Labels[cell.Move()], b.style.Paint("·", color.Faint))
}

func (b base) ParseMove(text string) (game.Move, error) {
	move, _ := b.game.ParseMove(text)
	return move, nil
}

// round numbers the line of the move list that is being played, as "pos" counts them.
// It is only said between two people.
func (b base) round(scene Scene) string {
	if scene.User != game.Nobody {
		return ""
	}
	return b.say.Text("console.round", "number", scene.Position.Ply()/record.MovesPerLine+1) + " "
}

func (b base) Ending(scene Scene) (sentences, picture []string) {
	sentences = []string{b.say.Phrases(b.PlayerName, scene.Position.Ending()...)}
	winner := scene.Position.Outcome().Winner
	if winner == game.Nobody {
		return sentences, nil
	}
	id := scene.pick(winner, "console.player_won", "console.user_won", "console.computer_won")
	return append(sentences, b.say.Text(id, "number", winner)), nil
}

// pick chooses by who plays a side: one of two people, the user, or the computer.
func (s Scene) pick(p game.Player, person, user, computer string) string {
	switch s.User {
	case game.Nobody:
		return person
	case p:
		return user
	}
	return computer
}
