package sqlite

import (
	"database/sql"
	"encoding/json"

	"tabuleiro/internal/classroom"
)

// This file has what is stored as JSON.

type querier interface {
	Query(query string, arguments ...any) (*sql.Rows, error)
}

func eachRow(db querier, query string, arguments []any, visit func(*sql.Rows) error) error {
	rows, err := db.Query(query, arguments...)
	if err != nil {
		return err
	}
	defer rows.Close()
	for rows.Next() {
		if err := visit(rows); err != nil {
			return err
		}
	}
	return rows.Err()
}

func jsonOf(document any) string {
	text, _ := json.Marshal(document) // each has only strings, numbers and times
	return string(text)
}

func documents[T any](db querier, query string, arguments ...any) (found []T, err error) {
	err = eachRow(db, query, arguments, func(rows *sql.Rows) error {
		var body []byte
		if err := rows.Scan(&body); err != nil {
			return ErrDamaged.With("cause", err)
		}
		var document T
		if err := json.Unmarshal(body, &document); err != nil {
			return ErrDamaged.With("cause", err)
		}
		found = append(found, document)
		return nil
	})
	return found, err
}

func readClub(db querier) (classroom.Club, error) {
	clubs, err := documents[classroom.Club](db, "SELECT body FROM club")
	if err != nil {
		return classroom.Club{}, ErrDamaged.With("cause", err)
	}
	if len(clubs) == 0 {
		return classroom.Club{}, ErrDamaged.With("cause", sql.ErrNoRows)
	}
	clubs[0].Events, err = documents[classroom.Event](db, "SELECT body FROM tournaments ORDER BY rowid DESC")
	if err != nil {
		return classroom.Club{}, ErrDamaged.With("cause", err)
	}
	return clubs[0], nil
}

// loadClub also reads the games in play, so that damage to them is met before a meeting and not during it.
func (s *store) loadClub() (classroom.Club, error) {
	club, err := readClub(s.reader)
	if err != nil {
		return club, err
	}
	inPlay := classroom.Query{Meeting: club.Meeting.Number, Unfinished: true}
	return club, s.EachRoom(inPlay, func(classroom.Room) error { return nil })
}

func (s *store) Work(q classroom.WorkQuery) ([]classroom.Work, error) {
	const all, inOrder = "SELECT body FROM work WHERE ", " ORDER BY day, rowid"
	switch {
	case q.Unmarked:
		const unmarked = "body ->> 'kind' = 'homework' AND body ->> 'marks' IS NULL LIMIT 50"
		return documents[classroom.Work](s.reader, all+unmarked)
	case q.Pupil == "":
		return documents[classroom.Work](s.reader, all+"key = ?"+inOrder, q.Key)
	}
	return documents[classroom.Work](s.reader, all+"pupil = ? AND ? IN ('', key)"+inOrder, q.Pupil, q.Key)
}

func (s *store) Diary(pupil string) (classroom.Diary, error) {
	diaries, err := documents[classroom.Diary](s.reader, "SELECT body FROM diaries WHERE pupil = ?", pupil)
	if err != nil || len(diaries) == 0 {
		return classroom.Diary{}, err
	}
	return diaries[0], nil
}
