package classroom

import (
	"cmp"
	"crypto/hmac"
	"crypto/rand"
	"crypto/sha256"
	"encoding/hex"

	"tabuleiro/internal/game"
)

// Seat is one side of a room.
type Seat struct {
	// Nickname is the player's, and Pupil their ID if they signed in. Once the game is over, these can only be
	// removed.
	Nickname, Pupil string
	// These two are who holds the seat, and so plays a rematch. They differ from the two above only when somebody
	// else took the seat after the game was over.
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

// identify returns the pupil whose card a visitor has, or else a guest: a Pupil with only a name.
func (v Visitor) identify(club *Club) (Pupil, error) {
	if v.Card != "" {
		return club.SignIn(v.Card)
	}
	nickname, fits := cleanName(v.Nickname, LongestNickname)
	if !fits {
		return Pupil{}, ErrNickname.With("most", LongestNickname)
	}
	return Pupil{Name: nickname}, nil
}

// tokenFor is always the same for one key in one room. With no key it is a new one.
func (r *Room) tokenFor(key string) string {
	if key == "" {
		return rand.Text()
	}
	mac := hmac.New(sha256.New, []byte(r.Salt))
	mac.Write([]byte(key))
	return hex.EncodeToString(mac.Sum(nil))
}

// sideFor is a pupil's own seat, even if another of their devices holds it, or else the first free seat that is
// wanted. It is Nobody if there is none.
func (r *Room) sideFor(who Pupil, wanted game.Player) game.Player {
	for i, seat := range r.Seats {
		if who.ID != "" && seat.RematchPupil == who.ID {
			return game.Alternating(i)
		}
	}
	for i, seat := range r.Seats {
		if !seat.Taken() && (wanted == game.Nobody || wanted.Index() == i) {
			return game.Alternating(i)
		}
	}
	return game.Nobody
}

// seat gives a visitor a seat, or the one that they have already.
func (r *Room) seat(v Visitor, club *Club) (token string, player game.Player, err error) {
	who, err := v.identify(club)
	if err != nil {
		return "", game.Nobody, err
	}
	token = r.tokenFor(cmp.Or(who.Card, v.Key))
	if held, err := r.SeatOf(token); err == nil {
		return token, held, nil
	}
	player = r.sideFor(who, v.Player)
	if player == game.Nobody {
		return "", game.Nobody, ErrFull
	}
	seat := &r.Seats[player.Index()]
	seat.TokenHash = hashOf(token)
	// A tournament names its players. Elsewhere, whoever asks for a certain seat and gives no name is taken for
	// its player, on another device.
	keepsItsName := r.Tournament != "" || who.Name == "" && v.Player != game.Nobody
	if !keepsItsName {
		seat.RematchNickname, seat.RematchPupil = who.Name, who.ID
	}
	if !r.Outcome().Over {
		seat.Nickname, seat.Pupil = seat.RematchNickname, seat.RematchPupil
	}
	return token, player, nil
}

// removeNickname takes a guest's nickname off the seats. A pupil of that name keeps it.
func (r *Room) removeNickname(nickname string) {
	for i := range r.Seats {
		seat := &r.Seats[i]
		if seat.Nickname == nickname && seat.Pupil == "" {
			seat.Nickname = ""
		}
		if seat.RematchNickname == nickname && seat.RematchPupil == "" {
			seat.RematchNickname = ""
		}
	}
}
