package static

import (
	"fmt"
	"regexp"
	"strings"
)

// siteMark is how the page knows that it is static, and how Write knows a page of ours.
const siteMark = "data-site="

const policy = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; base-uri 'none'"

var ownAddress = regexp.MustCompile(`(src|href)="`)

// index adapts the server's index.html. A plain host sends no policy, so the page has its own.
func (s Site) index(folder string) []byte {
	head := []string{
		`<meta http-equiv="Content-Security-Policy" content="` + policy + `">`,
		`<meta name="theme-color" content="` + brandColour + `">`,
		`<link rel="manifest" href="` + manifestFile + `">`,
		`<link rel="apple-touch-icon" href="` + folder + maskableIcon + `">`,
	}
	text := ownAddress.ReplaceAllString(string(s[indexFile]), `$1="`+folder)
	return []byte(strings.NewReplacer(
		"<html ", fmt.Sprintf("<html %s%q ", siteMark, folder),
		"</head>", "  "+strings.Join(head, "\n    ")+"\n  </head>",
	).Replace(text))
}
