// Package grading marks a whole assignment: it builds and checks each group's program, runs the
// tournament of their bots, and writes a sheet and a page for each group.
package grading

import (
	"cmp"
	"context"
	"errors"
	"io"
	"slices"
	"strings"
	"sync/atomic"

	"golang.org/x/sync/errgroup"

	"tabuleiro/internal/arena"
	"tabuleiro/internal/arena/director"
	"tabuleiro/internal/arena/entrant"
	"tabuleiro/internal/arena/report"
	"tabuleiro/internal/base/fault"
	"tabuleiro/internal/engine"
	"tabuleiro/internal/games"
	"tabuleiro/internal/grading/assignment"
	"tabuleiro/internal/runner/download"
	"tabuleiro/internal/runner/sandbox"
	"tabuleiro/internal/runner/submission"
)

// Job is one run of marking.
type Job struct {
	// Request has the groups. Any other entrant, such as a level, only joins the tournament.
	arena.Request
	Skipped []submission.Skipped
	Folder  string
	Sandbox bool
	// Anonymous gives the bots other names wherever students see them.
	Anonymous bool

	Out io.Writer
	director.Teller
}

// Run does the work that the folder lacks, and writes all the results.
func (j Job) Run(ctx context.Context) error {
	j.Entrants = slices.Clone(j.Entrants)
	if err := j.Admit(j.Sandbox, j.Folder, j.Entrants); errors.Is(err, sandbox.ErrUnavailable) {
		return errNeedsSandbox.With("cause", err)
	} else if err != nil {
		return err
	}
	j.TellRenamed(j.Entrants)
	groups := j.groups()
	if len(groups) == 0 {
		return errNoGroups
	}
	f, err := openFolder(j.Folder)
	if err != nil {
		return err
	}
	defer f.Close()
	changes, err := f.enter(j.Request, groups)
	if j.TellChanges(changes); err != nil {
		return err
	}
	m := marks{Job: j, folder: f, Groups: groups}
	err = m.examine(ctx)
	if err == nil {
		err = m.compete(ctx)
	}
	if ctx.Err() != nil && !errors.Is(err, arena.ErrInterrupted) {
		return errStopped
	} else if err != nil {
		return err
	}
	return m.publish()
}

const (
	errNeedsSandbox fault.Code = "marking.needs_sandbox"
	errNoGroups     fault.Code = "marking.no_groups"
	errStopped      fault.Code = "marking.stopped"
)

// marks is a job under way.
type marks struct {
	Job
	folder *folder
	Groups []*Group
	// Final has no standings if no group has a bot that plays. Random is that level's name in it.
	Final  report.Report
	random string
}

// groups has one for everything that was handed in. A loose file that is no archive is nobody's.
func (j Job) groups() (groups []*Group) {
	taken := map[string]bool{}
	for _, e := range j.Entrants {
		if taken[strings.ToLower(e.Name)] = true; e.Kind == entrant.Submission {
			groups = append(groups, newGroup(e))
		}
	}
	for _, s := range j.Skipped {
		if errors.Is(s.Cause, submission.ErrResults) {
			continue
		} else if j.TellSkipped([]submission.Skipped{s}); errors.Is(s.Cause, submission.ErrNotProgram) {
			continue
		}
		name, _ := download.Unique(download.Tidy(s.Name()), taken)
		groups = append(groups, &Group{Name: name, Path: s.Path, Missing: s.Cause})
	}
	slices.SortFunc(groups, func(a, b *Group) int { return cmp.Compare(a.Name, b.Name) })
	return groups
}

// examine builds and checks the groups' programs, side by side.
func (m *marks) examine(ctx context.Context) error {
	g, _ := games.Parse(m.Game)
	cases, _ := assignment.Load(assignment.Released)
	return m.WithProgress("marking.checking", len(m.Groups), func(done *atomic.Int64) error {
		work, ctx := errgroup.WithContext(ctx)
		work.SetLimit(m.Jobs)
		for _, group := range m.Groups {
			work.Go(func() error {
				defer done.Add(1)
				return group.examine(ctx, m, g, cases)
			})
		}
		return work.Wait()
	})
}

// compete runs the tournament, and gives each group its part in it.
func (m *marks) compete(ctx context.Context) (err error) {
	job := director.Job{Request: m.Request, Folder: m.folder.File(tournamentFolder), Teller: m.Teller}
	job.Update, job.Seed = true, m.folder.Seed
	job.Entrants = slices.DeleteFunc(slices.Clone(m.Entrants), func(e entrant.Entrant) bool {
		return slices.ContainsFunc(m.Groups, func(g *Group) bool { return g.Name == e.Name && !g.HasBot })
	})
	if !slices.ContainsFunc(m.Groups, func(g *Group) bool { return g.HasBot }) {
		return nil
	}
	job.Entrants, m.random = withRandom(job.Entrants, m.Groups)
	m.Final, err = job.Direct(ctx)
	if err != nil && !errors.Is(err, arena.ErrTooFew) {
		return err
	}
	for _, group := range m.Groups {
		group.take(m)
	}
	return nil
}

// withRandom adds that level unless it is there, and returns its name.
func withRandom(entrants []entrant.Entrant, groups []*Group) ([]entrant.Entrant, string) {
	taken := map[string]bool{}
	for _, e := range entrants {
		if taken[strings.ToLower(e.Name)] = true; e.Kind == entrant.Level && e.Words[0] == string(engine.Random) {
			return entrants, e.Name
		}
	}
	for _, g := range groups {
		taken[strings.ToLower(g.Name)] = true
	}
	name, _ := download.Unique(string(engine.Random), taken)
	return append(entrants, entrant.Entrant{Name: name, Kind: entrant.Level, Words: []string{string(engine.Random)}}), name
}

// alike lists the other groups that have the same fingerprint of some kind.
func (m *marks) alike(g *Group, kind int) (names []string) {
	for _, other := range m.Groups {
		if other != g && g.fingerprints[kind] != "" && other.fingerprints[kind] == g.fingerprints[kind] {
			names = append(names, other.Name)
		}
	}
	return names
}
