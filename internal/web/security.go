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
	header := x.w.Header()
	header.Set("Content-Security-Policy", securityPolicy(x.r.Host))
	header.Set("X-Content-Type-Options", "nosniff")
	header.Set("Referrer-Policy", "same-origin")
	header.Set("Cache-Control", "no-store")
	if !isOurHost(x.r.Host) {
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

func securityPolicy(host string) string {
	const policy = "default-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
	isIPv6 := strings.HasPrefix(host, "[") // which a policy cannot name
	if !isOurHost(host) || isIPv6 {
		return policy
	}
	return policy + "; connect-src 'self' ws://" + host // older Safari does not count a WebSocket as 'self'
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
