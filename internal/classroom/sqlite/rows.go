package sqlite

import (
	"database/sql"
	"strings"
	"time"

	"tabuleiro/internal/classroom"
	"tabuleiro/internal/game/record"
	"tabuleiro/internal/games"
)

const roomColumns = "id, game, moves, resigned, rematch, number, created, updated, salt, token1, nickname1, token2, nickname2"

func load(db *sql.DB) (stored classroom.Contents, err error) {
	err = db.QueryRow("SELECT count(*) FROM settings WHERE name = 'help_off' AND value").Scan(&stored.HelpOff)
	if err != nil {
		return stored, ErrDamaged.With("cause", err)
	}
	stored.Rooms, err = loadRooms(db)
	return stored, err
}

func loadRooms(db *sql.DB) (rooms []classroom.Room, err error) {
	rows, err := db.Query("SELECT " + roomColumns + " FROM rooms")
	if err != nil {
		return nil, ErrDamaged.With("cause", err)
	}
	defer rows.Close()
	for rows.Next() {
		r, err := scanRoom(rows)
		if err != nil {
			return nil, ErrDamaged.With("cause", err)
		}
		rooms = append(rooms, r)
	}
	return rooms, rows.Err()
}

// tokenColumn says who holds a seat: the token's hash, then a space and the holder's nickname if
// that is not the player's. Version 1 has no column for the second name.
func tokenColumn(s classroom.Seat) string {
	if s.RematchNickname == s.Nickname {
		return s.TokenHash
	}
	return s.TokenHash + " " + s.RematchNickname
}

func seatFrom(tokenColumn, nickname string) classroom.Seat {
	hash, holder, differs := strings.Cut(tokenColumn, " ")
	if !differs {
		holder = nickname
	}
	return classroom.Seat{Nickname: nickname, RematchNickname: holder, TokenHash: hash}
}

func scanRoom(rows *sql.Rows) (r classroom.Room, err error) {
	var name, moves string
	var created, updated int64
	first, second := &r.Seats[0], &r.Seats[1]
	if err := rows.Scan(&r.ID, &name, &moves, &r.Resigned, &r.Rematch, &r.Table, &created, &updated, &r.Salt,
		&first.TokenHash, &first.Nickname, &second.TokenHash, &second.Nickname); err != nil {
		return r, err
	}
	*first, *second = seatFrom(first.TokenHash, first.Nickname), seatFrom(second.TokenHash, second.Nickname)
	g, err := games.Parse(name)
	if err != nil {
		return r, err
	}
	history, err := record.Replay(g, strings.Fields(moves))
	if err != nil {
		return r, err
	}
	r.Moves, r.Position, r.Created, r.Updated = history.Moves(), history.Position(), time.UnixMilli(created), time.UnixMilli(updated)
	return r, nil
}
