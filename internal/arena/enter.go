package arena

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"golang.org/x/sync/errgroup"

	"tabuleiro/internal/arena/entrant"
	"tabuleiro/internal/arena/submission"
	"tabuleiro/internal/base/fault"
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
		if was, asked := f.flags(), t.flags(); !slices.Equal(was, asked) {
			differing := slices.DeleteFunc(was, func(flag string) bool { return slices.Contains(asked, flag) })
			return entry, ErrOther.With("path", fault.Escape(f.Path), "settings", fault.Escape(strings.Join(differing, " ")))
		}
		t.Seed = f.Seed
	}
	if t.opening(1).Len() < t.Openings {
		return entry, ErrOpenings.With("moves", t.Openings, "name", t.Game)
	}
	for _, e := range request.Entrants {
		if _, err := e.Identify(); err != nil {
			entry.Unreadable = append(entry.Unreadable, submission.Skipped{Path: e.Words[0], Cause: err})
		} else {
			t.Entrants = append(t.Entrants, e)
		}
	}
	slices.SortFunc(t.Entrants, func(a, b entrant.Entrant) int { return cmp.Compare(a.Name, b.Name) })
	if f.Tournament != nil {
		entry.Changes = f.changesTo(t)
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
	data, _ := json.MarshalIndent(t, "", "  ")
	return entry, f.Publish(tournamentFile, append(data, '\n'))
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
			return t.Entrants[i].Freeze(ctx, snapshot, f.file(entrantsFolder), t.Compiler)
		})
	}
	return group.Wait()
}

// flags spells the settings as the command line does.
func (s Settings) flags() []string {
	return []string{
		s.Game, fmt.Sprint("--games ", s.Games), fmt.Sprint("--time ", s.Time), fmt.Sprint("--strict=", s.Strict), fmt.Sprint("--openings ", s.Openings),
		fmt.Sprintf("--cc %q", strings.Join(s.Compiler.Command, " ")), fmt.Sprintf("--cflags %q", strings.Join(s.Compiler.Flags, " ")),
	}
}

func (t *Tournament) changesTo(next *Tournament) (changes Changes) {
	for _, e := range next.Entrants {
		if old := t.find(e.Name); old == nil {
			changes.Added = append(changes.Added, e.Name)
		} else if old.Hash != e.Hash {
			changes.Altered = append(changes.Altered, e.Name)
		}
	}
	for _, e := range t.Entrants {
		if next.find(e.Name) == nil {
			changes.Removed = append(changes.Removed, e.Name)
		}
	}
	return changes
}
