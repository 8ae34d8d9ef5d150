// Package entrant is who can play: it reads an ENTRANT from the command line, makes it ready,
// and seats it at a game.
package entrant

import (
	"tabuleiro/internal/base/fault"
	"tabuleiro/internal/runner/download"
	"tabuleiro/internal/runner/submission"
)

// Causes for refusing an entrant.
const (
	ErrEntrant   fault.Code = "entrant.bad"
	ErrUnknown   fault.Code = "entrant.unknown"
	ErrNoProgram fault.Code = "entrant.no_program"
	ErrCommand   fault.Code = "entrant.bad_command"
	ErrName      fault.Code = "entrant.bad_name"
)

// Kind says how an entrant is asked to move.
type Kind string

// The kinds.
const (
	Level      Kind = "level"
	File       Kind = "file"
	UGI        Kind = "ugi"
	Submission Kind = "submission"
)

// Entrant is one player of a tournament.
type Entrant struct {
	Name string `json:"name"`
	Kind Kind   `json:"kind"`
	// Words is the level's name, the command, or the submission's path.
	Words []string `json:"words"`
	// Hash tells one version of the entrant from another, once it is prepared.
	Hash string `json:"hash"`
	// Content is the hash of what a submission holds. It differs from Hash only for one that came from a folder of
	// the first release, which hashed less.
	Content string `json:"content,omitempty"`
	submission.Build

	// Renamed says that another entrant had its name first.
	Renamed bool `json:"-"`

	// Role is the program of a submission that is wanted, and Sandboxed confines its build and its runs.
	Role      submission.Role `json:"-"`
	Sandboxed bool            `json:"-"`

	work   download.Work
	frozen *submission.Frozen // a submission's, once it is prepared
}

// Frozen is a prepared submission's copy, and nil for any other entrant.
func (e *Entrant) Frozen() *submission.Frozen { return e.frozen }

// IsExecutable reports whether the entrant is a submission that came ready built.
func (e *Entrant) IsExecutable() bool { return e.work.Submission.Executable }

// Pointers lets a function change some entrants where they are.
func Pointers(entrants []Entrant) (pointers []*Entrant) {
	for i := range entrants {
		pointers = append(pointers, &entrants[i])
	}
	return pointers
}
