package club

import (
	"io"
	"strings"
	"time"

	"tabuleiro/internal/base/lists"
	"tabuleiro/internal/classroom"
)

// Copy is one that was set aside when it was Made. Contents says what it holds, or else why it is Broken.
type Copy struct {
	ID       string `json:"id"`
	Made     string `json:"made"`
	Contents string `json:"contents"`
	Broken   bool   `json:"broken"`
}

func (t teacher) copies(struct{}) ([]Copy, error) {
	all, err := t.Copies()
	return lists.Map(all, t.describeCopy), err
}

func (t teacher) describeCopy(c classroom.Copy) Copy {
	described := Copy{ID: c.ID, Made: c.Made.Format(time.RFC3339)}
	err := t.OpenCopy(c.ID, func(aside *classroom.Hall) (err error) {
		described.Contents, err = t.contentsOf(aside)
		return err
	})
	if err != nil {
		described.Contents, described.Broken = t.Say.Error(err), true
	}
	return described
}

// contentsOf tells one copy from another.
func (t teacher) contentsOf(aside *classroom.Hall) (string, error) {
	classes, count := []string{}, 0
	for _, class := range aside.Club().Classes {
		classes = append(classes, class.Name)
		count += len(class.Pupils)
	}
	pupils := t.Say.Text("backup.pupils", "count", count)
	if len(classes) > 0 {
		pupils += " (" + strings.Join(classes, ", ") + ")"
	}
	games, err := aside.CountRooms(classroom.Query{Played: true})
	return pupils + ", " + t.Say.Text("backup.games", "count", games), err
}

// receiveBackup only sets it aside, so that the teacher sees what it holds before it replaces anything.
func (t teacher) receiveBackup(backup io.Reader) (Copy, error) {
	received, err := t.Receive(backup)
	if err != nil {
		return Copy{}, err
	}
	return t.describeCopy(received), nil
}

func (t teacher) restoreCopy(request ByID) error { return t.Restore(request.ID) }

func (t teacher) removeCopy(request ByID) error { return t.RemoveCopy(request.ID) }
