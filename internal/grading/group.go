package grading

import (
	"cmp"
	"context"
	"encoding/json"
	"os"
	"path/filepath"
	"slices"

	"tabuleiro/internal/arena"
	"tabuleiro/internal/arena/bot"
	"tabuleiro/internal/arena/check"
	"tabuleiro/internal/arena/entrant"
	"tabuleiro/internal/base/disk"
	"tabuleiro/internal/base/fault"
	"tabuleiro/internal/game"
	"tabuleiro/internal/game/record"
	"tabuleiro/internal/games"
	"tabuleiro/internal/grading/assignment"
	"tabuleiro/internal/grading/examine"
	"tabuleiro/internal/grading/program"
	"tabuleiro/internal/runner/submission"
)

// The kinds of fingerprint.
const wholeSource, programSource, botSource = 0, 1, 2

// Group is all that is known of one submission.
type Group struct {
	Name, Path string
	// Missing is why it has no interactive program, if it has none.
	Missing error
	Program submission.Build
	findings

	// Bot is nil for a group that has none, and Standing for one that did not play.
	Bot      *submission.Build
	Standing *arena.Standing
	// Place is among the groups alone.
	Place      int
	BeatRandom bool

	entrant      entrant.Entrant
	hash         string
	fingerprints [3]string
}

// findings are kept beside a frozen program, so that it is checked once.
type findings struct {
	Checks []program.Check `json:"checks"`
	HasBot bool            `json:"has_bot"`
	// Sandboxed is how they were found.
	Sandboxed bool `json:"sandboxed"`
}

func newGroup(e entrant.Entrant) *Group {
	g := &Group{Name: e.Name, Path: e.Words[0], entrant: e}
	for _, e.Role = range []submission.Role{submission.Interactive, submission.Bot} {
		if _, err := e.Identify(); err == nil {
			g.hash = e.Hash
		}
	}
	return g
}

// Count is how many checks had a result.
func (g *Group) Count(result program.Result) int { return program.Count(g.Checks, result) }

// Built reports whether the interactive program was.
func (g *Group) Built() bool { return g.Missing == nil && !g.Program.Failed }

func (g *Group) examine(ctx context.Context, m *marks, rules game.Game, cases assignment.Assignment) error {
	if g.Missing != nil {
		return nil
	}
	e, bot := g.entrant, g.entrant
	e.Role = submission.Interactive
	botSnapshot, noBot := bot.Identify()
	snapshot, missing := e.Identify()
	g.Missing, g.HasBot = missing, noBot == nil && !botSnapshot.IsIn(submission.Interactive)
	if missing == nil {
		g.fingerprints[wholeSource], g.fingerprints[programSource] = snapshot.Fingerprints()
		if err := cmp.Or(e.Freeze(ctx, snapshot, m.folder.File(programsFolder), m.Compiler), m.folder.export(g.Name, snapshot)); err != nil {
			return err
		}
		g.Program = e.Build
	} else if noBot == nil {
		if err := m.folder.export(g.Name, botSnapshot); err != nil {
			return err
		}
	}
	if g.Built() {
		if err := g.check(ctx, m, &e, cases, func() (bool, error) { return isBot(ctx, m, bot, rules) }, botSnapshot.IsIn(submission.Bot)); err != nil {
			return err
		}
	}
	if g.HasBot {
		g.fingerprints[wholeSource], g.fingerprints[botSource] = botSnapshot.Fingerprints()
	}
	return nil
}

// check finds what was not found before. Source that is in no bot/ and waits at a prompt is a bot only if it acts as one too.
func (g *Group) check(ctx context.Context, m *marks, e *entrant.Entrant, cases assignment.Assignment, actsAsBot func() (bool, error), hasOwnBot bool) error {
	path := filepath.Join(e.Folder(m.folder.File(programsFolder)), findingsFile)
	var kept findings
	if data, err := os.ReadFile(path); err == nil && json.Unmarshal(data, &kept) == nil && kept.Sandboxed == m.Sandbox && kept.Checks != nil {
		g.findings = kept
		return nil
	}
	rules, _ := games.Parse(m.Game)
	report, err := examine.Program(ctx, cases, rules, e, nil)
	checks, interactive := report.Checks, report.Interactive
	if g.Checks, g.Sandboxed = checks, m.Sandbox; err == nil && g.HasBot && !hasOwnBot && interactive {
		g.HasBot, err = actsAsBot()
	}
	if err != nil {
		return err
	} else if !e.Intact() {
		return errTampered.With("name", g.Name)
	}
	data, _ := json.Marshal(g.findings)
	return disk.Replace(path, data)
}

const errTampered fault.Code = "marking.tampered"

// isBot reports whether an entrant answers a first position with a file, right or wrong.
func isBot(ctx context.Context, m *marks, e entrant.Entrant, rules game.Game) (bool, error) {
	release, err := e.BuildTemporary(ctx, m.Compiler)
	if err != nil {
		return true, nil // the tournament will say why
	}
	defer release()
	outcome, err := check.Try(ctx, &e, bot.Limits{Time: m.Time}, record.New(rules.Start()))
	return outcome.Forfeit == nil || outcome.Forfeit.Wrote != "", err
}

// take finds the group's part in the tournament.
func (g *Group) take(m *marks) {
	if at := slices.IndexFunc(m.Final.Entrants, func(e entrant.Entrant) bool { return e.Name == g.Name }); at >= 0 {
		g.Bot = &m.Final.Entrants[at].Build
	}
	at := slices.IndexFunc(m.Final.Standings, func(s arena.Standing) bool { return s.Name == g.Name })
	if at < 0 {
		return
	}
	g.Standing, g.Place = &m.Final.Standings[at], 1
	for _, s := range m.Final.Standings {
		if s.Points > g.Standing.Points && slices.ContainsFunc(m.Groups, func(other *Group) bool { return other.Name == s.Name }) {
			g.Place++
		}
	}
	var lead float64
	for _, r := range m.Final.Results {
		if side := slices.Index(r.Players[:], g.Name); side >= 0 && r.Players[1-side] == m.random {
			lead += r.Points(game.Alternating(side)) - r.Points(game.Alternating(1-side))
		}
	}
	g.BeatRandom = lead > 0
}
