package play

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"slices"

	"tabuleiro/internal/engine"
	"tabuleiro/internal/game"
	"tabuleiro/internal/game/record"
)

// Match is a series of games between the same two sides.
type Match struct {
	// ID names the game on the pupil's Shelf, or the one there that it is a copy of.
	ID string
	// ByLot says that lots give the user a side in each game.
	ByLot bool
	// Earlier is the score of the games before this one.
	Earlier Score
	// Opened says that the game does not score, since it has moves that were not played in this match: from a file,
	// a link or an analysis, or against another opponent. Between two people it scores again after their next move.
	Opened bool
	// Helped says that the user took a move back, or was shown help, before the game was over.
	Helped bool
	// SecondChance says that the game goes on from a moment of a review.
	SecondChance bool
	// Room is the code of the room that the game came from, if any.
	Room string
	// Trial is the line being tried in an analysis, which leaves the game's own moves alone. Otherwise it is nil.
	Trial *record.Record
}

// Score counts results for the user, or for player 1 between two people.
type Score struct{ Wins, Draws, Losses int }

// New starts a match between two people at the end of a history.
func New(history record.Record) State {
	return State{History: history, At: history.Len(), Mode: Match{}}
}

// Match returns the match that is being played or reviewed. In any other mode it is the zero Match.
func (s State) Match() Match {
	if review, reviewing := s.Mode.(Review); reviewing {
		return review.Match
	}
	match, _ := s.Mode.(Match)
	return match
}

func (s State) inMatch() bool { return In[Match](s) || In[Review](s) }

// changeMatch edits the match that is being played or reviewed, if there is one.
func (s State) changeMatch(change func(*Match)) State {
	switch mode := s.Mode.(type) {
	case Match:
		change(&mode)
		s.Mode = mode
	case Review:
		change(&mode.Match)
		s.Mode = mode
	}
	return s
}

// Against gives a match a computer, and the user a side: Nobody draws lots for each game.
func (s State) Against(level engine.Level, user game.Player) State {
	s.Computer = level
	s.User = user
	return s.changeMatch(func(m *Match) { m.ByLot = user == game.Nobody })
}

// DrawLots gives the user a side, if they have none yet against the computer.
func (s State) DrawLots(random *rand.Rand) State {
	if s.Computer != "" && s.User == game.Nobody {
		s.User = game.Alternating(random.IntN(2))
	}
	return s
}

// Open replaces the game with one from a file, and keeps the score. The user takes the side to move.
func (s State) Open(history record.Record) State {
	match := Match{ByLot: s.Match().ByLot, Earlier: s.Score(), Opened: true}
	next := State{History: history, At: history.Len(), Computer: s.Computer, Mode: match}
	if s.Computer != "" {
		next.User = history.Position().Turn()
	}
	return next
}

// Analysing reports whether moves are being tried.
func (s State) Analysing() bool { return s.Match().Trial != nil }

// trying replaces the line that is being tried. With nil, none is.
func (s State) trying(line *record.Record) State {
	return s.changeMatch(func(m *Match) { m.Trial = line })
}

// Strayed reports whether the line being tried is not the game's.
func (s State) Strayed() bool {
	return !sameMoves(s.Line(), s.History)
}

// Score counts the earlier games, and this one once it has been played to its end.
func (s State) Score() Score {
	score := s.Match().Earlier
	if s.Match().Opened {
		return score
	}
	switch s.History.Position().Outcome().For(max(s.User, game.First)) {
	case game.Win:
		score.Wins++
	case game.Draw:
		score.Draws++
	case game.Loss:
		score.Losses++
	}
	return score
}

// Counts reports whether the user beats the computer's level by winning this game.
func (s State) Counts() bool {
	match := s.Match()
	return s.inMatch() && s.Computer != "" && s.History.Complete() && !match.Opened && !match.Helped
}

// Beaten reports whether the user has won a game that Counts.
func (s State) Beaten() bool { return s.Counts() && s.History.Position().Outcome().Winner == s.User }

// withHelpNoted marks a game as Helped, unless it is over.
func (s State) withHelpNoted() State {
	return s.changeMatch(func(m *Match) { m.Helped = m.Helped || !s.Finished() })
}

