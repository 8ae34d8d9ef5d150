package launch

import (
	"net/url"
	"path"
	"strings"

	"tabuleiro/internal/base/fault"
)

const errPublic fault.Code = "usage.bad_public_url"

// ParsePublic reads the address of a static page as a teacher types it or copies it from the
// browser, and returns it ready for a link's "#".
func ParsePublic(text string) (string, error) {
	whole, _, _ := strings.Cut(strings.TrimSpace(text), "#")
	if !strings.Contains(whole, "://") {
		whole = "https://" + whole
	}
	address, err := url.Parse(whole)
	if err != nil || !isWebPage(address) {
		return "", errPublic.With("value", fault.Quote(text))
	}
	if !strings.HasSuffix(address.Path, "/") && path.Ext(address.Path) != ".html" {
		address.Path += "/"
	}
	address.RawQuery = ""
	return address.String(), nil
}

func isWebPage(address *url.URL) bool {
	onTheWeb := address.Scheme == "https" || address.Scheme == "http"
	return onTheWeb && address.Hostname() != "" && address.User == nil
}
