package classroom

import (
	"database/sql"
	"errors"
	"fmt"
	"strings"
	"time"

	"tabuleiro/internal/game/record"
	"tabuleiro/internal/games"
)

// applicationID marks a database as ours: "Tabu".
const applicationID = 0x54616275

// migrations[n] leads from version n of the schema to the next. Released ones never change.
var migrations = []string{`
CREATE TABLE rooms (
	id        TEXT PRIMARY KEY,
	game      TEXT NOT NULL,
	moves     TEXT NOT NULL,    -- separated by spaces
	resigned  INTEGER NOT NULL, -- the player who did, or 0
	rematch   TEXT NOT NULL,
	number    INTEGER NOT NULL, -- of a teacher's table, or 0
	created   INTEGER NOT NULL, -- milliseconds since 1970
	updated   INTEGER NOT NULL,
	salt      TEXT NOT NULL,
	token1    TEXT NOT NULL,    -- SHA-256, or empty for a free seat
	nickname1 TEXT NOT NULL,
	token2    TEXT NOT NULL,
	nickname2 TEXT NOT NULL
) STRICT;
CREATE TABLE settings (name TEXT PRIMARY KEY, value INTEGER NOT NULL) STRICT;
`}

const roomColumns = "id, game, moves, resigned, rematch, number, created, updated, salt, token1, nickname1, token2, nickname2"

// inspect returns the version of a database that is sound and ours, or new.
func inspect(db *sql.DB) (version int, err error) {
	var id, tables int
	var health string
	err = db.QueryRow(`SELECT (SELECT * FROM pragma_application_id), (SELECT * FROM pragma_user_version),
		(SELECT count(*) FROM sqlite_schema), (SELECT * FROM pragma_quick_check LIMIT 1)`).Scan(&id, &version, &tables, &health)
	switch {
	case err != nil:
		return 0, ErrDamaged.With("cause", err)
	case version > len(migrations):
		return 0, ErrNewer.With("version", version, "known", len(migrations))
	case health != "ok":
		return 0, ErrDamaged.With("cause", errors.New(health))
	case version < 0 || id != applicationID && (tables > 0 || version > 0):
		return 0, ErrForeign
	}
	return version, nil
}

func migrate(db *sql.DB, version int) error {
	for ; version < len(migrations); version++ {
		err := inTransaction(db, func(tx *sql.Tx) error {
			_, err := tx.Exec(fmt.Sprintf("%s PRAGMA application_id = %d; PRAGMA user_version = %d", migrations[version], applicationID, version+1))
			return err
		})
		if err != nil {
			return err
		}
	}
	return nil
}

func inTransaction(db *sql.DB, work func(*sql.Tx) error) error {
	tx, err := db.Begin()
	if err != nil {
		return err
	}
	if err := work(tx); err != nil {
		_ = tx.Rollback()
		return err
	}
	return tx.Commit()
}

func loadRooms(db *sql.DB) (rooms []Room, err error) {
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
func tokenColumn(s Seat) string {
	if s.RematchNickname == s.Nickname {
		return s.tokenHash
	}
	return s.tokenHash + " " + s.RematchNickname
}

func seatFrom(tokenColumn, nickname string) Seat {
	hash, holder, differs := strings.Cut(tokenColumn, " ")
	if !differs {
		holder = nickname
	}
	return Seat{Nickname: nickname, RematchNickname: holder, tokenHash: hash}
}

func scanRoom(rows *sql.Rows) (r Room, err error) {
	var name, moves string
	var created, updated int64
	first, second := &r.Seats[0], &r.Seats[1]
	if err := rows.Scan(&r.ID, &name, &moves, &r.Resigned, &r.Rematch, &r.Table, &created, &updated, &r.salt,
		&first.tokenHash, &first.Nickname, &second.tokenHash, &second.Nickname); err != nil {
		return r, err
	}
	*first, *second = seatFrom(first.tokenHash, first.Nickname), seatFrom(second.tokenHash, second.Nickname)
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
