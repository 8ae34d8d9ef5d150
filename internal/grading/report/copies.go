package report

import "tabuleiro/internal/base/lists"

// Fingerprints are equal for source that differs only in spacing, comments and the names of its files. One is
// empty where there is no such source.
type Fingerprints struct{ Whole, Program, Bot string }

// copies has, for each kind of fingerprint, the names of all the groups that share a group's. That group is among
// them, so that they can all share one list.
type copies struct{ whole, program, bot []string }

func (m *Marks) findCopies() {
	wholes, programs, bots := map[string][]string{}, map[string][]string{}, map[string][]string{}
	add := func(owners map[string][]string, fingerprint, name string) {
		if fingerprint != "" {
			owners[fingerprint] = append(owners[fingerprint], name)
		}
	}
	for _, g := range m.Groups {
		if !g.HasBot {
			g.Fingerprints.Bot = ""
		}
		add(wholes, g.Fingerprints.Whole, g.Name)
		add(programs, g.Fingerprints.Program, g.Name)
		add(bots, g.Fingerprints.Bot, g.Name)
	}
	for _, g := range m.Groups {
		g.copies = copies{wholes[g.Fingerprints.Whole], programs[g.Fingerprints.Program], bots[g.Fingerprints.Bot]}
	}
}

// SameAs lists the other groups whose whole source is the same.
func (g *Group) SameAs() []string { return g.othersOf(g.copies.whole) }

// SameProgramAs lists the other groups whose interactive program is the same.
func (g *Group) SameProgramAs() []string { return g.othersOf(g.copies.program) }

// SameBotAs lists the other groups whose bot is the same.
func (g *Group) SameBotAs() []string { return g.othersOf(g.copies.bot) }

func (g *Group) othersOf(names []string) []string {
	return lists.Keep(names, func(name string) bool { return name != g.Name })
}

// Copies lists each set of groups whose whole source is the same.
func (m *Marks) Copies() [][]string {
	var sets [][]string
	for _, g := range m.Groups {
		if names := g.copies.whole; len(names) > 1 && names[0] == g.Name {
			sets = append(sets, names)
		}
	}
	return sets
}
