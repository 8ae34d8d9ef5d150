package sqlite

import (
	"context"
	"database/sql"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"time"

	"modernc.org/sqlite"

	"tabuleiro/internal/base/fault"
	"tabuleiro/internal/classroom"
)

// This file keeps the copies that are set aside. Each is a data folder of its own, named after when it was made, so
// it is opened, checked and migrated like any other.

// Causes for refusing a backup.
const (
	ErrNotBackup   fault.Code = "backup.not_one"
	ErrNewerBackup fault.Code = "backup.newer"
)

const (
	asideFolder = "set-aside"
	copyLayout  = "2006-01-02_15-04-05"
)

// notSaved words the failure of a write, if it failed.
func notSaved(err error) error {
	if err == nil {
		return nil
	}
	return classroom.ErrNotSaved.With("cause", explain(err))
}

// writeDraft writes all of a database, with what its log holds, as one file in a folder.
func writeDraft(db *sql.DB, draft string) error {
	_, err := db.Exec("VACUUM INTO ?", addressOf(databaseIn(draft), ""))
	return err
}

func (s *store) Backup(to io.Writer) error {
	return withDraft(s.folder, func(draft string) error {
		if err := writeDraft(s.reader, draft); err != nil {
			return notSaved(err)
		}
		file, err := os.Open(databaseIn(draft))
		if err != nil {
			return err
		}
		defer file.Close()
		_, err = io.Copy(to, file)
		return err
	})
}

// setAside makes a copy of a draft.
func setAside(folder, draft string, now time.Time) (classroom.Copy, error) {
	aside := filepath.Join(folder, asideFolder)
	if err := os.MkdirAll(aside, 0o700); err != nil {
		return classroom.Copy{}, err
	}
	for made := now.Local(); ; made = made.Add(time.Second) {
		id := made.Format(copyLayout)
		if _, err := os.Lstat(filepath.Join(aside, id)); err == nil {
			continue
		}
		err := os.Rename(draft, filepath.Join(aside, id))
		flushFolders(filepath.Join(aside, id), aside, folder)
		return classroom.Copy{ID: id, Made: made}, err
	}
}

// flushFolders makes new names survive a power cut, on the systems where a folder can be flushed.
func flushFolders(paths ...string) {
	for _, path := range paths {
		if folder, err := os.Open(path); err == nil {
			_ = folder.Sync()
			_ = folder.Close()
		}
	}
}

func (s *store) Receive(backup io.Reader) (received classroom.Copy, _ error) {
	err := withDraft(s.folder, func(draft string) (err error) {
		if err := writeFile(databaseIn(draft), backup); err != nil {
			return notSaved(err)
		}
		if err := checkBackup(draft); err != nil {
			return err
		}
		s.aside.Lock()
		defer s.aside.Unlock()
		received, err = setAside(s.folder, draft, s.now())
		return notSaved(err)
	})
	return received, err
}

func writeFile(path string, content io.Reader) error {
	file, err := os.OpenFile(path, os.O_CREATE|os.O_WRONLY, 0o600)
	if err != nil {
		return err
	}
	_, err = io.Copy(file, content)
	return errors.Join(err, file.Sync(), file.Close())
}

// checkBackup reads all of one, and brings it up to this version. An empty file would open as a new database.
func checkBackup(folder string) error {
	version, err := versionOf(folder)
	if errors.Is(err, ErrNewer) {
		return ErrNewerBackup
	}
	if err != nil || version == 0 {
		return ErrNotBackup
	}
	s, _, err := openStore(folder)
	if errors.Is(err, ErrDamaged) {
		return ErrNotBackup
	}
	if err != nil {
		return err
	}
	var health string
	err = s.reader.QueryRow("SELECT * FROM pragma_integrity_check LIMIT 1").Scan(&health)
	closing := s.Close()
	if err != nil || health != "ok" {
		return ErrNotBackup
	}
	return closing
}

func (s *store) Copies() (copies []classroom.Copy, _ error) {
	entries, err := os.ReadDir(filepath.Join(s.folder, asideFolder))
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, explain(err)
	}
	for _, entry := range slices.Backward(entries) {
		if made, err := time.ParseInLocation(copyLayout, entry.Name(), time.Local); err == nil {
			copies = append(copies, classroom.Copy{ID: entry.Name(), Made: made})
		}
	}
	return copies, nil
}

// withCopy keeps the copies to itself while it works on the folder of one.
func (s *store) withCopy(id string, work func(folder string) error) error {
	s.aside.Lock()
	defer s.aside.Unlock()
	copies, err := s.Copies()
	if err != nil {
		return err
	}
	if !slices.ContainsFunc(copies, func(c classroom.Copy) bool { return c.ID == id }) {
		return classroom.ErrNoCopy
	}
	return work(filepath.Join(s.folder, asideFolder, id))
}

// lend opens the hall in a copy's folder for a while.
func (s *store) lend(folder string, use func(*classroom.Hall) error) error {
	info, err := os.Stat(databaseIn(folder))
	if err != nil || info.Size() == 0 {
		return ErrNotBackup
	}
	lent, err := OpenHall(folder, s.now)
	if err != nil {
		return err
	}
	err = use(lent)
	return errors.Join(err, lent.Close())
}

func (s *store) OpenCopy(id string, use func(*classroom.Hall) error) error {
	return s.withCopy(id, func(folder string) error { return s.lend(folder, use) })
}

func (s *store) RemoveCopy(id string) error {
	return s.withCopy(id, func(folder string) error { return notSaved(removeFolder(folder)) })
}

func (s *store) Restore(id string) (restored classroom.Club, _ error) {
	err := s.withCopy(id, func(folder string) error {
		err := s.lend(folder, func(lent *classroom.Hall) error {
			restored = *lent.Club()
			return nil
		})
		if err != nil {
			return err
		}
		if err := s.replaceWith(folder); err != nil {
			return notSaved(err)
		}
		_ = removeFolder(folder) // if it stays, it is still a copy that can be erased in and deleted
		return nil
	})
	return restored, err
}

// replaceWith sets the database aside, and then overwrites it with the one in a folder.
func (s *store) replaceWith(folder string) error {
	err := withDraft(s.folder, func(draft string) error {
		if err := writeDraft(s.reader, draft); err != nil {
			return err
		}
		_, err := setAside(s.folder, draft, s.now())
		return err
	})
	if err != nil {
		return err
	}
	if err := overwrite(s.db, databaseIn(folder)); err != nil {
		return err
	}
	s.emptyLog()
	return nil
}

// overwrite copies every page of a file into a database in one transaction, which its readers see whole or not at all.
func overwrite(db *sql.DB, path string) error {
	connection, err := db.Conn(context.Background())
	if err != nil {
		return err
	}
	defer connection.Close()
	type restorer interface {
		NewRestore(address string) (*sqlite.Backup, error)
	}
	return connection.Raw(func(driver any) error {
		copying, err := driver.(restorer).NewRestore(addressOf(path, "mode=ro"))
		if err != nil {
			return err
		}
		const everyPage = -1
		_, err = copying.Step(everyPage)
		return errors.Join(err, copying.Finish())
	})
}
