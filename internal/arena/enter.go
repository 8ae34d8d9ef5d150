package arena

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"slices"
	"time"

	"tabuleiro/internal/arena/entrant"
	"tabuleiro/internal/base/fault"
	"tabuleiro/internal/base/lists"
	"tabuleiro/internal/base/versioned"
	"tabuleiro/internal/game/record"
	"tabuleiro/internal/runner/process"
	"tabuleiro/internal/runner/submission"
)

// Causes for not starting.
const (
	ErrOther    fault.Code = "arena.other"
	ErrChanged  fault.Code = "arena.changed"
	ErrTooFew   fault.Code = "arena.too_few"
	ErrOpenings fault.Code = "arena.long_openings"
)

// Request is a command to run a tournament.
type Request struct {
	Settings
	Entrants []entrant.Entrant
	// Seed is for a new tournament.
	Seed uint64
	// Update accepts entrants that differ from those in the folder.
	Update bool
	Jobs   int
	// Shard, if it is set, is the share of the games to play.
	Shard versioned.Shard
}

// Changes lists, by name, how entrants differ from those that a folder had.
type Changes struct{ Added, Altered, Removed []string }

// Any reports whether there is a change.
func (c Changes) Any() bool { return len(c.Added)+len(c.Altered)+len(c.Removed) > 0 }

// Entry is what came of making the entrants ready. It is valid even with an error.
type Entry struct {
	Changes
	// Unreadable lists the submissions that were left out, and Failed those that did not compile or start.
	Unreadable []submission.Skipped
	Failed     []entrant.Entrant
}

// Enter freezes and builds the entrants, and makes the request the folder's tournament.
func (f *Folder) Enter(ctx context.Context, request Request) (entry Entry, err error) {
	t := &Tournament{Format: Format, Settings: request.Settings, Seed: request.Seed}
	entry.Unreadable, err = f.identify(t, request.Entrants)
	if err != nil {
		return entry, err
	}
	entry.Changes, err = f.carryOn(t, request.Update)
	if err != nil {
		return entry, err
	}
	if t.opening(1).Len() < t.Openings {
		return entry, ErrOpenings.With("moves", t.Openings, "name", t.Game)
	}
	if err := f.freeze(ctx, t, request.Jobs); err != nil {
		return entry, err
	}
	if err := f.findBlocked(ctx, t, request.Jobs); err != nil {
		return entry, err
	}
	entry.Failed = lists.Keep(t.Entrants, func(e entrant.Entrant) bool { return e.Failed })
	if len(t.Playing()) < 2 {
		return entry, ErrTooFew
	}
	if f.Shard.IsSet() && f.Tournament == nil {
		entry.Changes, err = f.beginAmongShards(t, request.Update)
		if err != nil {
			return entry, err
		}
	}
	return entry, f.adopt(t, entry.Changes)
}

// adopt makes t the folder's tournament. A shard leaves the folder's files alone if it can.
func (f *Folder) adopt(t *Tournament, changes Changes) error {
	f.Tournament = t
	if f.Shard.IsSet() && !changes.Any() {
		return nil
	}
	if err := f.Save(t); err != nil || f.Shard.IsSet() { // every shard of an update saves the same
		return err
	}
	return f.gather()
}

// identify gives t the entrants that can be read, with their hashes and in the order of their names.
func (f *Folder) identify(t *Tournament, entrants []entrant.Entrant) (unreadable []submission.Skipped, _ error) {
	if f.Tournament != nil {
		entrants = entrant.Resume(entrants, f.Entrants)
	}
	for _, e := range entrants {
		_, err := e.Identify()
		switch {
		case errors.Is(err, process.ErrMachine):
			return unreadable, err
		case err != nil:
			unreadable = append(unreadable, submission.Skipped{Path: e.Words[0], Cause: err})
		default:
			t.Entrants = append(t.Entrants, e)
		}
	}
	slices.SortFunc(t.Entrants, func(a, b entrant.Entrant) int { return cmp.Compare(a.Name, b.Name) })
	return unreadable, nil
}

// carryOn makes t go on from the folder's tournament, if there is one. It fails if t is another
// tournament, or has other entrants and no update was asked for.
func (f *Folder) carryOn(t *Tournament, update bool) (Changes, error) {
	if f.Tournament == nil {
		return Changes{}, nil
	}
	if err := f.RequireSame(t.Settings, f.Path); err != nil {
		return Changes{}, err
	}
	t.Seed = f.Seed
	changes := Compare(f.hashes(), t.hashes())
	if changes.Any() && !update {
		return changes, ErrChanged.With("path", fault.Escape(f.Path))
	}
	return changes, nil
}

// beginAmongShards offers t to a new folder, and goes on from the tournament of whichever shard was first.
func (f *Folder) beginAmongShards(t *Tournament, update bool) (Changes, error) {
	if err := f.Begin(t, &f.Tournament); err != nil {
		return Changes{}, err
	}
	if err := f.load(); err != nil {
		return Changes{}, f.Refuse(err)
	}
	return f.carryOn(t, update)
}

// freeze reads each submission again, so that only a few are in memory at a time.
func (f *Folder) freeze(ctx context.Context, t *Tournament, jobs int) error {
	return ForEach(ctx, jobs, entrant.Pointers(t.Entrants), func(ctx context.Context, e *entrant.Entrant) error {
		snapshot, err := e.Identify()
		if err != nil {
			return entrant.ErrEntrant.With("entrant", e.Name, "cause", err)
		}
		return e.Freeze(ctx, snapshot, f.copies, t.Compiler)
	})
}

// startingTime is enough for a bot to show that it cannot start. One that runs out of it has started.
const startingTime = 500 * time.Millisecond

// findBlocked asks each confined entrant that has games to play for a first move. One that the sandbox
// keeps from starting is left out with that cause, where it would forfeit every game.
func (f *Folder) findBlocked(ctx context.Context, t *Tournament, jobs int) error {
	hasGames := map[string]bool{}
	for _, fixture := range t.Fixtures() {
		if f.results[t.versionOf(fixture)] == nil {
			hasGames[fixture.Players[0]], hasGames[fixture.Players[1]] = true, true
		}
	}
	limits := t.Limits()
	limits.Time = min(limits.Time, startingTime)
	return ForEach(ctx, jobs, entrant.Pointers(t.Entrants), func(ctx context.Context, e *entrant.Entrant) error {
		if !e.Sandboxed || !hasGames[e.Name] {
			return nil
		}
		answer, err := e.AskOnce(ctx, limits, record.New(t.Rules().Start()))
		if answer.Forfeit != nil && answer.Forfeit.Blocked != nil {
			e.Block(answer.Forfeit.Blocked)
		}
		return err
	})
}

func (t *Tournament) hashes() map[string]string {
	hashes := map[string]string{}
	for _, e := range t.Entrants {
		hashes[e.Name] = e.Hash
	}
	return hashes
}

// Compare takes the entrants' hashes by name, as they were and as they are.
func Compare(before, after map[string]string) (changes Changes) {
	for _, name := range slices.Sorted(maps.Keys(after)) {
		if hash, known := before[name]; !known {
			changes.Added = append(changes.Added, name)
		} else if hash != after[name] {
			changes.Altered = append(changes.Altered, name)
		}
	}
	for _, name := range slices.Sorted(maps.Keys(before)) {
		if _, stays := after[name]; !stays {
			changes.Removed = append(changes.Removed, name)
		}
	}
	return changes
}
