package launch

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"time"

	"tabuleiro/internal/base/disk"
	"tabuleiro/internal/classroom"
	"tabuleiro/internal/classroom/sqlite"
)

const (
	folderName = "tabuleiro"
	linkName   = "teacher-link.txt"
)

func (j Job) dataFolder() string { return cmp.Or(j.Data, disk.DataFolder()) }

func (j Job) linkFile() string { return filepath.Join(j.dataFolder(), linkName) }

// openHall first brings in what an earlier version left in Windows's roaming profile.
func (j Job) openHall() (*classroom.Hall, error) {
	roaming := os.Getenv("AppData")
	if runtime.GOOS == "windows" && j.Data == "" && roaming != "" {
		if err := j.moveFrom(filepath.Join(roaming, folderName)); err != nil {
			return nil, err
		}
	}
	return sqlite.OpenHall(j.dataFolder(), time.Now)
}

// moveFrom fails rather than let a teacher start from nothing. With data of its own, it only says what it left.
func (j Job) moveFrom(old string) error {
	if err := sqlite.Move(old, j.dataFolder(), time.Now()); err != nil {
		if !sqlite.HasDatabase(j.dataFolder()) {
			return err
		}
		fmt.Fprintln(j.ErrOut, "tabuleiro:", j.Say.Error(err))
		return nil
	}
	// The teacher's bookmark keeps working. If the link cannot be moved, a new one is made.
	oldLink := filepath.Join(old, linkName)
	link, err := os.ReadFile(oldLink)
	if err != nil {
		return nil //nolint:nilerr // there is none to move
	}
	if _, err := os.Stat(j.linkFile()); os.IsNotExist(err) {
		_ = os.WriteFile(j.linkFile(), link, 0o600)
	}
	_ = os.Remove(oldLink)
	_ = os.Remove(old) // unless the teacher keeps something there
	return nil
}
