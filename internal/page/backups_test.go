package page_test

import (
	"bytes"
	"testing"
	"time"

	"tabuleiro/internal/classroom"
	"tabuleiro/internal/classroom/sqlite"
)

func backupWith(t *testing.T, class string, pupils ...classroom.Newcomer) []byte {
	hall, err := sqlite.OpenHall(t.TempDir(), time.Now)
	if err != nil {
		t.Fatal(err)
	}
	defer hall.Close()
	if _, err := hall.SaveClass(classroom.SaveClassRequest{Name: class, Pupils: pupils}); err != nil {
		t.Fatal(err)
	}
	var backup bytes.Buffer
	if err := hall.Backup(&backup); err != nil {
		t.Fatal(err)
	}
	return backup.Bytes()
}

func TestABackupIsRestoredAndWhatItReplacedComesBack(t *testing.T) {
	t.Parallel()
	const picker, copies = ".backups [type=file]", `document.querySelectorAll(".backups ~ ul li").length`
	d := newDevice(t, newSchool(t))
	d.open("#/teacher?secret=" + secret)
	d.open("#/files")
	d.answer(true)
	d.upload(picker, "results.csv", bytes.Repeat([]byte("Ana;Rui\n"), 400_000)) // more than any other request
	d.sees("not a backup")

	d.upload(picker, "first.db", backupWith(t, "5.º A", classroom.Newcomer{Name: "Ana"}))
	d.sees("Restored: 1 pupil (5.º A), 0 games")
	d.upload(picker, "second.db", backupWith(t, "6.º B"))
	d.sees("Restored: 0 pupils (6.º B)")
	d.until(copies + " === 2")
	d.checkLooks("backups", clubLooks)

	d.answer(false)
	d.upload(picker, "third.db", backupWith(t, "7.º C"))
	d.until(`document.querySelector(".backups ~ [role=status]").textContent === "" && ` + copies + " === 2")

	d.answer(true)
	d.press("Put back")
	d.sees("Restored: 1 pupil (5.º A)")
	d.press("Delete")
	d.until(copies + " === 1")
	d.open("#/classes")
	d.sees("5.º A")
}
