package static

import (
	"fmt"
	"maps"
	"regexp"
	"strings"

	"tabuleiro/internal/page/bundle"
)

const (
	firstScript = "js/first.js"
	mainScript  = "js/main.js"
	allStyles   = "css/page.css"
	// The club's screens need a server, so the static page leaves them out.
	clubScript = "js/screens/club/screens.js"
	noClub     = "export const clubScreens = {};"
)

var (
	styleLink  = regexp.MustCompile(` *<link rel="stylesheet" href="([^"]+)">\n`)
	styleLinks = regexp.MustCompile("(" + styleLink.String() + ")+")
)

// bundle joins the page's modules into one file and its styles into another, since each file
// costs a phone a few milliseconds even when the device has it.
func (s Site) bundle() error {
	s[clubScript] = []byte(noClub)
	script, err := bundle.Script(s.read, mainScript)
	if err != nil {
		return err
	}
	var sheets []string
	for _, link := range styleLink.FindAllSubmatch(s[indexFile], -1) {
		sheets = append(sheets, string(link[1]))
	}
	styles, err := bundle.Styles(s.read, sheets...)
	if err != nil {
		return err
	}
	maps.DeleteFunc(s, func(name string, _ []byte) bool {
		return name != firstScript && (strings.HasPrefix(name, "js/") || strings.HasPrefix(name, "css/"))
	})
	s[mainScript] = script
	s[allStyles] = styles
	oneLink := fmt.Appendf(nil, "    <link rel=\"stylesheet\" href=%q>\n", allStyles)
	s[indexFile] = styleLinks.ReplaceAll(s[indexFile], oneLink)
	return nil
}

func (s Site) read(name string) ([]byte, error) {
	content, found := s[name]
	if !found {
		return nil, fmt.Errorf("there is no %s", name)
	}
	return content, nil
}
