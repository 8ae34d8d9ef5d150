package classroom

import (
	"slices"
	"strconv"
	"time"

	"tabuleiro/internal/base/fault"
	"tabuleiro/internal/game"
	"tabuleiro/internal/games"
)

// This file has what the teacher does to a meeting and its rooms.

// Causes that concern a meeting.
const (
	ErrTables       fault.Code = "room.bad_tables"
	ErrInTournament fault.Code = "room.in_tournament"
	ErrNoMeeting    fault.Code = "club.no_meeting"
	ErrNotHere      fault.Code = "club.not_here"
)

// unplayedLife is how long a room lasts with no move in it, unless it is on a desk or in a tournament.
const unplayedLife = 24 * time.Hour

// Agenda is what a meeting starts with. It comes After the meeting of that number, so asking twice starts one.
type Agenda struct {
	After, Tables int
	// Class may be empty. Here has the IDs of the pupils who came.
	Class, Game string
	Here        []string
	Sure        bool
}

// StartMeeting ends the last meeting, and opens tables from 1.
func (h *Hall) StartMeeting(a Agenda) error {
	g, err := games.Parse(a.Game)
	if err != nil {
		return err
	}
	return h.rearrange(a.Sure, func(t *transaction) error {
		if _, err := t.club().Class(a.Class); a.Class != "" && err != nil {
			return err
		}
		if t.club().Meeting.Number != a.After {
			return nil
		}
		if err := t.endMeeting(); err != nil {
			return err
		}
		t.editClub().Meeting = Meeting{Number: a.After + 1, Started: t.now(), Class: a.Class, Game: g.Name()}
		for _, pupil := range a.Here {
			if err := t.setHere(pupil, true); err != nil {
				return err
			}
		}
		return t.openTables(a.Tables)
	})
}

// EndMeetingRequest names a meeting.
type EndMeetingRequest struct {
	Number int
	Sure   bool
}

// EndMeeting ends one, if that is the one going on.
func (h *Hall) EndMeeting(request EndMeetingRequest) error {
	return h.rearrange(request.Sure, func(t *transaction) error {
		if t.club().Meeting.Number != request.Number {
			return nil
		}
		return t.endMeeting()
	})
}

// endMeeting puts away the games on the desks, but for those that a tournament awaits. Games between friends that
// are in play go on, and stay in the teacher's sight.
func (t *transaction) endMeeting() error {
	club := t.editClub()
	last := club.Meeting
	club.Meeting = Meeting{Number: last.Number + 1, Class: last.Class, Game: last.Game}
	club.Lead = Lead{Number: club.Lead.Number}
	err := t.editEach(Query{OnDesk: true}, func(r *Room) {
		if !r.awaitsResult() {
			r.putAway()
		}
	})
	if err != nil {
		return err
	}
	return t.editEach(Query{Meeting: last.Number, Desk: AwayFromDesks, Unfinished: true}, func(r *Room) {
		if t.isInPlay(*r) {
			r.Meeting = club.Meeting.Number
		}
	})
}

// IsOpen reports whether a meeting started today, and has not been ended.
func (h *Hall) IsOpen(m Meeting) bool { return h.isToday(m.Started) }

func (h *Hall) isToday(at time.Time) bool { return DayOf(at.Local()) == DayOf(h.now().Local()) }

// HereRequest says whether a pupil, of any class, is at the meeting.
type HereRequest struct {
	Pupil string
	Here  bool
}

// SetHere also puts that in their record.
func (h *Hall) SetHere(request HereRequest) error {
	return h.transactAlone(func(t *transaction) error {
		if !t.IsOpen(t.club().Meeting) {
			return ErrNoMeeting
		}
		return t.setHere(request.Pupil, request.Here)
	})
}

func (t *transaction) setHere(pupil string, here bool) error {
	if _, _, err := t.club().Pupil(pupil); err != nil {
		return err
	}
	meeting := &t.editClub().Meeting
	meeting.Here = slices.DeleteFunc(meeting.Here, func(id string) bool { return id == pupil })
	line := Work{Pupil: pupil, Key: "meeting " + strconv.Itoa(meeting.Number), Day: DayOf(t.now()), Kind: Attended}
	if !here {
		t.change.RemovedWork = append(t.change.RemovedWork, line)
		return nil
	}
	meeting.Here = append(meeting.Here, pupil)
	t.change.Work = append(t.change.Work, line)
	return nil
}

