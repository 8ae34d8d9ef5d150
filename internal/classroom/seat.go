package classroom

import (
	"cmp"
	"crypto/hmac"
	"crypto/rand"
	"crypto/sha256"
	"encoding/hex"
	"slices"

	"tabuleiro/internal/game"
)

// Who is a pupil, by their ID, or else a guest with only a nickname.
type Who struct {
	Pupil    string `json:"pupil"`
	Nickname string `json:"nickname"`
}

// Seat is one side of a room.
type Seat struct {
	// Who is the player. Once the game has ended, only the teacher changes that.
	Who
	// Holder has the seat, and so plays a rematch. That is the player, unless somebody else took the seat after the
	// game was over.
	Holder Who
	// Connected says that a page of this seat's is watching. It is not stored.
	Connected bool
	// TokenHash is the SHA-256 of its holder's token, or empty for a free seat.
	TokenHash string `json:"-"`
}

// name says whose seat it is.
func (s *Seat) name(who Who) { s.Who, s.Holder = who, who }

// Taken reports whether somebody holds the seat's token.
func (s Seat) Taken() bool { return s.TokenHash != "" }

func (s Seat) isEmpty() bool { return !s.Taken() && s.Nickname == "" }

// Holds reports whether a token is that of a side. Two who share a tablet have one token for both.
func (r Room) Holds(token string, side game.Player) bool {
	return side != game.Nobody && hmac.Equal([]byte(r.Seats[side.Index()].TokenHash), []byte(hashOf(token)))
}

// Shared reports whether both players are at one tablet.
func (r Room) Shared() bool {
	return r.Seats[0].Taken() && r.Seats[0].TokenHash == r.Seats[1].TokenHash
}

// SeatOf returns the player who holds a token. Of two who share it, that is the one to move.
func (r Room) SeatOf(token string) (game.Player, error) {
	for _, side := range [...]game.Player{r.Position.Turn(), game.First, game.Second} {
		if r.Holds(token, side) {
			return side, nil
		}
	}
	return game.Nobody, ErrToken
}

// SitsAlone reports whether a side's opponent has yet to sit down.
func (r Room) SitsAlone(side game.Player) bool {
	if r.Ended() || r.Seats[side.Opponent().Index()].Taken() {
		return false
	}
	history := r.Record()
	for ply := range r.Moves {
		if history.At(ply).Turn() != side {
			return false
		}
	}
	return true
}

// free takes a seat from its device. Before the first move, its player is no part of the game either.
func (r *Room) free(side game.Player) {
	seat := &r.Seats[side.Index()]
	seat.TokenHash = ""
	if r.Unplayed() && r.Tournament == "" {
		seat.name(Who{})
	}
}

func (r *Room) freeBoth() {
	r.free(game.First)
	r.free(game.Second)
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
	// Pupil is the ID of one whose name was tapped at a desk. It names the seat, and gives nothing else of theirs.
	Pupil string
	// Beside is the token of the other seat, if its player shares their tablet.
	Beside string
}

// identify returns the pupil whose name a visitor tapped or whose card they have, or else a guest: a Pupil with only
// a name.
func (v Visitor) identify(club *Club) (*Pupil, error) {
	if v.Pupil != "" {
		_, pupil, err := club.Pupil(v.Pupil)
		if err != nil {
			return nil, err
		}
		return &Pupil{ID: pupil.ID, Name: pupil.Name}, nil
	}
	if v.Card != "" {
		_, pupil, err := club.SignIn(v.Card)
		return pupil, err
	}
	nickname, fits := cleanName(v.Nickname, LongestNickname)
	if !fits {
		return nil, ErrNickname.With("most", LongestNickname)
	}
	return &Pupil{Name: nickname}, nil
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

// sideFor is a pupil's own seat, or else the first free seat that is wanted. Only a card takes a seat from another
// device. It is Nobody if there is none.
func (r *Room) sideFor(who *Pupil, wanted game.Player) game.Player {
	for i, seat := range r.Seats {
		if who.ID == "" || seat.Holder.Pupil != who.ID {
			continue
		}
		if seat.Taken() && who.Card == "" {
			return game.Nobody
		}
		return game.Alternating(i)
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
	token = cmp.Or(v.Beside, r.tokenFor(cmp.Or(who.Card, v.Key)))
	held, err := r.SeatOf(token)
	switch {
	case v.Beside != "" && err != nil:
		return "", game.Nobody, err
	case r.Holds(token, v.Player):
		return token, v.Player, nil
	case v.Beside == "" && err == nil:
		return token, held, nil
	case r.PutAway:
		return "", game.Nobody, ErrPutAway
	}
	player = r.sideFor(who, v.Player)
	if player == game.Nobody {
		return "", game.Nobody, ErrFull
	}
	seat := &r.Seats[player.Index()]
	seat.TokenHash = hashOf(token)
	// A tournament names its players. Elsewhere a seat is whose its visitor says, and so never a pupil's by default.
	// Only a guest's nickname stays, for whoever asks for that very seat and gives none.
	keepsItsName := r.Tournament != "" || who.Name == "" && v.Player != game.Nobody && seat.Holder.Pupil == ""
	if !keepsItsName {
		seat.Holder = Who{who.ID, who.Name}
	}
	if !r.Outcome().Over {
		seat.Who = seat.Holder
	}
	return token, player, nil
}

// guests lists those of the players and the holders who are no pupils.
func (r *Room) guests() []*Who {
	everybody := []*Who{&r.Seats[0].Who, &r.Seats[0].Holder, &r.Seats[1].Who, &r.Seats[1].Holder}
	return slices.DeleteFunc(everybody, func(who *Who) bool { return who.Pupil != "" })
}

// removeNickname takes a query's nickname off the seats of the rooms that it finds. A pupil of that name keeps it.
func (t *transaction) removeNickname(q Query) error {
	return t.editEach(q, func(r *Room) {
		for _, guest := range r.guests() {
			if guest.Nickname == q.Nickname {
				guest.Nickname = ""
			}
		}
	})
}

// SideOf is the one that a pupil played, or Nobody.
func (r Room) SideOf(pupil string) game.Player {
	for i, seat := range r.Seats {
		if seat.Pupil == pupil {
			return game.Alternating(i)
		}
	}
	return game.Nobody
}
