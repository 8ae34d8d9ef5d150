package director

import (
	"cmp"
	"os"

	"tabuleiro/internal/arena/entrant"
	"tabuleiro/internal/base/fault"
	"tabuleiro/internal/base/lists"
	"tabuleiro/internal/runner/process"
	"tabuleiro/internal/runner/sandbox"
)

// errNeedsSandbox adds to a cause that --no-sandbox runs the code all the same.
const errNeedsSandbox fault.Code = "sandbox.needed"

// Confinement says which entrants are built and run in the sandbox.
type Confinement int

const (
	// ConfineSubmissions is for other people's code, which is refused where there is no sandbox.
	// A command that the user spelt out runs with their rights.
	ConfineSubmissions Confinement = iota
	// ConfineOwnWork is for an author's own submission, which runs even where there is no sandbox.
	ConfineOwnWork
	// ConfineAll is ConfineSubmissions for spelt-out commands too.
	ConfineAll
	// ConfineNothing runs everything with the user's rights.
	ConfineNothing
)

// covers reports whether an entrant runs in the sandbox.
func (c Confinement) covers(e *entrant.Entrant) bool {
	if e.Kind == entrant.Submission {
		return c != ConfineNothing
	}
	return c == ConfineAll && e.Kind != entrant.Level
}

// Confine decides which entrants run in the sandbox, and sets Sandboxed in each. It fails if the
// confinement cannot be had, and tells the user what this system cannot enforce. Results is the folder
// that the entrants must not read, or "" for the temporary one.
func (t Teller) Confine(confinement Confinement, results string, entrants ...*entrant.Entrant) error {
	if len(process.Unenforced) > 0 {
		t.Tell("arena.unenforced")
	}
	covered := lists.Keep(entrants, confinement.covers)
	if len(covered) == 0 {
		return nil
	}
	stopsSignals, err := sandbox.Check()
	if err != nil && confinement == ConfineOwnWork {
		return nil
	}
	if err != nil {
		return errNeedsSandbox.With("cause", err)
	}
	if confinement != ConfineOwnWork { // which has no rival to be kept from
		if err := checkHidden(results, covered); err != nil {
			return err
		}
		if !stopsSignals {
			t.Tell("sandbox.signals")
		}
	}
	for _, e := range covered {
		e.Sandboxed = true
	}
	return nil
}

// checkHidden fails if one entrant could read another's source, or the results.
func checkHidden(results string, entrants []*entrant.Entrant) error {
	for _, e := range entrants {
		if e.Kind != entrant.Submission || e.IsExecutable() {
			continue
		}
		if err := sandbox.Hides(e.Words[0]); err != nil {
			return err
		}
	}
	return sandbox.Hides(cmp.Or(results, os.TempDir()))
}
