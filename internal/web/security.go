package web

import (
	"net/netip"
	"net/url"
	"os"
	"strings"
	"sync"

	"tabuleiro/internal/base/fault"
)

// checkRequest refuses what another site could make a browser send, and a client that asks too fast. Who may make
// each call is for the call's own guard to say.
func (s *server) checkRequest(x *exchange) error {
	isOurs := isOurHost(x.r.Host)
	isIPv6 := strings.HasPrefix(x.r.Host, "[") // which a policy cannot name
	policy := "default-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
	if isOurs && !isIPv6 {
		policy += "; connect-src 'self' ws://" + x.r.Host // older Safari does not count a WebSocket as 'self'
	}
	header := x.w.Header()
	header.Set("Content-Security-Policy", policy)
	header.Set("X-Content-Type-Options", "nosniff")
	header.Set("Referrer-Policy", "same-origin")
	header.Set("Cache-Control", "no-store")
	if !isOurs {
		return errHost.With("host", fault.Quote(x.r.Host))
	}
	if origins := x.r.Header.Values("Origin"); len(origins) > 0 {
		origin, err := url.Parse(origins[0])
		if err != nil || !strings.EqualFold(origin.Host, x.r.Host) {
			return errOrigin
		}
	}
	if !s.limits.of(x.client()).requests.Allow() {
		return errTooFast
	}
	return nil
}

var machineName = sync.OnceValue(func() string {
	name, _ := os.Hostname()
	return strings.ToLower(name)
})

// isOurHost refuses other names, which a site could point at this machine to read its answers.
func isOurHost(hostAndPort string) bool {
	address := url.URL{Host: hostAndPort}
	host := strings.TrimSuffix(strings.ToLower(address.Hostname()), ".")
	if host == "" {
		return false
	}
	if _, err := netip.ParseAddr(host); err == nil {
		return true
	}
	short, _, _ := strings.Cut(machineName(), ".")
	return host == "localhost" || host == machineName() || host == short || host == short+".local"
}
