package i18n

import "embed"

// The static page runs nobody's code, so its download leaves out messages/referee.
//
//go:embed messages/*.toml
var files embed.FS
