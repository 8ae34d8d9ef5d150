//go:build !windows && !darwin

package i18n

// displayLanguages has none where the environment tells all.
func displayLanguages() ([]string, error) { return nil, nil }
