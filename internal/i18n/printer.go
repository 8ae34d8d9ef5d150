package i18n

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"tabuleiro/internal/base/fault"
)

// Printer turns message IDs and errors into sentences of one language.
type Printer struct{ language Language }

// New returns a printer for one of the Languages.
func New(l Language) *Printer { return &Printer{l} }

// Language is the language that the printer speaks.
func (p *Printer) Language() Language { return p.language }

// Text returns a message. Facts are alternating names and values, and a value that is an
// error is said in this language too.
func (p *Printer) Text(id string, facts ...any) string {
	said := message(p.language, id)
	if said.Other == "" {
		return id
	}
	values := map[string]string{}
	for fact := range slices.Chunk(facts, 2) {
		name, value := fact[0].(string), fact[1]
		if err, isError := value.(error); isError {
			value = p.Error(err)
		}
		values[name] = fmt.Sprint(value)
	}
	if said.One != "" && values["count"] == "1" {
		return fillIn(said.One, values)
	}
	return fillIn(said.Other, values)
}

// fillIn puts each value where the text has {{.name}}. A value is not searched for more names.
func fillIn(text string, values map[string]string) string {
	pieces := strings.Split(text, "{{.")
	for i := 1; i < len(pieces); i++ {
		name, rest, _ := strings.Cut(pieces[i], "}}")
		pieces[i] = values[name] + rest
	}
	return strings.Join(pieces, "")
}

// Error says what went wrong, as a clause that starts in lower case.
func (p *Printer) Error(err error) string {
	if withFacts, ok := errors.AsType[*fault.Error](err); ok {
		return p.Text(string(withFacts.Code), withFacts.Facts...)
	}
	if code, ok := errors.AsType[fault.Code](err); ok {
		return p.Text(string(code))
	}
	return fault.Escape(err.Error())
}

// List joins items as a sentence does: "a, b and c".
func (p *Printer) List(items []string) string {
	if last := len(items) - 1; last > 0 {
		return p.Text("language.and", "first", strings.Join(items[:last], ", "), "last", items[last])
	}
	return strings.Join(items, "")
}
