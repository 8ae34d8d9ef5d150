package sqlite

import (
	"database/sql"
	"errors"
	"fmt"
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
