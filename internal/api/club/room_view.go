package club

import (
	"context"
	"reflect"
	"sync/atomic"

	"tabuleiro/internal/api"
	"tabuleiro/internal/classroom"
	"tabuleiro/internal/game"
	"tabuleiro/internal/play"
)

// RoomView is all that the page draws of a room, for one caller. The page adds no rule to it.
type RoomView struct {
	Room Room `json:"room"`
	// Me is the caller's side, or Nobody for one who only watches.
	Me game.Player `json:"me"`
	// View has the players' names and the ending, and legal moves only when the caller may move.
	View api.View `json:"view"`
	// Shared says that the caller holds both seats. Me is then the side to move.
	Shared bool `json:"shared"`
	// MayTake has the seats that the caller may sit in. At a desk, a player may give the other to a neighbour.
	MayTake []int `json:"mayTake"`
	// MayLeave says that no game has begun, so that there is none to resign.
	MayLeave  bool `json:"mayLeave"`
	MayResign bool `json:"mayResign"`
	// MayRematch says that another game can follow this one.
	MayRematch bool `json:"mayRematch"`
	// Review is the link to the review of a finished game, or empty.
	Review string `json:"review"`
}

func matchOf(r classroom.Room) api.Match {
	return api.Match{
		History:  r.Record(),
		Names:    []string{r.Seats[0].Nickname, r.Seats[1].Nickname},
		Outcome:  r.Outcome(),
		Resigned: r.Resigned,
		Awarded:  r.Awarded != "",
	}
}

// viewAt shows a room to the visitor, with so many of its moves on the board.
func (v visitor) viewAt(r classroom.Room, at int) RoomView {
	me, _ := r.SeatOf(v.Token) // whoever has no seat watches
	match := matchOf(r)
	match.Names = v.hall.PlayersOf(r)
	plays := me != game.Nobody && !r.Ended()
	view := RoomView{
		Room: roomOf(r), Me: me, View: v.MatchView(match, at, me), MayTake: []int{},
		Shared:     me != game.Nobody && r.Shared(),
		MayLeave:   plays && (len(r.Moves) == 0 || r.SitsAlone(me)),
		MayRematch: r.CheckRematch() == nil,
	}
	view.MayResign = plays && !view.MayLeave
	if r.PutAway {
		view.View.Board.Legal = []game.Move{}
	}
	for i, seat := range r.Seats {
		if !seat.Taken() && !r.PutAway && (me == game.Nobody || plays && r.OnDesk) {
			view.MayTake = append(view.MayTake, i+1)
		}
	}
	if r.Outcome().Over {
		view.Review = play.LinkTo("play", match.History) + "&review=1&room=" + r.ID
	}
	return view
}

// viewReply makes a reply of what the hall returned, at its latest position.
func (v visitor) viewReply(r classroom.Room, err error) (RoomView, error) {
	if err != nil {
		return RoomView{}, err
	}
	return v.viewAt(r, len(r.Moves)), nil
}

// ViewRequest asks for a room's latest position, or for the one At so many moves.
type ViewRequest struct {
	ID string `json:"id"`
	At *int   `json:"at,omitempty"`
}

func (v visitor) viewRoom(request ViewRequest) (RoomView, error) {
	room, err := v.hall.Get(request.ID)
	if err != nil || request.At == nil {
		return v.viewReply(room, err)
	}
	if *request.At < 0 || *request.At > len(room.Moves) {
		return RoomView{}, api.ErrField.With("field", "at")
	}
	return v.viewAt(room, *request.At), nil
}

// Joined is a new seat's token, and the room as that seat sees it.
type Joined struct {
	Token string   `json:"token"`
	View  RoomView `json:"view"`
	// Pass, in a tournament, has the pulse say where this seat's player goes next.
	Pass string `json:"pass"`
}

func (v visitor) joinAndView(request JoinRequest) (Joined, error) {
	seated, err := v.join(request)
	if err != nil {
		return Joined{}, err
	}
	v.Token = seated.Token
	room, err := v.hall.Get(request.ID)
	if err != nil {
		return Joined{}, err
	}
	joined := Joined{Token: seated.Token, View: v.viewAt(room, len(room.Moves))}
	if room.Holds(seated.Token, seated.Player) { // a desk may have had a new game since
		joined.Pass = v.hall.Pass(room, seated.Player)
	}
	return joined, nil
}

func (p player) moveAndView(request MoveRequest) (RoomView, error) {
	return p.viewReply(p.play(request))
}

func (p player) resignAndView(ByID) (RoomView, error) {
	return p.viewReply(p.hall.Resign(p.roomID, p.Token))
}

// RoomNews has a View if anything changed since the last one. Most greetings are answered with none, so a
// room where nothing happens costs little.
type RoomNews struct {
	View *RoomView `json:"view,omitempty"`
}

// watchView turns a room's changes into views, for the seat whose token the page last greeted with.
func (v visitor) watchView(request ByID) (api.Feed[RoomNews], error) {
	watcher, err := v.hall.Watch(request.ID)
	if err != nil {
		return api.Feed[RoomNews]{}, err
	}
	var token atomic.Pointer[string]
	greet := func(with string) {
		token.Store(&with)
		watcher.Greet(with)
	}
	var sent RoomView // only what the last view was made of
	next := func(ctx context.Context) (RoomNews, error) {
		room, err := nextChange(ctx, watcher)
		// Until the first greeting nobody knows whose view to send. And each view replaces the last, so only the newest
		// of the updates that wait is worth making.
		for err == nil && (token.Load() == nil || len(watcher.Updates()) > 0) {
			room, err = nextChange(ctx, watcher)
		}
		if err != nil {
			return RoomNews{}, err
		}
		v.Token = *token.Load()
		if me, _ := room.SeatOf(v.Token); me == sent.Me && reflect.DeepEqual(roomOf(room), sent.Room) {
			return RoomNews{}, nil
		}
		view := v.viewAt(room, len(room.Moves))
		sent = RoomView{Room: view.Room, Me: view.Me}
		return RoomNews{View: &view}, nil
	}
	return api.Feed[RoomNews]{Next: next, Greet: greet, Close: watcher.Close}, nil
}
