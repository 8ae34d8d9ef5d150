// Package classroom is a club's year: games between devices, meetings, classes and tournaments.
// Every change is one transaction, and is in a Store before anyone hears of it.
//
// A room is one game and its two seats. A desk is a piece of furniture with a number and a printed code, which holds
// one room at a time. Users call desks tables, and a tournament's table is one pairing of a round.
package classroom

import (
	"reflect"
	"slices"
	"time"

	"tabuleiro/internal/base/fault"
	"tabuleiro/internal/classroom/tournament"
	"tabuleiro/internal/game"
	"tabuleiro/internal/game/record"
)

// Causes for refusing a request about a room.
const (
	ErrNoRoom     fault.Code = "room.not_found"
	ErrToken      fault.Code = "room.bad_token"
	ErrFull       fault.Code = "room.full"
	ErrPly        fault.Code = "room.wrong_ply"
	ErrOver       fault.Code = "room.over"
	ErrPutAway    fault.Code = "room.put_away"
	ErrNotOver    fault.Code = "room.not_over"
	ErrTurn       fault.Code = "room.not_your_turn"
	ErrIllegal    fault.Code = "room.illegal_move"
	ErrNickname   fault.Code = "room.bad_nickname"
	ErrTooMany    fault.Code = "room.too_many"
	ErrNoRematch  fault.Code = "room.no_rematch"
	ErrTooWatched fault.Code = "room.too_many_watchers"
)

// Room is one game at one moment. It is a value: changes go through a Hall. It belongs to its two players, and to a
// class only through them.
type Room struct {
	// ID is also the short code that people type.
	ID    string
	Seats [2]Seat
	Moves []game.Move
	// Position is the one after the moves.
	Position game.Position
	Resigned game.Player
	// Awarded is a result that the teacher gave, which stands above the game's own.
	Awarded tournament.Result
	// Rematch is the room that followed this one, if any.
	Rematch string
	// Desk is the number of the one that the game was played at, or 0. OnDesk says that it still holds that desk.
	Desk   int
	OnDesk bool
	// PutAway says that the game was ended before it had a result.
	PutAway bool
	// Meeting is the number of the one at which the teacher sees the room. Tournament is an ID, or empty.
	Meeting    int
	Tournament string
	// Reviewed says that the game's mistakes are in its pupils' records.
	Reviewed bool
	Created  time.Time
	// Updated is the game's date: that of its last move or its resignation. Until there is one,
	// it is when the seats last changed.
	Updated time.Time
	// Salt makes the token of a visitor's key differ from room to room.
	Salt string `json:"-"`
}

// Outcome is the game's, or that of a resignation or an award.
func (r Room) Outcome() game.Outcome {
	if r.Awarded != "" {
		return game.Outcome{Over: true, Winner: game.Player(slices.Index(resultByWinner, r.Awarded))}
	}
	if r.Resigned != game.Nobody {
		return game.WonBy(r.Resigned.Opponent())
	}
	return r.Position.Outcome()
}

// Ended reports whether no more can be played: the game has a result, or was put away.
func (r Room) Ended() bool { return r.PutAway || r.Outcome().Over }

// Result is the outcome as a tournament has it, or empty.
func (r Room) Result() tournament.Result {
	if r.Awarded != "" || !r.Outcome().Over {
		return r.Awarded
	}
	return resultByWinner[r.Outcome().Winner]
}

var resultByWinner = []tournament.Result{
	game.Nobody: tournament.Drawn,
	game.First:  tournament.FirstWon,
	game.Second: tournament.SecondWon,
}

// award ends the game with a result, unless that is the one it has by itself.
func (r *Room) award(result tournament.Result) {
	r.Awarded = ""
	if r.Result() != result {
		r.Awarded = result
	}
}

// Record replays the moves.
func (r Room) Record() record.Record {
	history := record.New(r.Position.Game().Start())
	for _, move := range r.Moves {
		history, _ = history.Play(move)
	}
	return history
}

// play makes a move, unless it is one that the same seat already made at that ply.
func (r *Room) play(token, word string, ply int) error {
	player, err := r.SeatOf(token)
	if err != nil {
		return err
	}
	move, _ := r.Position.Game().ParseMove(word) // a word that is no move is refused below, after the other causes
	repeated := ply >= 0 && ply < len(r.Moves) && r.Moves[ply] == move && r.Holds(token, r.Record().At(ply).Turn())
	switch {
	case repeated:
		return nil
	case r.Outcome().Over:
		return ErrOver
	case r.PutAway:
		return ErrPutAway
	case ply != len(r.Moves):
		return ErrPly.With("ply", len(r.Moves))
	case player != r.Position.Turn():
		return ErrTurn
	}
	next, err := r.Position.Play(move)
	if err != nil {
		return ErrIllegal.With("cause", err)
	}
	r.Position = next
	r.Moves = append(slices.Clip(r.Moves), move) // other copies of the room share the old slice
	return nil
}

// CheckRematch says why no game can follow this one, or returns nil.
func (r Room) CheckRematch() error {
	if !r.Outcome().Over {
		return ErrNotOver
	}
	if r.Tournament != "" {
		return ErrNoRematch
	}
	return nil
}

// sameBesidesMoves compares all but the moves and their position.
func (r Room) sameBesidesMoves(other Room) bool {
	sameOutcome := r.Outcome() == other.Outcome()
	r.Moves, r.Position = nil, nil
	other.Moves, other.Position = nil, nil
	return sameOutcome && reflect.DeepEqual(r, other)
}

// OnWood reports whether the teacher's result is all there is of the game, as for one noted from a wooden board.
func (r Room) OnWood() bool {
	return r.Awarded != "" && len(r.Moves) == 0 && r.Desk == 0 && r.Tournament == ""
}

// Unplayed reports whether the room has no move and no result.
func (r Room) Unplayed() bool { return len(r.Moves) == 0 && !r.Outcome().Over }
