//go:build !js

package i18n

import "embed"

//go:embed messages
var files embed.FS
