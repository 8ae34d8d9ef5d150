package club

import (
	"io"
	"strings"
	"time"
)

// Copies are those that were set aside, the latest first.
type Copies struct {
	Copies []Copy `json:"copies"`
}

// Copy is one that was Made at some time. Contents says what it holds, or else why it is Broken.
type Copy struct {
	ID       string `json:"id"`
	Made     string `json:"made"`
	Contents string `json:"contents"`
	Broken   bool   `json:"broken"`
}

func (t teacher) copies(struct{}) (Copies, error) {
	all, err := t.hall.Copies()
	list := []Copy{}
	for _, c := range all {
		list = append(list, t.describeCopy(c.ID, c.Made))
	}
	return Copies{list}, err
}

func (t teacher) describeCopy(id string, made time.Time) Copy {
	described := Copy{ID: id, Made: made.Format(time.RFC3339)}
	contents, err := t.hall.ContentsOf(id)
	if err != nil {
		described.Contents, described.Broken = t.Say.Error(err), true
		return described
	}
	parts := []string{
		t.Say.Text("backup.pupils", "count", contents.Pupils),
		t.Say.Text("backup.games", "count", contents.Games),
	}
	if len(contents.Classes) > 0 {
		parts[0] += " (" + strings.Join(contents.Classes, ", ") + ")"
	}
	described.Contents = strings.Join(parts, ", ")
	return described
}

// receiveBackup only sets it aside, so that the teacher sees what it holds before it replaces anything.
func (t teacher) receiveBackup(backup io.Reader) (Copy, error) {
	received, err := t.hall.Receive(backup)
	if err != nil {
		return Copy{}, err
	}
	return t.describeCopy(received.ID, received.Made), nil
}

func (t teacher) restoreCopy(request ByID) error { return t.hall.Restore(request.ID) }

func (t teacher) removeCopy(request ByID) error { return t.hall.RemoveCopy(request.ID) }
