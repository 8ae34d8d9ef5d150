package arena

import (
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
)

// A shard never writes the journal. It hands each result in as a file of its own, a slip, whose name says which
// game it is. Only the first slip of a name is kept, so a game counts once however often it is played. The next
// run that is no shard gathers the slips into the journal.
const (
	slipsFolder = "shards"
	// A review's slip sorts after its game's.
	gameEnding, reviewEnding = ".game.json", ".review.json"
)

// slip is a result that a shard handed in. Its result is nil if the file holds none.
type slip struct {
	path   string
	result *Result
}

func slipName(v version, ending string) string {
	key := sha256.Sum256(fmt.Appendln(nil, v.FileName(), v.hashes)) // two names may be too long for one file's
	return filepath.Join(slipsFolder, fmt.Sprintf("%.16x%s", key, ending))
}

func (f *Folder) handIn(r *Result) error {
	ending := gameEnding
	if r.Review != nil {
		ending = reviewEnding
	}
	data, err := json.Marshal(r)
	if err != nil {
		return err
	}
	if err := f.Write(slipName(r.version(), ending), data); err != nil {
		return err
	}
	f.guard.Lock()
	defer f.guard.Unlock()
	f.results[r.version()] = r
	return nil
}

// wasHandedIn reports whether this run is a shard, and another has played a game since the folder was opened.
func (f *Folder) wasHandedIn(fixture Fixture) bool {
	return f.Shard.IsSet() && f.Has(slipName(version{fixture, f.hashesOf(fixture)}, gameEnding))
}

func (f *Folder) readSlips() (slips []slip, _ error) {
	entries, err := os.ReadDir(f.File(slipsFolder))
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	if err != nil {
		return nil, err
	}
	for _, entry := range entries {
		path := f.File(slipsFolder, entry.Name())
		if !strings.HasSuffix(path, ".json") { // a draft, which its shard has yet to finish or never will
			slips = append(slips, slip{path: path})
			continue
		}
		data, err := os.ReadFile(path)
		if errors.Is(err, fs.ErrNotExist) {
			continue // it has just been gathered
		}
		if err != nil {
			return nil, err
		}
		result := &Result{}
		if json.Unmarshal(data, result) != nil || !f.isPossible(result) {
			result = nil // its game is played again
		}
		slips = append(slips, slip{path, result})
	}
	return slips, nil
}

// takeSlips adds to the results what some slips have that is new: a game, or the review of the game that counts.
func (f *Folder) takeSlips(slips []slip) {
	for _, s := range slips {
		f.slipPaths = append(f.slipPaths, s.path)
		if s.result == nil {
			continue
		}
		taken := s.result
		if known := f.results[taken.version()]; known != nil {
			if known.Review != nil || taken.Review == nil || known.Moves != taken.Moves {
				continue
			}
			reviewed := *known
			reviewed.Review = taken.Review
			taken = &reviewed
		}
		f.results[taken.version()] = taken
		f.ungathered = append(f.ungathered, taken)
	}
}

// gather moves the slips into the journal. A slip goes only once the journal has it.
func (f *Folder) gather() error {
	if len(f.ungathered) > 0 {
		if err := f.addToJournal(f.ungathered...); err != nil {
			return err
		}
	}
	for _, path := range f.slipPaths {
		_ = os.Remove(path) // one that stays has nothing new for the next run
	}
	_ = os.Remove(f.File(slipsFolder))
	f.ungathered, f.slipPaths = nil, nil
	return nil
}
