package sqlite

import (
	"database/sql"
	"fmt"
	"strings"
	"time"

	"tabuleiro/internal/classroom"
	"tabuleiro/internal/game"
	"tabuleiro/internal/game/record"
	"tabuleiro/internal/games"
)

// roomColumns are in the order of row.fields.
var roomColumns = strings.Fields(`
	id game created salt meeting moves updated finished
	resigned awarded rematch number on_desk put_away tournament reviewed
	token1 nickname1 pupil1 holder1 holder_pupil1
	token2 nickname2 pupil2 holder2 holder_pupil2`)

// row is a room, and its columns that are not fields of one.
type row struct {
	classroom.Room
	game, moves      string
	created, updated int64
	finished         bool
}

func (r *row) fields() []any {
	fields := []any{
		&r.ID, &r.game, &r.created, &r.Salt, &r.Meeting, &r.moves, &r.updated, &r.finished,
		&r.Resigned, &r.Awarded, &r.Rematch, &r.Desk, &r.OnDesk, &r.PutAway, &r.Tournament, &r.Reviewed,
	}
	for i := range r.Seats {
		s := &r.Seats[i]
		fields = append(fields, &s.TokenHash, &s.Nickname, &s.Pupil, &s.Holder.Nickname, &s.Holder.Pupil)
	}
	return fields
}

// saveRoom updates a row in place, since the order of the rows is that in which rooms were opened.
var saveRoom = fmt.Sprintf(
	"INSERT INTO rooms (%[1]s) VALUES (?%[2]s) ON CONFLICT (id) DO UPDATE SET (%[1]s) = (excluded.%[3]s)",
	strings.Join(roomColumns, ", "),
	strings.Repeat(", ?", len(roomColumns)-1),
	strings.Join(roomColumns, ", excluded."),
)

const saveMoves = "UPDATE rooms SET moves = ?, updated = ? WHERE id = ?"

func saving(r classroom.Room) statement {
	saved := row{
		Room:     r,
		game:     r.Position.Game().Name(),
		moves:    game.Join(r.Moves, " "),
		created:  r.Created.UnixMilli(),
		updated:  r.Updated.UnixMilli(),
		finished: r.Outcome().Over,
	}
	return statement{saveRoom, saved.fields()}
}

// replay gives a room the moves and the position of a stored game.
func replay(r *classroom.Room, name, moves string) error {
	g, err := games.Parse(name)
	if err != nil {
		return err
	}
	history, err := record.Replay(g, strings.Fields(moves))
	if err != nil {
		return err
	}
	r.Moves, r.Position = history.Moves(), history.Position()
	return nil
}

const (
	ofPupils = `(pupil1 IN (SELECT value FROM json_each(?)) OR holder_pupil1 IN (SELECT value FROM json_each(?))
		OR pupil2 IN (SELECT value FROM json_each(?)) OR holder_pupil2 IN (SELECT value FROM json_each(?)))`
	ofGuests = `(nickname1 != '' AND pupil1 = '' OR holder1 != '' AND holder_pupil1 = ''
		OR nickname2 != '' AND pupil2 = '' OR holder2 != '' AND holder_pupil2 = '')`
)

// where words each condition as the schema's partial indexes do, or SQLite would not use them.
func where(q classroom.Query) (text string, arguments []any) {
	text = " FROM rooms WHERE TRUE"
	if q.Unfinished || q.Unplayed {
		text = " FROM rooms INDEXED BY rooms_in_play WHERE NOT finished"
	}
	if q.OnDesk {
		text = " FROM rooms INDEXED BY rooms_on_desks WHERE on_desk"
	}
	for _, c := range []struct {
		applies   bool
		condition string
		value     any
	}{
		{q.ID != "", "id = ?", q.ID},
		{q.Salt != "", "salt = ?", q.Salt},
		{q.Rematch != "", "rematch != '' AND rematch = ?", q.Rematch},
		{q.Meeting != 0, "meeting = ?", q.Meeting},
		{q.Desk != 0, "number = ?", max(q.Desk, 0)},
		{q.Tournament != "", "tournament = ?", q.Tournament},
		{q.Pupils != nil, ofPupils, jsonOf(q.Pupils)},
		{q.Guests, ofGuests, nil},
		{q.Unfinished, "NOT finished", nil},
		{q.Played, "(finished OR moves != '')", nil},
		{q.Nickname != "", "? IN (nickname1, nickname2, holder1, holder2)", q.Nickname},
		{q.Unplayed, "moves = ''", nil},
		{q.Unreviewed, "finished AND NOT reviewed AND pupil1 || pupil2 != '' AND reviewed = 0", nil},
		{!q.From.IsZero(), "updated >= ?", q.From.UnixMilli()},
		{!q.Before.IsZero(), "updated < ?", q.Before.UnixMilli()},
	} {
		if c.applies {
			text += " AND " + c.condition
			for range strings.Count(c.condition, "?") {
				arguments = append(arguments, c.value)
			}
		}
	}
	return text, arguments
}

func (s *store) EachRoom(q classroom.Query, visit func(classroom.Room) error) error {
	text, arguments := where(q)
	text += " ORDER BY rowid"
	if q.Latest > 0 {
		text += " DESC LIMIT ?"
		arguments = append(arguments, q.Latest)
	}
	return eachRow(s.reader, "SELECT "+strings.Join(roomColumns, ", ")+text, arguments, func(rows *sql.Rows) error {
		var r row
		if err := rows.Scan(r.fields()...); err != nil {
			return ErrDamaged.With("cause", err)
		}
		if err := replay(&r.Room, r.game, r.moves); err != nil {
			return ErrDamaged.With("cause", err)
		}
		r.Created, r.Updated = time.UnixMilli(r.created), time.UnixMilli(r.updated)
		return visit(r.Room)
	})
}

func (s *store) CountRooms(q classroom.Query) (count int, err error) {
	text, arguments := where(q)
	err = s.reader.QueryRow("SELECT count(*)"+text, arguments...).Scan(&count)
	return count, err
}
