package report

import (
	"cmp"
	"slices"
	"strings"

	"tabuleiro/internal/arena"
	"tabuleiro/internal/base/fault"
	"tabuleiro/internal/game"
	"tabuleiro/internal/grading/assignment"
	"tabuleiro/internal/grading/decisions"
	"tabuleiro/internal/grading/doxygen"
	"tabuleiro/internal/grading/program"
	"tabuleiro/internal/grading/rubric"
)

// groupPage is what group.html shows.
type groupPage struct {
	*Group
	Items []itemRow
	// Comments are those that are about no item of the rubric.
	Comments []decisions.Decision
	// First is the check to fix first, and Folded counts those that wait for it. Where all have passed, it is nil,
	// and Next may have a sentence instead.
	First  *checkRow
	Folded int
	Next   string
	Notes  []*fault.Stored
	Rows   []checkRow
	// Documentation is nil if it was not measured, or if the rubric does not ask for it.
	Documentation *doxygen.Report
	Facts         []string
	Games         []gameRow
}

type itemRow struct {
	rubric.Score
	// Basis says what the points are for.
	Basis    string
	Comments []string
}

type checkRow struct {
	program.Worded
	Key       string
	IsDecided bool
	IsStale   bool
}

// gameRow is one game as a group sees it. Only the group's own forfeits have their evidence.
type gameRow struct {
	*arena.Result
	Opponent, Outcome string
	Side              game.Player
	Forfeited         bool
}

func (p *Pages) groupPage(g *Group, evidence Evidence) groupPage {
	page := groupPage{Group: g, Notes: evidence.Program.Notes, Games: p.gamesOf(g)}
	for _, score := range g.Grade {
		page.Items = append(page.Items, itemRow{Score: score, Basis: p.basis(g, score)})
	}
	page.placeComments()
	p.addChecks(&page, evidence.Program.Checks)
	if p.Assignment.Rubric.Uses(assignment.ByDocumentation) {
		page.Documentation = evidence.Documentation
	}
	if p.Assignment.Rubric.Uses(assignment.ByPerson) && g.Missing == nil {
		page.Facts = p.factsOf(g, evidence.Documentation)
	}
	page.Next = p.nextStep(page)
	return page
}

func (page *groupPage) placeComments() {
	for _, d := range page.Decisions {
		at := slices.IndexFunc(page.Items, func(row itemRow) bool { return row.Item.Name == d.Item })
		switch {
		case d.Comment == "" || d.IsStale:
		case at >= 0:
			page.Items[at].Comments = append(page.Items[at].Comments, d.Comment)
		default:
			page.Comments = append(page.Comments, d)
		}
	}
}

// addChecks shows each check with the result that counts, which may be the lecturer's.
func (p *Pages) addChecks(page *groupPage, found []program.Check) {
	var open []program.Check
	for i, settled := range page.Checks {
		check := found[i]
		check.Key, check.Result = settled.Key, settled.Result
		row := checkRow{Worded: check.In(p.Say), Key: check.Key, IsDecided: settled.IsDecided}
		row.IsStale = settled.Stale != nil
		page.Rows = append(page.Rows, row)
		if check.Why != nil { // one that only the lecturer failed has no evidence to show
			open = append(open, check)
		}
	}
	advice := program.Advise(open)
	if advice.First == nil {
		return
	}
	at := slices.IndexFunc(page.Rows, func(row checkRow) bool { return row.Key == advice.First.Key })
	page.First, page.Folded = &page.Rows[at], advice.Folded[advice.First.Name]
}

// nextStep names what is left to mend in a program that passes its checks.
func (p *Pages) nextStep(page groupPage) string {
	play := page.Play
	switch {
	case play.botFailed():
		return p.Say.Text("marking.bot_not_built")
	case play.Standing != nil && play.Standing.Forfeits > 0:
		return p.Say.Text("marking.forfeits", "count", play.Standing.Forfeits)
	case page.Program.Warnings > 0:
		return p.Say.Text("marking.fix_warnings", "count", page.Program.Warnings)
	case page.Documentation != nil && len(page.Documentation.Missing) > 0:
		return p.Say.Text("marking.fix_documentation")
	}
	return ""
}

func (p *Pages) basis(g *Group, score rubric.Score) string {
	rule := score.Item.Rule
	switch {
	case score.IsDecided:
		return p.Say.Text("marking.decided")
	case rule == assignment.ByPerson || score.Stale != nil:
		return p.Say.Text("marking.awaits_lecturer")
	case rule == assignment.ByTournament:
		return p.basisOfTournament(g)
	case g.Missing != nil:
		return p.Say.Text("marking.no_program")
	case rule == assignment.ByDocumentation && g.Documented == nil:
		return p.Say.Text("marking.not_measured")
	case rule == assignment.ByDocumentation:
		return p.Say.Text("marking.documented", "percent", p.known(g.PercentDocumented()))
	case !g.Built():
		return p.Say.Text("marking.not_built")
	case rule == assignment.ByWarnings:
		return p.Say.Text("marking.warning_count", "number", g.Program.Warnings)
	}
	sentences := []string{p.Say.Text("marking.share_passed", "passed", score.Passed, "cases", score.Cases)}
	if score.Waiting > 0 {
		sentences = append(sentences, p.Say.Text("marking.awaits_lecturer"))
	}
	return strings.Join(sentences, " ")
}

func (p *Pages) basisOfTournament(g *Group) string {
	switch {
	case g.Play.Standing != nil:
		return p.Say.Text("marking.placed", "place", g.Play.Place)
	case g.Play.Bot != nil:
		return p.Say.Text("marking.bot_not_built")
	case g.HasBot && p.Tournament == nil:
		return p.Say.Text("marking.awaits_tournament")
	}
	return p.Say.Text("marking.no_bot")
}

// gamesOf calls the other groups by their numbers.
func (p *Pages) gamesOf(g *Group) []gameRow {
	var rows []gameRow
	for _, result := range g.Play.results {
		side, opponent := sideOf(g.Name, result)
		outcome := game.Outcome{Over: true, Winner: result.Winner}.For(side)
		rows = append(rows, gameRow{
			Result:    result,
			Opponent:  cmp.Or(p.aliases[opponent], opponent),
			Outcome:   "value." + outcome.String(),
			Side:      side,
			Forfeited: result.Forfeit != nil && result.Loser() == g.Name,
		})
	}
	// The order of the real names must not show.
	slices.SortStableFunc(rows, func(a, b gameRow) int { return cmp.Compare(a.Opponent, b.Opponent) })
	return rows
}
