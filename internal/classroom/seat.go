package classroom

import (
	"cmp"
	"crypto/hmac"
	"crypto/rand"
	"crypto/sha256"
	"encoding/hex"
	"slices"
	"strings"

	"github.com/rivo/uniseg"

	"tabuleiro/internal/base/fault"
	"tabuleiro/internal/game"
)

// The longest names, in characters as people count them.
const (
	LongestNickname = 24
	LongestName     = 60
)

// cleanName reports whether a name fits on one line, and in some characters.
func cleanName(name string, longest int) (string, bool) {
	const bytesOfAnEmoji = 40
	name = strings.TrimSpace(name)
	return name, len(name) <= longest*bytesOfAnEmoji && uniseg.GraphemeClusterCount(name) <= longest && fault.Escape(name) == name
}

// Seat is one side of a room.
type Seat struct {
	// Nickname is the player's, and Pupil their ID if they signed in. Once the game is over, they can only be removed.
	Nickname, Pupil string
	// The Rematch pair is who the seat takes into a rematch. It differs only when somebody else
	// took the seat after the game was over.
	RematchNickname, RematchPupil string
	// Connected says that a page of this seat's is watching. It is not stored.
	Connected bool
	// TokenHash is the SHA-256 of its holder's token, or empty for a free seat.
	TokenHash string `json:"-"`
}

func seatFor(nickname, pupil string) Seat {
	return Seat{Nickname: nickname, Pupil: pupil, RematchNickname: nickname, RematchPupil: pupil}
}

// Taken reports whether somebody holds the seat's token.
func (s Seat) Taken() bool { return s.TokenHash != "" }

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
	// Card, if there is one, gives the seat its pupil's name, and gives that pupil their own seat on any device.
	Card string
}

func (r *Room) seat(v Visitor, club *Club) (token string, player game.Player, err error) {
	var who Pupil
	var fits bool
	if v.Card != "" {
		if who, err = club.SignIn(v.Card); err != nil {
			return "", 0, err
		}
	} else if who.Name, fits = cleanName(v.Nickname, LongestNickname); !fits {
		return "", 0, ErrNickname.With("most", LongestNickname)
	}
	token = rand.Text()
	if key := cmp.Or(who.Card, v.Key); key != "" {
		mac := hmac.New(sha256.New, []byte(r.Salt))
		mac.Write([]byte(key))
		token = hex.EncodeToString(mac.Sum(nil))
		if player, err := r.SeatOf(token); err == nil {
			return token, player, nil
		}
	}
	at := slices.IndexFunc(r.Seats[:], func(s Seat) bool { return who.ID != "" && s.RematchPupil == who.ID })
	for i := 0; i < len(r.Seats) && at < 0; i++ {
		if !r.Seats[i].Taken() && (v.Player == game.Nobody || v.Player.Index() == i) {
			at = i
		}
	}
	if at < 0 {
		return "", 0, ErrFull
	}
	seat := &r.Seats[at]
	// A tournament names its players. Elsewhere, whoever asks for one freed seat and gives no name is its player on another device.
	if seat.TokenHash = hashOf(token); r.Tournament == "" && (who.Name != "" || v.Player == game.Nobody) {
		seat.RematchNickname, seat.RematchPupil = who.Name, who.ID
	}
	if !r.Outcome().Over {
		seat.Nickname, seat.Pupil = seat.RematchNickname, seat.RematchPupil
	}
	return token, game.Alternating(at), nil
}

// unname takes away each name of the seats that passes a test.
func (r *Room) unname(wanted func(nickname, pupil string) bool) {
	for i := range r.Seats {
		s := &r.Seats[i]
		if wanted(s.Nickname, s.Pupil) {
			s.Nickname, s.Pupil = "", ""
		}
		if wanted(s.RematchNickname, s.RematchPupil) {
			s.RematchNickname, s.RematchPupil = "", ""
		}
	}
}
