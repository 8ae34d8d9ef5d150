package grading

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"slices"
	"strings"

	"tabuleiro/internal/arena"
	"tabuleiro/internal/arena/director"
	"tabuleiro/internal/arena/entrant"
	"tabuleiro/internal/base/versioned"
	"tabuleiro/internal/engine"
	"tabuleiro/internal/grading/report"
	"tabuleiro/internal/runner/download"
)

// tournament is that of the groups' bots. It has no entrants if no group has a bot.
type tournament struct {
	director.Job
	// random is the name under which that level plays.
	random string
}

func (m *marking) tournament() tournament {
	t := tournament{Job: director.Job{Request: m.Request, Folder: m.folder.File(tournamentFolder), Teller: m.Teller}}
	t.Update = true // the folder of marks has already asked for that
	t.ChangesAreTold = true
	t.Seed = m.folder.Seed
	t.Entrants = nil
	taken := map[string]bool{}
	for _, g := range m.groups {
		taken[strings.ToLower(g.Name)] = true
		if g.HasBot {
			g.bot.Renamed = false // which the list of the class has told
			t.Entrants = append(t.Entrants, g.bot)
		}
	}
	if len(t.Entrants) == 0 {
		return t
	}
	for _, e := range m.Entrants {
		taken[strings.ToLower(e.Name)] = true
		t.Entrants = append(t.Entrants, e)
		if e.Kind == entrant.Level && e.Words[0] == string(engine.Random) && t.random == "" {
			t.random = e.Name
		}
	}
	if t.random == "" {
		t.random, _ = download.Unique(string(engine.Random), taken)
		level := entrant.Entrant{Name: t.random, Kind: entrant.Level, Words: []string{string(engine.Random)}}
		t.Entrants = append(t.Entrants, level)
	}
	return t
}

// isOver reports whether no game is left to play among today's entrants.
func (t tournament) isOver() (bool, error) {
	if len(t.Entrants) == 0 {
		return true, nil
	}
	_, err := os.Stat(t.Folder)
	if errors.Is(err, fs.ErrNotExist) {
		return false, nil
	}
	folder, err := arena.Open(t.Folder, versioned.Shard{})
	if err != nil {
		return false, err
	}
	defer folder.Close()
	if folder.Tournament == nil || len(folder.Entrants) != len(t.Entrants) {
		return false, nil
	}
	for _, e := range t.Entrants {
		if e.Hash == "" {
			if _, err := e.Identify(); err != nil {
				return false, err
			}
		}
		isSame := func(known entrant.Entrant) bool { return known.Name == e.Name && known.Hash == e.Hash }
		if !slices.ContainsFunc(folder.Entrants, isSame) {
			return false, nil
		}
	}
	_, pending := folder.Progress()
	return len(pending) == 0, nil
}

// play plays the games that are left.
func (t tournament) play(ctx context.Context) (*report.Tournament, error) {
	if len(t.Entrants) == 0 {
		return &report.Tournament{}, nil
	}
	final, err := t.Direct(ctx)
	if err != nil && !errors.Is(err, arena.ErrTooFew) { // which only says that no bot was built
		return nil, err
	}
	return &report.Tournament{Report: final, Random: t.random}, nil
}

// playShare ends a shard's run.
func (m *marking) playShare(ctx context.Context) error {
	if !m.NoTournament {
		if _, err := m.tournament().play(ctx); err != nil {
			return err
		}
	}
	m.Tell("shard.done", "shard", m.Shard.String())
	return nil
}
