package assignment

import (
	"slices"
	"strings"

	"tabuleiro/internal/base/lists"
)

// Rubric lists what earns points, in the order of the sheet's columns.
type Rubric []Item

// Item is one part of a grade.
type Item struct {
	Name   string  `toml:"item"`
	Points float64 `toml:"points"`
	Rule   Rule    `toml:"rule"`
	// Checks names those that the rule ByChecks counts. Once the file is read, it has only checks that
	// the assignment runs, and at least one.
	Checks []string `toml:"checks"`
	// Places and BeatsRandom are for the rule ByTournament. Places are in order, the best first.
	Places      []Place `toml:"places"`
	BeatsRandom float64 `toml:"beats_random"`
}

// Rule says how an item is scored.
type Rule string

// The rules.
const (
	// ByChecks gives the share of some checks that passed.
	ByChecks Rule = "checks"
	// ByDocumentation gives the share that is documented.
	ByDocumentation Rule = "documentation"
	// ByPerson waits for a decision.
	ByPerson Rule = "person"
	// ByWarnings gives all for a build with no warning, and otherwise nothing.
	ByWarnings Rule = "warnings"
	// ByTournament gives what the bot's place earns.
	ByTournament Rule = "tournament"
)

var rules = []Rule{ByChecks, ByDocumentation, ByPerson, ByWarnings, ByTournament}

// Place gives points to the places down to UpTo, counted from 1.
type Place struct {
	UpTo   int     `toml:"up_to"`
	Points float64 `toml:"points"`
}

// Uses reports whether some item has a rule.
func (r Rubric) Uses(rule Rule) bool {
	return slices.ContainsFunc(r, func(item Item) bool { return item.Rule == rule })
}

// Find returns the item of a name, whatever its case, or nil.
func (r Rubric) Find(name string) *Item {
	for i, item := range r {
		if strings.EqualFold(item.Name, name) {
			return &r[i]
		}
	}
	return nil
}

// Total is the highest grade.
func (r Rubric) Total() float64 {
	total := 0.0
	for _, item := range r {
		total += item.Points
	}
	return total
}

// within leaves out the checks that are not run, and any item that then has none to count. So a lecturer
// who shortens the list of checks need not change the rubric too.
func (r Rubric) within(isRun func(check string) bool) Rubric {
	var kept Rubric
	for _, item := range r {
		item.Checks = lists.Keep(item.Checks, isRun)
		if item.Rule != ByChecks || len(item.Checks) > 0 {
			kept = append(kept, item)
		}
	}
	return kept
}
