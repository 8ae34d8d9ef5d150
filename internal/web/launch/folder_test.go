package launch

import (
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"tabuleiro/internal/classroom/sqlite"
	"tabuleiro/internal/i18n"
)

func TestTheTeachersLinkMovesWithTheDatabase(t *testing.T) {
	old := t.TempDir()
	j := Job{Data: filepath.Join(t.TempDir(), folderName), ErrOut: io.Discard, Say: i18n.New(i18n.English)}
	hall, err := sqlite.OpenHall(old, time.Now)
	if err != nil {
		t.Fatal(err)
	}
	_, secret, _ := keepTeacherLink(filepath.Join(old, linkName), "http://localhost")
	if err := j.moveFrom(old); err == nil {
		t.Error("a database that is in use was left behind in silence")
	}
	_ = hall.Close()
	for range 2 {
		if err := j.moveFrom(old); err != nil {
			t.Fatal(err)
		}
	}
	link, _ := os.ReadFile(j.linkFile())
	_, err = os.Stat(old)
	if !strings.Contains(string(link), teacherRoute+secret) || !sqlite.HasDatabase(j.Data) || !os.IsNotExist(err) {
		t.Errorf("the link is %q, and the old folder gives %v", link, err)
	}
}
