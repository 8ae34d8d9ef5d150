package sqlite

import (
	"crypto/rand"
	"database/sql"
	"errors"
	"fmt"

	"tabuleiro/internal/classroom"
)

// applicationID marks a database as ours: "Tabu".
const applicationID = 0x54616275

// migrations[n] leads from version n of the schema to the next. Released ones never change.
var migrations = []migration{{statements: `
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
`}, {statements: `
ALTER TABLE rooms ADD awarded      TEXT NOT NULL DEFAULT ''; -- 1, 2 or draw, if the teacher gave the result
ALTER TABLE rooms ADD finished     INTEGER NOT NULL DEFAULT 0;
ALTER TABLE rooms ADD reviewed     INTEGER NOT NULL DEFAULT 0;
ALTER TABLE rooms ADD meeting      INTEGER NOT NULL DEFAULT 1;
ALTER TABLE rooms ADD class        TEXT NOT NULL DEFAULT '';
ALTER TABLE rooms ADD tournament   TEXT NOT NULL DEFAULT '';
ALTER TABLE rooms ADD pupil1       TEXT NOT NULL DEFAULT '';
ALTER TABLE rooms ADD pupil2       TEXT NOT NULL DEFAULT '';
ALTER TABLE rooms ADD holder1      TEXT NOT NULL DEFAULT ''; -- the name and the pupil that a seat takes into a rematch
ALTER TABLE rooms ADD holder2      TEXT NOT NULL DEFAULT '';
ALTER TABLE rooms ADD holder_pupil1 TEXT NOT NULL DEFAULT '';
ALTER TABLE rooms ADD holder_pupil2 TEXT NOT NULL DEFAULT '';
UPDATE rooms SET holder1 = nickname1, holder2 = nickname2;
UPDATE rooms SET rematch = '' WHERE rematch NOT IN (SELECT id FROM rooms);
CREATE INDEX rooms_by_table   ON rooms (meeting, number);
CREATE INDEX rooms_by_salt    ON rooms (salt);
CREATE INDEX rooms_in_play    ON rooms (meeting) WHERE NOT finished;
CREATE INDEX rooms_by_rematch ON rooms (rematch) WHERE rematch != '';
CREATE INDEX rooms_by_pupil1  ON rooms (pupil1);
CREATE INDEX rooms_by_pupil2  ON rooms (pupil2);
CREATE INDEX rooms_by_holder1 ON rooms (holder_pupil1);
CREATE INDEX rooms_by_holder2 ON rooms (holder_pupil2);
CREATE INDEX rooms_to_review  ON rooms (reviewed) WHERE finished AND NOT reviewed AND pupil1 || pupil2 != '';
-- Each body is the JSON of a type of package classroom.
CREATE TABLE club        (id INTEGER PRIMARY KEY CHECK (id = 1), body TEXT NOT NULL) STRICT;
CREATE TABLE tournaments (id TEXT PRIMARY KEY, body TEXT NOT NULL) STRICT;
CREATE TABLE diaries     (pupil TEXT PRIMARY KEY, body TEXT NOT NULL) STRICT;
CREATE TABLE work        (pupil TEXT, key TEXT, day TEXT NOT NULL, body TEXT NOT NULL, PRIMARY KEY (pupil, key)) STRICT;
`, then: startClub}, {statements: `
ALTER TABLE rooms DROP class; -- a game belongs to its players
ALTER TABLE rooms ADD on_desk  INTEGER NOT NULL DEFAULT 0;
ALTER TABLE rooms ADD put_away INTEGER NOT NULL DEFAULT 0;
UPDATE rooms SET on_desk = 1 WHERE rowid IN (
	SELECT max(rowid) FROM rooms WHERE number > 0 AND meeting = (SELECT body ->> '$.meeting.number' FROM club)
	GROUP BY number
);
CREATE UNIQUE INDEX rooms_on_desks ON rooms (number) WHERE on_desk;
CREATE INDEX work_by_key  ON work (key);
CREATE INDEX work_to_mark ON work (day) WHERE body ->> 'kind' = 'homework' AND body ->> 'marks' IS NULL;
`, then: prepareForGroups}}

// migration is some statements, and then any work that needs the rules of the games.
type migration struct {
	statements string
	then       func(*sql.Tx) error
}

// startClub makes the rooms of version 1 the first meeting of a club.
func startClub(tx *sql.Tx) error {
	club := classroom.NewClub()
	var finished []string
	const allRooms = "SELECT id, game, moves, resigned, number FROM rooms ORDER BY created"
	err := eachRow(tx, allRooms, nil, func(rows *sql.Rows) error {
		var r classroom.Room
		var name, moves string
		if err := rows.Scan(&r.ID, &name, &moves, &r.Resigned, &r.Desk); err != nil {
			return err
		}
		if err := replay(&r, name, moves); err != nil {
			return err
		}
		if r.Outcome().Over {
			finished = append(finished, r.ID)
		}
		if r.Desk > 0 {
			club.Meeting.Game = name
			club.Meeting.Tables = min(max(club.Meeting.Tables, r.Desk), classroom.MostTables)
		}
		return nil
	})
	if err != nil {
		return err
	}
	err = tx.QueryRow("SELECT count(*) FROM settings WHERE name = 'help_off' AND value").Scan(&club.HelpOff)
	if err != nil {
		return err
	}
	return run(tx, nil, []statement{
		{"UPDATE rooms SET finished = 1 WHERE id IN (SELECT value FROM json_each(?))", []any{jsonOf(finished)}},
		{"INSERT INTO club VALUES (1, ?)", []any{jsonOf(club)}},
		{"DROP TABLE settings", nil},
	})
}

// prepareForGroups gives codes to the desks that version 2 did not have, a pass to each player, and to each table the
// desk of its own number. A finished tournament keeps its places.
func prepareForGroups(tx *sql.Tx) error {
	club, err := readClub(tx)
	if err != nil {
		return err
	}
	club.AddDesks()
	updates := []statement{{"UPDATE club SET body = ?", []any{jsonOf(club)}}}
	for _, e := range club.Events {
		e.KeepPlaces()
		for i := range e.Players {
			e.Players[i].Pass = rand.Text()
		}
		for _, round := range e.Rounds {
			for i := range round.Tables {
				round.Tables[i].Desk = i + 1
			}
		}
		updates = append(updates, statement{"UPDATE tournaments SET body = ? WHERE id = ?", []any{jsonOf(e), e.ID}})
	}
	return run(tx, nil, updates)
}

// inspect returns the version of a database that is ours, or new. It reads all of one that is about
// to be migrated. Doing so at each start would take longer with every game stored.
func inspect(db *sql.DB) (version int, err error) {
	var id, tables int
	health := "ok"
	const identity = `SELECT (SELECT * FROM pragma_application_id), (SELECT * FROM pragma_user_version),
		(SELECT count(*) FROM sqlite_schema)`
	err = db.QueryRow(identity).Scan(&id, &version, &tables)
	if err == nil && version < len(migrations) {
		err = db.QueryRow("SELECT * FROM pragma_quick_check LIMIT 1").Scan(&health)
	}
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
		if err := inTransaction(db, func(tx *sql.Tx) error { return migrateFrom(tx, version) }); err != nil {
			return err
		}
	}
	return nil
}

func migrateFrom(tx *sql.Tx, version int) error {
	step := migrations[version]
	stamp := fmt.Sprintf("PRAGMA application_id = %d; PRAGMA user_version = %d", applicationID, version+1)
	if _, err := tx.Exec(step.statements + stamp); err != nil {
		return err
	}
	if step.then == nil {
		return nil
	}
	return step.then(tx)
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
