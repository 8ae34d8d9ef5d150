package i18n

import (
	"cmp"
	"strings"

	"tabuleiro/internal/base/fault"
)

// Language is one of the languages that every message is written in.
type Language string

// The languages.
const (
	Brazilian  Language = "pt"
	Portuguese Language = "pt-PT"
	English    Language = "en"
)

// Languages lists every language.
var Languages = []Language{Brazilian, Portuguese, English}

// Name is what a language calls itself.
func (l Language) Name() string { return message(l, "language.name").Other }

// ErrLanguage refuses a language that has no catalogue.
const ErrLanguage fault.Code = "language.unknown"

// ParseLanguage reads a language that the user asked for by name.
func ParseLanguage(name string) (Language, error) {
	if base, _ := splitLocale(name); base != "pt" && base != "en" {
		return "", ErrLanguage.With("name", fault.Quote(name))
	}
	return ForLocale(name), nil
}

// ForLocale returns the language for a locale such as "pt_PT.UTF-8" or "fr-CA".
func ForLocale(name string) Language {
	switch base, region := splitLocale(name); {
	case base == "" || base == "c" || base == "posix":
		return Brazilian
	case base != "pt":
		return English
	case region == "" || region == "br":
		return Brazilian
	}
	return Portuguese // Portuguese-speaking Africa and Asia follow the European norm
}

func splitLocale(name string) (base, region string) {
	name, _, _ = strings.Cut(strings.ToLower(name), ".")
	name, _, _ = strings.Cut(name, "@")
	base, region, _ = strings.Cut(strings.ReplaceAll(name, "_", "-"), "-")
	return base, region
}

// SystemLanguage returns the language of the system's locale. Windows and macOS seldom
// put it in the environment, so they are asked for their display language.
func SystemLanguage(getenv func(string) string) Language {
	name := cmp.Or(getenv("LC_ALL"), getenv("LC_MESSAGES"), getenv("LANG"))
	if name == "" {
		if preferred, _ := displayLanguages(); len(preferred) > 0 {
			name = preferred[0]
		}
	}
	return ForLocale(name)
}
