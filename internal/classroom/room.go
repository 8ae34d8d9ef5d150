// Package classroom is games between devices: who sits where and who watches. Every change is in a
// Store before anyone hears of it.
package classroom

import (
	"crypto/hmac"
	"crypto/rand"
	"crypto/sha256"
	"encoding/hex"
	"slices"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"tabuleiro/internal/base/fault"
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
	ErrNotOver    fault.Code = "room.not_over"
	ErrTurn       fault.Code = "room.not_your_turn"
	ErrIllegal    fault.Code = "room.illegal_move"
	ErrNickname   fault.Code = "room.bad_nickname"
	ErrTooMany    fault.Code = "room.too_many"
	ErrTooWatched fault.Code = "room.too_many_watchers"
)

// LongestNickname is in characters.
const LongestNickname = 24

// Seat is one side of a room.
type Seat struct {
	// Nickname is the player's. Once the game is over, it can only be removed.
	Nickname string
	// RematchNickname is the name that the seat takes into a rematch. It differs from Nickname
	// only when somebody else took the seat after the game was over.
	RematchNickname string
	// Connected says that a page of this seat's is watching. It is not stored.
	Connected bool
	// TokenHash is the SHA-256 of its holder's token, or empty for a free seat.
	TokenHash string `json:"-"`
}

// Taken reports whether somebody holds the seat's token.
func (s Seat) Taken() bool { return s.TokenHash != "" }

// Room is one game at one moment. It is a value: changes go through a Hall.
type Room struct {
	// ID is also the short code that people type.
	ID    string
	Seats [2]Seat
	Moves []game.Move
	// Position is the one after the moves.
	Position game.Position
	Resigned game.Player
	// Rematch is the room that followed this one, if any.
	Rematch string
	// Table numbers a room that the teacher opened; it is 0 for any other.
	Table   int
	Created time.Time
	// Updated is the game's date: that of its last move or its resignation. Until there is one,
	// it is when the seats last changed.
	Updated time.Time
	// Salt makes the token of a visitor's key differ from room to room.
	Salt string `json:"-"`
}

// Outcome is the game's, or that of a resignation.
func (r Room) Outcome() game.Outcome {
	if r.Resigned != game.Nobody {
		return game.WonBy(r.Resigned.Opponent())
	}
	return r.Position.Outcome()
}

// Record replays the moves.
func (r Room) Record() record.Record {
	history := record.New(r.Position.Game().Start())
	for _, move := range r.Moves {
		history, _ = history.Play(move)
	}
	return history
}

// SeatOf returns the player who holds a token.
func (r Room) SeatOf(token string) (game.Player, error) {
	hash := hashOf(token)
	for i, seat := range r.Seats {
		if hmac.Equal([]byte(seat.TokenHash), []byte(hash)) {
			return game.Alternating(i), nil
		}
	}
	return game.Nobody, ErrToken
}

func hashOf(token string) string {
	sum := sha256.Sum256([]byte(token))
	return hex.EncodeToString(sum[:])
}

// Visitor is somebody who asks for a seat.
type Visitor struct {
	// Player is the seat wanted, or Nobody for the first that is free.
	Player   game.Player
	Nickname string
	// Key is a secret of the visitor's. Asking again with it gives the same seat and token,
	// so an answer lost on the way costs nothing.
	Key string
}

func (r *Room) seat(v Visitor) (token string, player game.Player, err error) {
	nickname := strings.TrimSpace(v.Nickname)
	unprintable := func(c rune) bool { return !unicode.IsGraphic(c) && c != '\u200d' } // the joiner of emoji
	if utf8.RuneCountInString(nickname) > LongestNickname || strings.ContainsFunc(nickname, unprintable) {
		return "", 0, ErrNickname.With("most", LongestNickname)
	}
	token = rand.Text()
	if v.Key != "" {
		mac := hmac.New(sha256.New, []byte(r.Salt))
		mac.Write([]byte(v.Key))
		token = hex.EncodeToString(mac.Sum(nil))
		if player, err := r.SeatOf(token); err == nil {
			return token, player, nil
		}
	}
	for i := range r.Seats {
		seat, player := &r.Seats[i], game.Alternating(i)
		if seat.Taken() || v.Player != game.Nobody && v.Player != player {
			continue
		}
		seat.TokenHash = hashOf(token)
		// Whoever asks for one freed seat in particular, and gives no name, is its player on another device.
		if nickname != "" || v.Player == game.Nobody {
			seat.RematchNickname = nickname
		}
		if !r.Outcome().Over {
			seat.Nickname = seat.RematchNickname
		}
		return token, player, nil
	}
	return "", 0, ErrFull
}

// play makes a move, unless it is one that the same seat already made at that ply.
func (r *Room) play(token, word string, ply int) error {
	player, err := r.SeatOf(token)
	if err != nil {
		return err
	}
	move, _ := r.Position.Game().ParseMove(word)
	switch {
	case ply >= 0 && ply < len(r.Moves) && r.Moves[ply] == move && r.Record().At(ply).Turn() == player:
		return nil
	case r.Outcome().Over:
		return ErrOver
	case ply != len(r.Moves):
		return ErrPly.With("ply", len(r.Moves))
	case player != r.Position.Turn():
		return ErrTurn
	}
	next, err := r.Position.Play(move)
	if err != nil {
		return ErrIllegal.With("cause", err)
	}
	r.Position, r.Moves = next, append(slices.Clip(r.Moves), move)
	return nil
}

func (r *Room) resign(token string) error {
	player, err := r.SeatOf(token)
	switch {
	case err != nil || r.Resigned == player:
		return err
	case r.Outcome().Over:
		return ErrOver
	}
	r.Resigned = player
	return nil
}

func (r Room) sameAs(other Room) bool {
	return r.sameGameAs(other) && r.Seats == other.Seats && r.Rematch == other.Rematch
}

func (r Room) sameGameAs(other Room) bool {
	return len(r.Moves) == len(other.Moves) && r.Resigned == other.Resigned
}

func (r Room) unplayed() bool { return len(r.Moves) == 0 && r.Resigned == game.Nobody }
