// Package progress is what a device keeps of one pupil, and what should come next for them.
package progress

import (
	"encoding/json"
	"slices"

	"tabuleiro/internal/base/fault"
	"tabuleiro/internal/base/text"
	"tabuleiro/internal/course/homework"
	"tabuleiro/internal/engine"
)

// Causes for refusing a file of progress.
const (
	ErrNotProgress fault.Code = "progress.not_progress"
	ErrNewer       fault.Code = "progress.newer"
	ErrTooLarge    fault.Code = "progress.too_large"
)

const (
	format  = "tabuleiro-progress"
	version = 1
	// MaxSize is several times what the limits on its lists let a file reach.
	MaxSize = 1 << 20
)

// Day is a date in the pupil's own time zone, as 2026-12-25.
type Day string

// Progress is one pupil's. docs/formats.md describes its JSON, which must stay readable.
type Progress struct {
	Format  string `json:"format"`
	Version int    `json:"version"`
	Name    string `json:"name"`
	// Lessons has the steps done, and Themes the puzzles tried, by the lesson's ID.
	Lessons map[string][]int `json:"lessons"`
	Themes  map[string]Tally `json:"themes"`
	// Beaten has the levels beaten with no help, by the name of the game.
	Beaten map[string][]engine.Level `json:"beaten"`
	// Skill rises and falls with a family's puzzles, and decides their grade.
	Skill map[string]int `json:"skill"`
	// Latest is the family that the pupil last worked on.
	Latest string `json:"latest"`
	// Seen is as in a coach.Wanted.
	Seen []uint32 `json:"seen,omitempty"`
	// Helped has the puzzles and steps that had a hint or a wrong move, and were not finished since. Solved has the
	// puzzles that were finished.
	Helped []uint32 `json:"helped,omitempty"`
	Solved []uint32 `json:"solved,omitempty"`
	// Returns are puzzles that will come back, and Lost games that have not been searched for them yet.
	Returns  []Return   `json:"returns,omitempty"`
	Lost     []Return   `json:"lost,omitempty"`
	Homework []Assigned `json:"homework,omitempty"`
}

// Tally counts the puzzles solved at the first try, and the others.
type Tally struct {
	Solved int `json:"solved"`
	Missed int `json:"missed"`
}

// Return is a link to come back to, after its day or once Wait other puzzles have been set.
type Return struct {
	Link   string `json:"link"`
	Family string `json:"family"`
	Theme  string `json:"theme,omitempty"`
	Day    Day    `json:"day"`
	Wait   int    `json:"wait,omitempty"`
}

// Assigned is homework that the pupil has opened.
type Assigned struct {
	Link string        `json:"link"`
	Work homework.Work `json:"work,omitempty"`
}

// New is the progress of a pupil who has done nothing.
func New() *Progress {
	return &Progress{
		Format: format, Version: version,
		Lessons: map[string][]int{}, Themes: map[string]Tally{},
		Beaten: map[string][]engine.Level{}, Skill: map[string]int{},
	}
}

// Parse reads a file of progress.
func Parse(data []byte) (*Progress, error) {
	if len(data) > MaxSize {
		return nil, ErrTooLarge
	}
	p := New()
	p.Format, p.Version = "", 0
	err := json.Unmarshal(text.Unmark(data), p)
	hasNull := p.Lessons == nil || p.Themes == nil || p.Beaten == nil || p.Skill == nil
	switch {
	case p.Format == format && p.Version > version: // even if its fields have other types
		return nil, ErrNewer
	case err != nil || p.Format != format || p.Version < 1 || hasNull:
		return nil, ErrNotProgress
	}
	return p, homework.CheckText(p.Name)
}

// String is the text of the file.
func (p *Progress) String() string {
	data, _ := json.Marshal(p) // it has only strings and numbers
	return string(data) + "\n"
}

// keepingLast adds to a list, and drops the oldest past a limit.
func keepingLast[T any](most int, list []T, item T) []T {
	return slices.Clone(append(list, item)[max(len(list)+1-most, 0):])
}
