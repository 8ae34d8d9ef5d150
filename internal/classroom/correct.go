package classroom

import (
	"errors"

	"tabuleiro/internal/base/fault"
	"tabuleiro/internal/classroom/tournament"
	"tabuleiro/internal/games"
)

// This file has the teacher's word on who played a game, and how it ended.

// ErrSamePlayer refuses a game between a pupil and themselves.
const ErrSamePlayer fault.Code = "club.same_player"

// Facts are the players of a game and its result. With no result, the game has its own.
type Facts struct {
	Players [2]Who            `json:"players"`
	Result  tournament.Result `json:"result"`
}

// NoteRequest is a game that was played on a wooden board.
type NoteRequest struct {
	Key, Game string
	Facts     Facts
}

// NoteGame records one, once for each key, and returns its ID.
func (h *Hall) NoteGame(request NoteRequest) (id string, _ error) {
	g, err := games.Parse(request.Game)
	if err != nil {
		return "", err
	}
	if request.Facts.Result == "" {
		return "", tournament.ErrResult
	}
	salt := idFor(request.Key)
	err = h.transactAlone(func(t *transaction) error {
		earlier, err := t.Latest(Query{Salt: salt})
		if !errors.Is(err, ErrNoRoom) {
			id = earlier.ID
			return err
		}
		r, err := t.open(g, noDesk)
		if err != nil {
			return err
		}
		id, r.Salt = r.ID, salt
		return r.correct(request.Facts, t.club())
	})
	return id, err
}

// CorrectRequest gives the game in a room its facts.
type CorrectRequest struct {
	ID    string
	Facts Facts
}

// Correct puts a game's players and result right. Its tournament, if it has one, gets the result too.
func (h *Hall) Correct(request CorrectRequest) error {
	return h.rearrangeRoom(Target{ID: request.ID}, func(t *transaction, r *Room) error {
		if err := r.correct(request.Facts, t.club()); err != nil {
			return err
		}
		return t.reportResult(r)
	})
}

func (r *Room) correct(facts Facts, club *Club) error {
	if first := facts.Players[0].Pupil; first != "" && first == facts.Players[1].Pupil {
		return ErrSamePlayer
	}
	for i, who := range facts.Players {
		if err := r.Seats[i].giveTo(who, club); err != nil {
			return err
		}
	}
	draws := games.MethodOf(r.Position.Game()).Draws
	switch result := facts.Result; {
	case result == "":
		r.Awarded = ""
	case result == tournament.FirstWon || result == tournament.SecondWon || result == tournament.Drawn && draws:
		r.award(result)
	case result != r.Awarded:
		return tournament.ErrResult
	}
	return nil
}

// giveTo names a seat's player. The device that holds the seat keeps it.
func (s *Seat) giveTo(who Who, club *Club) error {
	name, fits := cleanName(who.Nickname, LongestName)
	if !fits {
		return ErrNickname.With("most", LongestName)
	}
	if who.Pupil != "" {
		_, pupil, err := club.Pupil(who.Pupil)
		if err != nil {
			return err
		}
		name = pupil.Name
	}
	who.Nickname = name
	if s.Who != who {
		s.name(who)
	}
	return nil
}
