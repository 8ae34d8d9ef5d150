// Package fault defines errors that name their cause with a stable code and keep the
// facts apart from the wording, so that a front end can say them in any language.
package fault

import "fmt"

// Code names a cause. It is also the ID of the message that explains it, and the target
// to give errors.Is.
type Code string

func (c Code) Error() string { return string(c) }

// With attaches facts, given as alternating names and values. A value that is itself an
// error becomes the wrapped cause.
func (c Code) With(facts ...any) error { return &Error{Code: c, Facts: facts} }

// At attaches the path of a file, and the cause of a failure there as System names it. It returns nil for nil.
func (c Code) At(path string, cause error) error {
	if cause == nil {
		return nil
	}
	return c.With("path", Escape(path), "cause", System(cause))
}

// Error is a cause and its facts.
type Error struct {
	Code  Code
	Facts []any
}

func (e *Error) Error() string {
	text := string(e.Code)
	for i := 0; i+1 < len(e.Facts); i += 2 {
		text += fmt.Sprintf(" %v=(%v)", e.Facts[i], e.Facts[i+1])
	}
	return text
}

// Unwrap returns the code and every fact that is an error.
func (e *Error) Unwrap() []error {
	causes := []error{e.Code}
	for _, fact := range e.Facts {
		if cause, ok := fact.(error); ok {
			causes = append(causes, cause)
		}
	}
	return causes
}
