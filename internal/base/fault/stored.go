package fault

import (
	"errors"
	"fmt"
)

// Stored is an error as JSON can keep it, so that it can be said later, in any language.
type Stored struct {
	Code   Code               `json:"code,omitempty"`
	Facts  map[string]string  `json:"facts,omitempty"`
	Causes map[string]*Stored `json:"causes,omitempty"`
	// Text is for an error that has no code.
	Text string `json:"text,omitempty"`
}

// Store turns an error into data.
func Store(err error) *Stored {
	s := &Stored{Facts: map[string]string{}, Causes: map[string]*Stored{}}
	withFacts, hasFacts := errors.AsType[*Error](err)
	if !hasFacts {
		if !errors.As(err, &s.Code) {
			s.Text = err.Error()
		}
		return s
	}
	s.Code = withFacts.Code
	for i := 0; i+1 < len(withFacts.Facts); i += 2 {
		name := fmt.Sprint(withFacts.Facts[i])
		if cause, ok := withFacts.Facts[i+1].(error); ok {
			s.Causes[name] = Store(cause)
		} else {
			s.Facts[name] = fmt.Sprint(withFacts.Facts[i+1])
		}
	}
	return s
}

// Err undoes Store.
func (s *Stored) Err() error {
	if s.Code == "" {
		return errors.New(s.Text)
	}
	var facts []any
	for name, fact := range s.Facts {
		facts = append(facts, name, fact)
	}
	for name, cause := range s.Causes {
		if cause != nil {
			facts = append(facts, name, cause.Err())
		}
	}
	return s.Code.With(facts...)
}