// NamesAt lists the pupils whose names can be tapped by whoever has a code. There are none unless it is the code of
// a table of an open meeting.
func (h *Hall) NamesAt(code string) (names []Named) {
	club := h.Club()
	desk := club.deskOf(code)
	if desk == 0 || desk > club.Meeting.Tables || !h.IsOpen(club.Meeting) {
		return nil
	}
	for _, id := range club.Meeting.Here {
		if _, pupil, err := club.Pupil(id); err == nil {
			names = append(names, pupil.Named())
		}
	}
	return names
}

// TablesRequest is how many tables the meeting should have.
type TablesRequest struct{ Count int }

// OpenTables adds tables until it has them.
func (h *Hall) OpenTables(request TablesRequest) error {
	return h.rearrange(false, func(t *transaction) error { return t.openTables(request.Count) })
}

func (t *transaction) openTables(count int) error {
	if count < 0 || count > MostTables {
		return ErrTables.With("most", MostTables)
	}
	meeting := &t.editClub().Meeting
	if !t.IsOpen(*meeting) {
		return ErrNoMeeting
	}
	meeting.Tables = max(meeting.Tables, count)
	return nil
}

// Target is the room or the tournament to be ended or removed. Only if the teacher is Sure may that end games in play.
type Target struct {
	ID   string
	Sure bool
}

// rearrangeRoom is for a change to a room that may reach beyond it.
func (h *Hall) rearrangeRoom(room Target, work func(*transaction, *Room) error) error {
	return h.rearrange(room.Sure, func(t *transaction) error {
		r, err := t.room(room.ID)
		if err != nil {
			return err
		}
		return work(t, r)
	})
}

// Clear puts a desk's game away, so that another pair can sit there.
func (h *Hall) Clear(room Target) error {
	return h.rearrangeRoom(room, func(_ *transaction, r *Room) error {
		if r.awaitsResult() {
			return ErrInTournament
		}
		if r.OnDesk {
			r.putAway()
		}
		return nil
	})
}

// MakeWay is how the next pair gets a desk without the teacher. It needs the desk's code, and clears the game with an
// ID only if that is finished and still there.
func (h *Hall) MakeWay(code, id string) error {
	return h.rearrangeRoom(Target{ID: id}, func(t *transaction, r *Room) error {
		if !r.OnDesk || r.Desk != t.club().deskOf(code) {
			return nil
		}
		if r.Tournament != "" {
			return ErrInTournament
		}
		if !r.Outcome().Over {
			return ErrNotOver
		}
		r.putAway()
		return nil
	})
}

// Remove deletes a room and its game.
func (h *Hall) Remove(room Target) error {
	return h.rearrangeRoom(room, func(t *transaction, r *Room) error {
		if r.Tournament != "" {
			return ErrInTournament
		}
		return t.remove(r)
	})
}

// Free makes the token of a seat worthless, so that another device or another child can take it.
func (h *Hall) Free(id string, player game.Player) error {
	_, err := h.editRoom(id, false, func(_ *transaction, r *Room) error {
		r.free(player)
		return nil
	})
	return err
}

// FreeAll frees the seats of this meeting and of every desk, and leaves the games as they are.
func (h *Hall) FreeAll() error {
	return h.transactAlone(func(t *transaction) error {
		if err := t.editEach(Query{OnDesk: true}, (*Room).freeBoth); err != nil {
			return err
		}
		return t.editEach(Query{Meeting: t.club().Meeting.Number}, (*Room).freeBoth)
	})
}

// RemoveNickname removes a guest's nickname from a seat, and from every other game that has it.
func (h *Hall) RemoveNickname(id string, player game.Player) error {
	return h.rearrangeRoom(Target{ID: id}, func(t *transaction, r *Room) error {
		rude := r.Seats[player.Index()].Nickname
		if rude == "" {
			return nil
		}
		return t.removeNickname(Query{Nickname: rude})
	})
}

// Tidy removes the rooms that nobody played in, and lets those that were put away leave memory.
func (h *Hall) Tidy() error {
	h.eachInMemory(func(*liveRoom) {}) // the visit itself drops them
	return h.transactAlone(func(t *transaction) error {
		before := t.now().Add(-unplayedLife)
		var idle []*Room
		err := t.editEach(Query{Unplayed: true, Before: before}, func(r *Room) {
			if r.Unplayed() && !r.Updated.After(before) && r.Tournament == "" && !r.OnDesk {
				idle = append(idle, r)
			}
		})
		if err != nil {
			return err
		}
		return t.remove(idle...)
	})
}
