package i18n

import "github.com/jeandeaual/go-locale"

func displayLanguages() ([]string, error) { return locale.GetLocales() }
