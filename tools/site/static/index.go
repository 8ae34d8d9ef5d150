package static

import (
	"fmt"
	"path"
	"regexp"
	"slices"
	"strings"
)

// siteMark is how the page knows that it is static, and how Write knows a page of ours.
const siteMark = "data-site="

var (
	ownAddress = regexp.MustCompile(`(src|href)="`)
	importLine = regexp.MustCompile(`(?m)^import [^;]* from "([^"]+)";`)
)

// index adapts the server's index.html. A plain host sends no policy, so the page has its own.
func (s Site) index(folder string) []byte {
	head := []string{
		`<meta http-equiv="Content-Security-Policy" content="default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; base-uri 'none'">`,
		`<meta name="theme-color" content="` + brandColour + `">`,
		`<link rel="manifest" href="` + manifestFile + `">`,
		`<link rel="apple-touch-icon" href="` + folder + maskableIcon + `">`,
	}
	// Otherwise each level of imports would wait for the one above.
	for _, module := range s.imported("js/main.js", nil) {
		head = append(head, fmt.Sprintf(`<link rel="modulepreload" href="%s%s">`, folder, module))
	}
	text := ownAddress.ReplaceAllString(string(s[indexFile]), `$1="`+folder)
	return []byte(strings.NewReplacer(
		"<html ", fmt.Sprintf("<html %s%q ", siteMark, folder),
		"</head>", "  "+strings.Join(head, "\n    ")+"\n  </head>",
	).Replace(text))
}

// imported adds a module to a list, with all that it imports.
func (s Site) imported(module string, list []string) []string {
	if slices.Contains(list, module) {
		return list
	}
	list = append(list, module)
	for _, line := range importLine.FindAllSubmatch(s[module], -1) {
		list = s.imported(path.Join(path.Dir(module), string(line[1])), list)
	}
	return list
}
