package console

import (
	"tabuleiro/internal/coach"
	"tabuleiro/internal/console/view"
	"tabuleiro/internal/engine"
	"tabuleiro/internal/game"
	"tabuleiro/internal/game/record"
	"tabuleiro/internal/savefile"
)

// Starter says who moves first against the computer.
type Starter string

// The choices of starter.
const (
	Me       Starter = "me"
	Opponent Starter = "opponent"
	Lot      Starter = "lot"
)

// Match is a series of games between the same two sides.
type Match struct {
	Game game.Game
	// Computer is the user's opponent, or nil when two people play.
	Computer engine.Player
	// First is empty for the default: a lot, or the user in a loaded game.
	First Starter
	// Load names a saved game to go on from.
	Load string
	// Puzzles, if set, supplies the positions to play out in place of new games.
	Puzzles func() (coach.Puzzle, error)
}

// dialogue is a match in progress.
type dialogue struct {
	*Console
	Match
	view view.View

	history record.Record
	shown   int           // how many moves of the history are on the board
	saved   record.Record // the history as it was last saved or loaded
	user    game.Player   // Nobody when two people play
	paused  bool          // the user interrupted the computer
	typed   int           // lines typed in this game
	score   score
	screen  screen
	hinted  hinted
	puzzle  coach.Puzzle
}

// Play runs a match until the user leaves.
func (c *Console) Play(m Match) error {
	t := &dialogue{Console: c, Match: m}
	loaded := record.New(m.Game.Start())
	if m.Load != "" {
		var err error
		if loaded, err = savefile.Load(m.Load, m.Game); err != nil {
			return err
		}
	}
	if err := t.switchTo(loaded.Game()); err != nil {
		return unlessLeft(err)
	}
	if t.Terminal.Typed && t.Terminal.Screen {
		t.note("console.tip")
	}
	if m.Load != "" {
		t.resume(loaded, m.First)
	} else if err := t.newGame(); err != nil {
		return err
	}
	for {
		if err := t.step(); err != nil {
			return unlessLeft(err)
		}
	}
}

// switchTo prepares the view of a game.
func (t *dialogue) switchTo(g game.Game) error {
	if g != t.Game {
		t.note("console.switched", "name", g.Name())
	}
	first := t.view == nil
	t.Game, t.view = g, view.New(g, t.Say, t.Terminal.Style)
	if first && t.Computer != nil && t.Puzzles == nil {
		return t.view.Prepare(t.ask)
	}
	return nil
}

func (t *dialogue) newGame() error {
	t.typed = 0
	if t.Puzzles != nil {
		return t.nextPuzzle()
	}
	starter := t.First
	if starter == "" {
		starter = Lot
	}
	t.resume(record.New(t.Game.Start()), starter)
	return nil
}

// resume puts a game on the table. With no starter, the user takes the side to move.
func (t *dialogue) resume(r record.Record, starter Starter) {
	t.score.settle()
	t.history, t.saved, t.puzzle = r, r, coach.Puzzle{}
	t.goTo(r.Len())
	if t.Computer == nil {
		return
	}
	userStarts := starter != Opponent
	sayUser, sayComputer := "console.first_user", "console.first_computer"
	if starter == Lot {
		userStarts = t.Random.IntN(2) == 0
		sayUser, sayComputer = "console.lot_user", "console.lot_computer"
	}
	t.user = t.position().Turn()
	if !userStarts {
		t.user = t.user.Opponent()
		t.note(sayComputer)
	} else if starter != "" {
		t.note(sayUser)
	}
	t.view.Seat(t.user)
}

func (t *dialogue) current() record.Record  { return t.history.Prefix(t.shown) }
func (t *dialogue) position() game.Position { return t.history.At(t.shown) }
func (t *dialogue) over() bool              { return t.position().Outcome().Over }

func (t *dialogue) computersTurn() bool {
	return t.Computer != nil && !t.over() && t.position().Turn() != t.user
}

func (t *dialogue) goTo(shown int) {
	t.shown, t.paused, t.screen.stale = shown, false, true
}

// takeSideToMove gives the user the side to move, so that the computer waits.
func (t *dialogue) takeSideToMove() {
	if t.computersTurn() {
		t.user = t.user.Opponent()
		t.note("console.you_play", "player", t.view.PlayerName(t.user))
	}
}

// play makes a move from the position shown, in place of any later ones.
func (t *dialogue) play(move game.Move) error {
	next, err := t.current().Play(move)
	if err != nil {
		return err
	}
	t.history = next
	t.goTo(next.Len())
	t.score.record(t.position().Outcome(), t.user)
	return nil
}
