package i18n

import (
	"errors"
	"slices"
	"strings"

	goi18n "github.com/nicksnyder/go-i18n/v2/i18n"
	"golang.org/x/text/language"

	"tabuleiro/internal/base/fault"
)

// Printer turns message IDs and errors into sentences of one language.
type Printer struct {
	language  Language
	localizer *goi18n.Localizer
}

// New returns a printer for one of the Languages.
func New(l Language) *Printer {
	bundle := goi18n.NewBundle(language.MustParse(string(l)))
	return &Printer{l, goi18n.NewLocalizer(bundle, string(l))}
}

// Language is the language that the printer speaks.
func (p *Printer) Language() Language { return p.language }

// Text returns a message. Facts are alternating names and values, and a value that is an
// error is said in this language too.
func (p *Printer) Text(id string, facts ...any) string {
	said, data := message(p.language, id), map[string]any{}
	if said == nil {
		return id
	}
	for fact := range slices.Chunk(facts, 2) {
		value := fact[1]
		if err, ok := value.(error); ok {
			value = p.Error(err)
		}
		data[fact[0].(string)] = value
	}
	config := goi18n.LocalizeConfig{DefaultMessage: said, TemplateData: data}
	if said.One != "" {
		config.PluralCount = data["count"]
	}
	text, err := p.localizer.Localize(&config)
	if err != nil {
		return id
	}
	return text
}

// Error says what went wrong, as a clause that starts in lower case.
func (p *Printer) Error(err error) string {
	var withFacts *fault.Error
	var code fault.Code
	switch {
	case errors.As(err, &withFacts):
		return p.Text(string(withFacts.Code), withFacts.Facts...)
	case errors.As(err, &code):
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
