package entrant

import (
	"tabuleiro/internal/base/lists"
	"tabuleiro/internal/runner/download"
)

// Resume gives entrants the names and the hashes under which a tournament's folder has them.
func Resume(entrants, stored []Entrant) (resumed []Entrant) {
	known := map[string]Entrant{}
	for _, e := range stored {
		known[e.Name] = e
	}
	works := lists.Map(entrants, func(e Entrant) download.Work {
		e.work.Name = e.Name
		return e.work
	})
	isKnown := func(name string) bool { return known[name].Name != "" }
	for i, same := range download.KnownAs(works, isKnown) {
		for _, work := range same { // the folder may have the members of a group as entrants of their own
			e := entrants[i]
			e.Name = work.Name
			if old := known[e.Name]; old.Kind == Submission && e.Kind == Submission {
				e.Hash = old.Hash
				e.Content = e.contentOf(old)
			}
			resumed = append(resumed, e)
		}
	}
	return resumed
}

// contentOf migrates an entrant that a release stored. Those have only a hash, which in the first release is of the
// C files alone. Once the folder is saved it has the content too, and this is not worked out again.
func (e *Entrant) contentOf(old Entrant) string {
	if old.Content != "" {
		return old.Content
	}
	snapshot, err := e.work.Submission.Read(e.Role, e.Sandboxed)
	if err == nil && snapshot.WasReleasedAs(old.Hash) {
		return snapshot.Hash()
	}
	return old.Hash // Identify meets any error again
}
