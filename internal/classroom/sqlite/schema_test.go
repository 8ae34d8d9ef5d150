package sqlite

import (
	"database/sql"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"tabuleiro/internal/classroom"
)

func TestAMigrationThatIsKilledHalfwayIsMadeAgain(t *testing.T) {
	const variable, rooms = "TABULEIRO_MIGRATE_AND_DIE", 3000
	if folder := os.Getenv(variable); folder != "" {
		migrations[1].then = func(tx *sql.Tx) error {
			must(tx.Exec("PRAGMA cache_size = 1")) // so that what is not committed reaches the disk
			if err := startClub(tx); err != nil {
				return err
			}
			fmt.Print("halfway")
			_ = must(os.FindProcess(os.Getpid())).Kill()
			select {}
		}
		openHall(t, folder)
	}
	folder := t.TempDir()
	db := must(connect(filepath.Join(folder, DatabaseName), "_pragma=journal_mode(WAL)"))
	must(db.Exec(fmt.Sprintf(`%s PRAGMA application_id = %d; PRAGMA user_version = 1;
		INSERT INTO settings VALUES ('help_off', 1);
		WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i+1 FROM n WHERE i < %d)
		INSERT INTO rooms SELECT format('%%05d', i), 'velha', 'b2', i%%2, 'GONE', iif(i <= 4, i, 0),
			i, i, i, '', 'Ana', '', '' FROM n`,
		migrations[0].statements, applicationID, rooms)))
	db.Close()

	child := exec.Command(os.Args[0], "-test.run", t.Name())
	child.Env = append(os.Environ(), variable+"="+folder)
	said, err := child.Output()
	log := must(os.Stat(filepath.Join(folder, DatabaseName+"-wal")))
	if err == nil || string(said) != "halfway" || log.Size() == 0 {
		t.Fatalf("it was not killed halfway: %s, %v", said, err)
	}
	h := openHall(t, folder)
	all := must(h.Find(classroom.Query{Nickname: "Ana"}))
	unfinished := must(h.Find(classroom.Query{Unfinished: true}))
	if len(all) != rooms || len(unfinished) != rooms/2 {
		t.Errorf("there are %d rooms, and %d are unfinished", len(all), len(unfinished))
	}
	if r := must(h.Get(h.Club().Desks[3])); r.ID != "00004" || r.Rematch != "" || !h.Club().HelpOff {
		t.Errorf("desk 4 has %+v", r)
	}
}
