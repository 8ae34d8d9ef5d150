package arena

import (
	"bytes"
	"encoding/json"
	"os"
	"strings"

	"tabuleiro/internal/base/text"
	"tabuleiro/internal/base/versioned"
	"tabuleiro/internal/game/record"
)

// version is a game between particular versions of its players.
type version struct {
	Fixture
	hashes [2]string
}

func (r *Result) version() version { return version{r.Fixture, r.Hashes} }

func (f *Folder) loadJournal() error {
	data, err := f.Read(resultsFile)
	if err != nil {
		return err
	}
	// The offsets count bytes of the file, so its encoding must stay as it is.
	lines := bytes.TrimPrefix(data, []byte(text.Mark))
	decoder := json.NewDecoder(bytes.NewReader(lines))
	for {
		rest := bytes.TrimLeft(lines[decoder.InputOffset():], " \t\r\n")
		r := &Result{}
		err := decoder.Decode(r)
		if err != nil && !bytes.ContainsAny(rest, "\r\n") {
			return nil // a line with no end was cut short, and its game is played again
		}
		if err != nil || !f.isPossible(r) {
			return versioned.ErrDamaged.With("file", resultsFile)
		}
		f.journalEnd = int64(len(data)-len(lines)) + decoder.InputOffset()
		f.results[r.version()] = r
	}
}

func (t *Tournament) isPossible(r *Result) bool {
	_, err := record.Replay(t.Rules(), strings.Fields(r.Moves))
	return err == nil && r.Winner <= 2 && (r.Forfeit == nil || r.Winner != 0)
}

// versionOf is a fixture between today's versions of its players.
func (t *Tournament) versionOf(fixture Fixture) version {
	return version{fixture, [2]string{t.find(fixture.Players[0]).Hash, t.find(fixture.Players[1]).Hash}}
}

// Progress returns the results of today's entrants, and the fixtures that have none. A shard gets its own share.
func (f *Folder) Progress() (results []*Result, pending []Fixture) {
	f.guard.Lock()
	defer f.guard.Unlock()
	for i, fixture := range f.Fixtures() {
		if !f.Shard.Has(i) {
			continue
		}
		if r := f.results[f.versionOf(fixture)]; r != nil {
			results = append(results, r)
		} else {
			pending = append(pending, fixture)
		}
	}
	return results, pending
}

// record keeps a result, and returns once it is on disk.
func (f *Folder) record(r *Result) error {
	if f.Shard.IsSet() {
		return f.handIn(r)
	}
	if err := f.saveGame(r); err != nil {
		return err
	}
	return f.addToJournal(r)
}

func (f *Folder) addToJournal(results ...*Result) error {
	f.guard.Lock()
	defer f.guard.Unlock()
	var lines bytes.Buffer
	if f.journalEnd > 0 {
		lines.WriteByte('\n')
	}
	encoder := json.NewEncoder(&lines)
	for _, r := range results {
		if err := encoder.Encode(r); err != nil {
			return err
		}
	}
	if err := replaceEnd(f.File(resultsFile), f.journalEnd, lines.Bytes()); err != nil {
		return f.CannotWrite(resultsFile, err)
	}
	f.journalEnd += int64(lines.Len() - len("\n"))
	for _, r := range results {
		f.results[r.version()] = r
	}
	return nil
}

// replaceEnd puts data in the place of all that a file has from an offset on.
func replaceEnd(path string, offset int64, data []byte) error {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE, 0o644)
	if err != nil {
		return err
	}
	defer file.Close()
	if err := file.Truncate(offset); err != nil {
		return err
	}
	if _, err := file.WriteAt(data, offset); err != nil {
		return err
	}
	return file.Sync()
}
