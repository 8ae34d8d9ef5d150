package arena

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"golang.org/x/sync/errgroup"

	"tabuleiro/internal/arena/entrant"
	"tabuleiro/internal/base/fault"
	"tabuleiro/internal/base/versioned"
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
	// Unreadable lists the submissions that were left out, and Failed those that did not compile.
	Unreadable []submission.Skipped
	Failed     []entrant.Entrant
}

// Enter freezes and builds the entrants, and makes the request the folder's tournament.
func (f *Folder) Enter(ctx context.Context, request Request) (entry Entry, err error) {
	t := &Tournament{Format: Format, Settings: request.Settings, Seed: request.Seed}
	if f.Tournament != nil {
		if err := f.Admit(t.Settings, f.Path); err != nil {
			return entry, err
		}
		t.Seed = f.Seed
	}
	if t.opening(1).Len() < t.Openings {
		return entry, ErrOpenings.With("moves", t.Openings, "name", t.Game)
	}
	entrants := request.Entrants
	if f.Tournament != nil {
		entrants = entrant.Resume(entrants, f.Entrants)
	}
	for _, e := range entrants {
		_, err := e.Identify()
		switch {
		case errors.Is(err, process.ErrMachine):
			return entry, err
		case err != nil:
			unreadable := submission.Skipped{Submission: submission.Submission{Path: e.Words[0]}, Cause: err}
			entry.Unreadable = append(entry.Unreadable, unreadable)
		default:
			t.Entrants = append(t.Entrants, e)
		}
	}
	slices.SortFunc(t.Entrants, func(a, b entrant.Entrant) int { return cmp.Compare(a.Name, b.Name) })
	if f.Tournament != nil {
		entry.Changes = Compare(f.hashes(), t.hashes())
		if entry.Any() && !request.Update {
			return entry, ErrChanged.With("path", fault.Escape(f.Path))
		}
	}
	if err := f.freeze(ctx, t, request.Jobs); err != nil {
		return entry, err
	}
	entry.Failed = slices.DeleteFunc(slices.Clone(t.Entrants), func(e entrant.Entrant) bool { return !e.Failed })
	if len(t.Playing()) < 2 {
		return entry, ErrTooFew
	}
	f.Tournament = t
	return entry, f.Save(t)
}

// freeze reads each submission again, so that only a few are in memory at a time.
func (f *Folder) freeze(ctx context.Context, t *Tournament, jobs int) error {
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(jobs)
	for i := range t.Entrants {
		group.Go(func() error {
			snapshot, err := t.Entrants[i].Identify()
			if err != nil {
				return entrant.ErrEntrant.With("entrant", t.Entrants[i].Name, "cause", err)
			}
			return t.Entrants[i].Freeze(ctx, snapshot, f.File(entrantsFolder), t.Compiler)
		})
	}
	return group.Wait()
}

// Admit refuses to go on in a folder that has these settings, if others are asked for.
func (s Settings) Admit(other Settings, path string) error {
	asked := other.flags()
	differing := slices.DeleteFunc(s.flags(), func(flag string) bool { return slices.Contains(asked, flag) })
	if len(differing) > 0 {
		return ErrOther.With("path", fault.Escape(path), "settings", fault.Escape(strings.Join(differing, " ")))
	}
	return nil
}

// flags spells the settings as the command line does.
func (s Settings) flags() []string {
	return []string{
		s.Game, fmt.Sprint("--games ", s.Games), fmt.Sprint("--time ", s.Time), fmt.Sprint("--strict=", s.Strict), fmt.Sprint("--openings ", s.Openings),
		fmt.Sprintf("--cc %q", strings.Join(s.Compiler.Command, " ")), fmt.Sprintf("--cflags %q", strings.Join(s.Compiler.Flags, " ")),
	}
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
