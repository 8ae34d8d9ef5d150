package arena

import (
	"bytes"
	"encoding/json"
	"errors"
	"os"
	"slices"

	"tabuleiro/internal/base/versioned"
)

// version is a game between particular versions of its players.
type version struct {
	Fixture
	hashes [2]string
}

func (f *Folder) loadResults() error {
	data, err := os.ReadFile(f.File(resultsFile))
	if os.IsNotExist(err) {
		return nil
	} else if err != nil {
		return err
	}
	text := bytes.TrimPrefix(data, []byte("\ufeff"))
	records := json.NewDecoder(bytes.NewReader(text))
	for {
		r := &Result{}
		err := records.Decode(r)
		rest := bytes.TrimLeft(data[f.whole:], "\ufeff \t\r\n")
		if err != nil && !bytes.ContainsAny(rest, "\r\n") {
			return nil // a line with no end was cut short, and its game is played again
		}
		if err == nil {
			_, err = f.Replay(r)
		}
		if err != nil || r.Winner > 2 || r.Forfeit != nil && r.Winner == 0 {
			return versioned.ErrDamaged.With("file", resultsFile)
		}
		f.whole = int64(len(data)-len(text)) + records.InputOffset()
		f.results[version{r.Fixture, r.Hashes}] = r
	}
}

func (f *Folder) hashesOf(fixture Fixture) [2]string {
	return [2]string{f.find(fixture.Players[0]).Hash, f.find(fixture.Players[1]).Hash}
}

// Progress returns the results of today's entrants, and the fixtures that have none.
func (f *Folder) Progress() (results []*Result, pending []Fixture) {
	f.guard.Lock()
	defer f.guard.Unlock()
	for _, fixture := range f.Fixtures() {
		if r := f.results[version{fixture, f.hashesOf(fixture)}]; r != nil {
			results = append(results, r)
		} else {
			pending = append(pending, fixture)
		}
	}
	return results, pending
}

// record adds a result to the journal, and returns once it is on disk.
func (f *Folder) record(r *Result) error {
	if err := f.saveGame(r); err != nil {
		return err
	}
	line, _ := json.Marshal(r)
	f.guard.Lock()
	defer f.guard.Unlock()
	if f.whole > 0 {
		line = slices.Insert(line, 0, '\n')
	}
	file, err := os.OpenFile(f.File(resultsFile), os.O_WRONLY|os.O_CREATE, 0o644)
	if err == nil {
		if err = file.Truncate(f.whole); err == nil {
			_, err = file.WriteAt(append(line, '\n'), f.whole)
		}
		err = errors.Join(err, file.Sync(), file.Close())
	}
	if err != nil {
		return f.cannotWrite(resultsFile, err)
	}
	f.whole += int64(len(line))
	f.results[version{r.Fixture, r.Hashes}] = r
	return nil
}
