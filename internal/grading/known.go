package grading

import (
	"slices"

	"tabuleiro/internal/base/fault"
	"tabuleiro/internal/grading/decisions"
	"tabuleiro/internal/i18n"
	"tabuleiro/internal/runner/download"
	"tabuleiro/internal/runner/submission"
)

// This file has what a folder remembers of its options and its class from one run to the next.

const (
	errNeedsBots     fault.Code = "marking.needs_bots"
	errNeedsDeadline fault.Code = "marking.needs_deadline"
)

// reading has the options that decide which work is marked.
type reading struct {
	Bots     string `json:"bots,omitempty"`
	Deadline string `json:"deadline,omitempty"`
}

func readingOf(class *download.Class) reading {
	r := reading{Bots: class.Bots()}
	if deadline := class.Deadline(); !deadline.IsZero() {
		r.Deadline = deadline.Format(download.DeadlineLayout)
	}
	return r
}

// checkReading refuses a command that has forgotten an option, which would look like a change in the class's work.
func (f *folder) checkReading(class *download.Class) error {
	asked := readingOf(class)
	if f.Bots != "" && asked.Bots == "" {
		return errNeedsBots.With("path", fault.Escape(f.Path), "bots", fault.Escape(f.Bots))
	}
	if f.Deadline != "" && asked.Deadline == "" && class.HasDates() {
		return errNeedsDeadline.With("path", fault.Escape(f.Path), "deadline", fault.Escape(f.Deadline))
	}
	return nil
}

// presentation has the options that decide how the results read. A later run need not repeat them.
type presentation struct {
	Language  i18n.Language `json:"language,omitempty"`
	Anonymous bool          `json:"anonymous,omitempty"`
}

// settlePresentation takes the folder's, but for what the command asks for.
func (m *marking) settlePresentation() {
	f := m.folder
	if m.Anonymous != nil {
		f.Anonymous = *m.Anonymous
	}
	if m.LanguageIsAsked || !slices.Contains(i18n.Languages, f.Language) {
		f.Language = m.Say.Language()
	}
	m.Say = i18n.New(f.Language)
}

// knownWork is a group as the folder last had it.
type knownWork struct {
	decisions.Version
	Team []string `json:"team,omitempty"`
}

func (g *group) version() decisions.Version {
	return decisions.Version{Program: g.work.Versions[submission.Interactive], Bot: g.work.Versions[submission.Bot]}
}

func (f *folder) noteWorks(groups []*group) {
	if f.Works == nil {
		f.Works = map[string]knownWork{}
	}
	for _, g := range groups {
		f.Works[g.Name] = knownWork{Version: g.version(), Team: g.work.Team()}
	}
}

// teams has an entry for every name that the folder knows.
func (f *folder) teams() map[string][]string {
	teams := map[string][]string{}
	for name := range f.Groups {
		teams[name] = nil
	}
	for name, work := range f.Works {
		teams[name] = work.Team
	}
	return teams
}

// markedVersions has the work that the folder has, or last had, which is what a new decision is about.
func (m *marking) markedVersions() map[string]decisions.Version {
	marked := map[string]decisions.Version{}
	for name, hash := range m.folder.Groups {
		marked[name] = decisions.Version{Program: hash, Bot: hash} // unless more is known below
	}
	for _, g := range m.groups {
		if !m.folder.knows(g.Name) || m.folder.Groups[g.Name] == g.work.Hash {
			marked[g.Name] = g.version()
		}
	}
	for name, work := range m.folder.Works {
		marked[name] = work.Version
	}
	return marked
}

// byName has something of each group.
func byName[T any](groups []*group, of func(*group) T) map[string]T {
	found := map[string]T{}
	for _, g := range groups {
		found[g.Name] = of(g)
	}
	return found
}

func (m *marking) hashes() map[string]string {
	return byName(m.groups, func(g *group) string { return g.work.Hash })
}
