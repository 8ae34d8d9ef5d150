package i18n

import "golang.org/x/sys/windows"

// displayLanguages are those of the menus, which need not be that of the regional format.
func displayLanguages() ([]string, error) {
	return windows.GetUserPreferredUILanguages(windows.MUI_LANGUAGE_NAME)
}
