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
	return f.Shard.IsSet() && f.Has(slipName(f.versionOf(fixture), gameEnding))
}

// readSlips returns the results that shards have handed in, and notes the files for gather to remove.
func (f *Folder) readSlips() (slips []*Result, _ error) {
	entries, err := os.ReadDir(f.File(slipsFolder))
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	for _, entry := range entries {
		name := filepath.Join(slipsFolder, entry.Name())
		f.slipNames = append(f.slipNames, name)
		if !strings.HasSuffix(name, ".json") { // a draft, which its shard has yet to finish or never will
			continue
		}
		data, err := f.Read(name) // there is none if it has just been gathered
		if err != nil {
			return nil, err
		}
		result := &Result{}
		if json.Unmarshal(data, result) == nil && f.isPossible(result) { // or else its game is played again
			slips = append(slips, result)
		}
	}
	return slips, nil
}

// takeSlips adds to the results what some slips have that is new: a game, or the review of the game that counts.
func (f *Folder) takeSlips(slips []*Result) {
	for _, taken := range slips {
		if known := f.results[taken.version()]; known != nil {
			if known.Review != nil || taken.Review == nil || known.Moves != taken.Moves {
				continue
			}
			taken = known.with(taken.Review)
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
	for _, name := range append(f.slipNames, slipsFolder) {
		_ = os.Remove(f.File(name)) // one that stays has nothing new for the next run
	}
	f.ungathered, f.slipNames = nil, nil
	return nil
}
