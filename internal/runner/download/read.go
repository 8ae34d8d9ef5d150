package download

import (
	"cmp"
	"errors"
	"io"
	"path/filepath"
	"slices"
	"time"

	"tabuleiro/internal/base/fault"
	"tabuleiro/internal/i18n"
	"tabuleiro/internal/runner/submission"
)

// ErrDeadline refuses a deadline that is not spelt as 2027-05-03T23:59.
const ErrDeadline fault.Code = "download.bad_deadline"

// ParseDeadline reads a local time.
func ParseDeadline(text string) (time.Time, error) {
	deadline, err := time.ParseInLocation("2006-01-02T15:04", text, time.Local)
	if err != nil {
		return time.Time{}, ErrDeadline.With("text", fault.Quote(text))
	}
	return deadline, nil
}

// Read finds who handed in what. It builds nothing, and writes nothing.
func Read(sources []Source, options Options) (*Class, error) {
	c := &Class{options: options}
	taken := map[string]bool{}
	add := func(name string, s submission.Submission, problem error) {
		work := Work{Platform: Plain, Members: []Member{{Name: name}}, Submission: s, Problem: problem}
		work.Name, work.Renamed = Unique(Tidy(name), taken)
		if problem == nil {
			work.Summary, work.Problem = s.Summarize()
		}
		c.Works = append(c.Works, work)
	}
	for _, source := range sources {
		found, skipped, err := submission.Find(source.Path)
		for _, s := range found {
			add(cmp.Or(source.Name, s.Name()), s, err)
		}
		for _, s := range skipped {
			if errors.Is(s.Cause, submission.ErrResults) || errors.Is(s.Cause, submission.ErrNotProgram) {
				c.LeftOut = append(c.LeftOut, s)
			} else {
				add(s.Name(), s.Submission, s.Cause)
			}
		}
	}
	slices.SortFunc(c.Works, func(a, b Work) int { return cmp.Compare(a.Name, b.Name) })
	return c, nil
}

// List writes who was found, with what, and what was left out.
func (c *Class) List(out io.Writer, say *i18n.Printer) {
	for _, s := range c.LeftOut {
		line := say.Text("arena.skipped", "name", fault.Escape(filepath.Base(s.Path)), "cause", s.Cause)
		_, _ = io.WriteString(out, line+"\n")
	}
}
