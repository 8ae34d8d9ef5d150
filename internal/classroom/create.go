package classroom

import (
	"crypto/rand"
	"fmt"
	"time"

	"tabuleiro/internal/game"
)

// Codes have no vowels, so they spell no words, and no characters that look alike.
const (
	codeLetters = "BCDFGHJKMNPQRTVWX346789"
	codeLength  = 5
)

// Create opens a room with its creator in a seat. Asking again with the same key and game gives
// the same room and token.
func (h *Hall) Create(g game.Game, v Visitor) (r Room, token string, err error) {
	r = newRoom(g, saltFor(v.Key, g, 0))
	token, _, err = r.seat(v)
	if err != nil {
		return Room{}, "", err
	}
	r, err = h.add(r)
	return r, token, err
}

func newRoom(g game.Game, salt string) Room {
	now := time.Now()
	return Room{Position: g.Start(), Created: now, Updated: now, Salt: salt}
}

// saltFor gives a request that has a key the same salt every time, by which its room is found
// again, even after a restart. Table counts the tables of one request from 1, and is 0 for a room.
func saltFor(key string, g game.Game, table int) string {
	if key == "" {
		return rand.Text()
	}
	return hashOf(fmt.Sprintln(g.Name(), table, key))
}

// add gives a new room its code, and stores it. If a room has that salt already, it returns that one.
func (h *Hall) add(r Room) (Room, error) {
	l := &live{Room: r}
	l.Lock()
	defer l.Unlock()
	for {
		earlier, err := h.register(l)
		if err != nil {
			return Room{}, err
		}
		if earlier == nil {
			break
		}
		// The lock waits for the earlier room to be on disk. If it is gone by then, this one takes its place.
		earlier.Lock()
		room, gone := earlier.Room, earlier.gone
		earlier.Unlock()
		if !gone {
			return room, nil
		}
	}
	if err := h.store.Save(l.Room); err != nil {
		h.forget(l)
		return Room{}, err
	}
	return l.Room, nil
}

// register lists a room under a new code, unless an earlier one has its salt.
func (h *Hall) register(l *live) (earlier *live, err error) {
	h.lock.Lock()
	defer h.lock.Unlock()
	if earlier := h.bySalt[l.Salt]; earlier != nil {
		return earlier, nil
	}
	if len(h.rooms) >= MostRooms {
		return nil, ErrTooMany.With("most", MostRooms)
	}
	for l.ID == "" || h.rooms[l.ID] != nil {
		l.ID = newCode()
	}
	h.rooms[l.ID], h.bySalt[l.Salt] = l, l
	return nil, nil
}

func newCode() string {
	code := make([]byte, codeLength)
	_, _ = rand.Read(code)
	for i := range code {
		code[i] = codeLetters[int(code[i])%len(codeLetters)]
	}
	return string(code)
}