// asOpened marks the moves so far as not played in this match. Two people may still finish the game and score.
func (s State) asOpened() State {
	spoilt := s.Finished() || s.Computer != "" && s.History.Len() > 0
	return s.changeMatch(func(m *Match) { m.Opened = m.Opened || spoilt })
}

// withoutScore makes the game the first of a new match, in which its moves so far were not played.
func (s State) withoutScore() State {
	return s.asOpened().changeMatch(func(m *Match) { m.Earlier = Score{} })
}

func (Match) givenMoves() int { return 0 }

// noMoves stands in a link for an empty trial, which differs from none.
const noMoves = "none"

func (m Match) route(s State) (string, query) {
	q := queryOf(s.History)
	q.add("room", m.Room)
	q.add("vs", s.Computer)
	q.addIf(s.User != game.Nobody, "side", s.User)
	q.flag("lot", m.ByLot)
	q.addIf(m.Earlier != Score{}, "score", fmt.Sprintf("%d-%d-%d", m.Earlier.Wins, m.Earlier.Draws, m.Earlier.Losses))
	q.flag("opened", m.Opened)
	q.flag("helped", m.Helped)
	q.flag("chance", m.SecondChance)
	q.add("shelf", m.ID)
	q.flag("analysis", s.Analysing())
	q.addIf(s.Strayed(), "trial", cmp.Or(game.Join(s.Line().Moves(), ","), noMoves))
	return "play", q
}

func (Match) apply(t *step, a Action) error {
	s := t.State
	switch a.Kind {
	case Oppose:
		if a.Level != "" && !slices.Contains(engine.Levels, a.Level) {
			return ErrAction
		}
		s = s.opposing(a.Level, t.Shelf)
	case Consult:
		s = s.withHelpNoted()
	case Analyse:
		s = s.trying(new(s.Line())).goTo(s.At)
	case BackToGame:
		s = s.backToGame()
	case PlayOn:
		if t.mayDrop(a, s.movesNotIn(s.Shown())) {
			s = s.playOn()
		}
	case OpenReview:
		s = s.backToGame()
		s.Mode = Review{Match: s.Match(), Opening: true}
	case Revisit:
		if s.Analysing() {
			s = s.trying(new(s.History))
		}
		s = s.goTo(a.At)
	default:
		return ErrAction
	}
	t.State = s
	return nil
}

// nextGame starts the next game of the match, from the same board unless that is a finished one.
func (s State) nextGame() State {
	start := s.History.At(0)
	if start.Outcome().Over {
		start = s.Game().Start()
	}
	match := Match{ByLot: s.Match().ByLot, Earlier: s.Score()}
	next := State{History: record.New(start), Computer: s.Computer, Mode: match}
	if !match.ByLot {
		next.User = s.User
	}
	return next
}

// opposing changes the opponent, which starts a new score. A user who had no side takes the one to move.
// Changing back before any move returns to the game on the shelf, with its score.
func (s State) opposing(level engine.Level, shelf Shelf) State {
	if level == s.Computer {
		return s
	}
	s = s.goTo(s.At)
	s.Computer = level
	kept, found := shelf.find(s)
	switch {
	case found && kept.Computer == level && sameMoves(kept.History, s.History):
		s.User = kept.User
		return shelf.verify(s)
	case level == "":
		s.User = game.Nobody
	case s.User == game.Nobody:
		s.User = s.History.Position().Turn()
	}
	return s.withoutScore().changeMatch(func(m *Match) { m.ByLot = m.ByLot && level != "" })
}

// playOn makes the moves that were tried the game's.
func (s State) playOn() State {
	tried := s.Shown()
	next := s.backToGame().withLine(tried)
	if !s.History.Extends(tried) {
		return next.asOpened()
	}
	return next
}

func (s State) backToGame() State { return s.trying(nil).goTo(s.History.Len()) }

// movesNotIn counts the moves of the game that another history from the same start lacks.
func (s State) movesNotIn(other record.Record) int {
	kept := s.History.Len()
	for !other.Extends(s.History.Prefix(kept)) {
		kept--
	}
	return s.History.Len() - kept
}
