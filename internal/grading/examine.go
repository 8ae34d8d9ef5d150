package grading

import (
	"context"
	"errors"
	"os"
	"sync/atomic"

	"tabuleiro/internal/arena"
	"tabuleiro/internal/arena/bot"
	"tabuleiro/internal/arena/entrant"
	"tabuleiro/internal/base/fault"
	"tabuleiro/internal/game/record"
	"tabuleiro/internal/grading/doxygen"
	"tabuleiro/internal/grading/examine"
	"tabuleiro/internal/runner/process"
)

const errTampered fault.Code = "marking.tampered"

// examineAll builds and checks the programs. A shard takes its share, and then whichever others it needs to know
// who plays, most of which other shards have done by then.
func (m *marking) examineAll(ctx context.Context) error {
	if err := doxygen.Available(); err != nil {
		m.Tell("marking.not_documented", "cause", err)
	}
	var share, rest []*group
	for i, g := range m.groups {
		if m.Shard.Has(i) {
			share = append(share, g)
		} else if !m.NoTournament {
			rest = append(rest, g)
		}
	}
	if err := m.forEach(ctx, share, m.examine); err != nil {
		return err
	}
	return m.forEach(ctx, rest, m.findBot)
}

func (m *marking) forEach(ctx context.Context, groups []*group, do func(context.Context, *group) error) error {
	if len(groups) == 0 {
		return nil
	}
	return m.WithProgress("marking.checking", len(groups), func(done *atomic.Int64) error {
		return arena.ForEach(ctx, m.Jobs, groups, func(ctx context.Context, g *group) error {
			defer done.Add(1)
			return do(ctx, g)
		})
	})
}

// findBot learns no more of a group than whether it has a bot.
func (m *marking) findBot(ctx context.Context, g *group) error {
	if _, err := g.identify(m.assignment); err != nil {
		return err
	}
	if !g.mayLackBot {
		return nil
	}
	isKept, err := m.recallFindings(g)
	if err != nil || isKept {
		return err
	}
	return m.examine(ctx, g)
}

// examine builds a group's program, and finds whatever is not kept from an earlier run.
func (m *marking) examine(ctx context.Context, g *group) error {
	snapshot, err := g.identify(m.assignment)
	if err != nil || g.Missing != nil {
		return err
	}
	if err := m.migrateFindings(g); err != nil {
		return err
	}
	under := m.folder.File(programsFolder)
	if m.Shard.IsSet() { // another shard may be building the same program
		under, err = process.NewFolder()
		if err != nil {
			return err
		}
		defer process.RemoveFolder(under)
	}
	built := g.program // a copy, so that the group does not hold on to what is frozen
	if err := built.Freeze(ctx, snapshot, under, m.Compiler); err != nil {
		return err
	}
	g.Program = built.Build
	if g.Built() {
		if err := m.checkOnce(ctx, g, &built); err != nil {
			return err
		}
	}
	return m.measureDocumentation(ctx, g, &built)
}

// checkOnce gives a group the findings that are kept, or else new ones.
func (m *marking) checkOnce(ctx context.Context, g *group, built *entrant.Entrant) error {
	isKept, err := m.recallFindings(g)
	if err != nil || isKept {
		return err
	}
	found, err := m.runChecks(ctx, g, built)
	if err != nil {
		return err
	}
	if err := m.folder.writeJSON(m.findingsFile(g), found); err != nil {
		return err
	}
	// If two shards have checked it, the first one's findings hold.
	_, err = m.recallFindings(g)
	return err
}

func (m *marking) runChecks(ctx context.Context, g *group, built *entrant.Entrant) (findings, error) {
	found := findings{HasBot: g.HasBot}
	var err error
	found.Report, err = examine.Program(ctx, m.assignment, m.Rules, built, g.dialect)
	if err != nil {
		return found, err
	}
	if g.mayLackBot && found.Interactive {
		found.HasBot, err = m.actsAsBot(ctx, g.bot)
		if err != nil {
			return found, err
		}
	}
	if err := checkUndisturbed(ctx); err != nil {
		return found, err
	}
	if !built.Intact() {
		return found, errTampered.With("name", g.Name)
	}
	return found, nil
}

// checkUndisturbed fails if what was just found may be the machine's doing, and so must not be kept. A program that
// has no room to save a game usually says nothing of it, and ends well.
func checkUndisturbed(ctx context.Context) error {
	if err := ctx.Err(); err != nil {
		return err
	}
	return process.CheckRoom(os.TempDir())
}

// actsAsBot reports whether an entrant answers a first position with a file, right or wrong.
func (m *marking) actsAsBot(ctx context.Context, e entrant.Entrant) (bool, error) {
	release, err := e.BuildTemporary(ctx, m.Compiler)
	if errors.Is(err, entrant.ErrBuild) {
		return true, nil // the tournament will say why it does not play
	}
	if err != nil {
		return false, err
	}
	defer release()
	answer, err := e.AskOnce(ctx, bot.Limits{Time: m.Time}, record.New(m.Rules.Start()))
	return answer.Forfeit == nil || answer.Forfeit.Wrote != "", err
}

func (m *marking) measureDocumentation(ctx context.Context, g *group, built *entrant.Entrant) error {
	var measured doxygen.Report
	isKept, err := m.folder.readJSON(g.documentationFile(), &measured)
	if err != nil {
		return err
	}
	if !isKept {
		measured, err = doxygen.Measure(ctx, built)
		if errors.Is(err, doxygen.ErrNoDoxygen) {
			return nil
		}
		if err != nil {
			return err
		}
		if err := checkUndisturbed(ctx); err != nil {
			return err
		}
		if err := m.folder.writeJSON(g.documentationFile(), measured); err != nil {
			return err
		}
	}
	if measured.Unmeasured != nil {
		g.Unmeasured = measured.Unmeasured.Err()
		return nil
	}
	g.Documented = new(measured.Share())
	return nil
}
