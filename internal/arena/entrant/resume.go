package entrant

// Resume gives entrants the names and the hashes under which a tournament's folder has them.
func Resume(entrants, stored []Entrant) (resumed []Entrant) {
	known := map[string]Entrant{}
	for _, e := range stored {
		known[e.Name] = e
	}
	isAskedFor := map[string]bool{}
	for _, e := range entrants {
		isAskedFor[e.Name] = true
	}
	for _, e := range entrants {
		mayTake := func(name string) bool {
			_, isKnown := known[name]
			return isKnown && (name == e.Name || !isAskedFor[name])
		}
		e.work.Name = e.Name
		// The folder may have the members of a group as entrants of their own.
		for _, work := range e.work.KnownAs(mayTake) {
			same := e
			same.Name = work.Name
			if old := known[work.Name]; old.Kind == Submission && e.Kind == Submission {
				same.Hash = old.Hash
				same.Content = same.contentOf(old)
			}
			resumed = append(resumed, same)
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
