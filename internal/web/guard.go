package web

import (
	"crypto/subtle"
	"net"
	"net/netip"
	"net/url"
	"os"
	"strings"
	"sync"
	"time"

	"golang.org/x/time/rate"

	"tabuleiro/internal/base/fault"
)

const (
	errHost       fault.Code = "server.bad_host"
	errOrigin     fault.Code = "server.bad_origin"
	errTooFast    fault.Code = "server.too_fast"
	errNoRooms    fault.Code = "server.no_rooms"
	errNotTeacher fault.Code = "server.not_teacher"
)

// Rates are for one address, which may be a whole school's.
const (
	requestsASecond, requestsAtOnce = 5000, 100_000
	roomsASecond, roomsAtOnce       = 20, 3000
)

// guard refuses what another site could make a browser send.
func (s *server) guard(c *call) error {
	header := c.w.Header()
	// Older Safari does not count a WebSocket as 'self'.
	sockets := ""
	if isOurHost(c.r.Host) && !strings.HasPrefix(c.r.Host, "[") {
		sockets = "; connect-src 'self' ws://" + c.r.Host
	}
	header.Set("Content-Security-Policy", "default-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"+sockets)
	header.Set("X-Content-Type-Options", "nosniff")
	header.Set("Referrer-Policy", "same-origin")
	header.Set("Cache-Control", "no-store")
	if !isOurHost(c.r.Host) {
		return errHost.With("host", fault.Quote(c.r.Host))
	}
	if origins := c.r.Header.Values("Origin"); len(origins) > 0 {
		if origin, err := url.Parse(origins[0]); err != nil || !strings.EqualFold(origin.Host, c.r.Host) {
			return errOrigin
		}
	}
	return c.allowedBy(s.limits.of(c.r.RemoteAddr).requests)
}

func (c *call) allowedBy(limiter *rate.Limiter) error {
	if limiter.Allow() {
		return nil
	}
	c.w.Header().Set("Retry-After", "1")
	return errTooFast
}

var machineName = sync.OnceValue(func() string {
	name, _ := os.Hostname()
	return strings.ToLower(name)
})

// isOurHost refuses other names, which a site could point at this machine to read its answers.
func isOurHost(hostAndPort string) bool {
	host := strings.TrimSuffix(strings.ToLower((&url.URL{Host: hostAndPort}).Hostname()), ".")
	if _, err := netip.ParseAddr(host); err == nil {
		return true
	}
	short, _, _ := strings.Cut(machineName(), ".")
	return host == "localhost" || host != "" && (host == machineName() || host == short || host == short+".local")
}

type allowance struct{ requests, rooms *rate.Limiter }

// limits keeps each address's allowance, and starts afresh every so often to stay small.
type limits struct {
	lock      sync.Mutex
	byAddress map[string]allowance
	since     time.Time
}

func addressOf(remote string) string {
	address, _, _ := net.SplitHostPort(remote)
	return address
}

func (l *limits) of(remote string) allowance {
	address := addressOf(remote)
	l.lock.Lock()
	defer l.lock.Unlock()
	if time.Since(l.since) > time.Hour || len(l.byAddress) > 1<<16 {
		l.byAddress, l.since = map[string]allowance{}, time.Now()
	}
	a, known := l.byAddress[address]
	if !known {
		a = allowance{rate.NewLimiter(requestsASecond, requestsAtOnce), rate.NewLimiter(roomsASecond, roomsAtOnce)}
		l.byAddress[address] = a
	}
	return a
}

func (s *server) isTeacher(c *call) bool {
	return s.TeacherSecret != "" && subtle.ConstantTimeCompare([]byte(c.bearer()), []byte(s.TeacherSecret)) == 1
}

func (s *server) helpOn(c *call) bool {
	return s.Hall == nil || !s.Hall.Club().HelpOff || s.isTeacher(c)
}

// provided makes a route depend on a condition.
func provided(check, route func(*call) error) func(*call) error {
	return func(c *call) error {
		if err := check(c); err != nil {
			return err
		}
		return route(c)
	}
}

func (s *server) hosting(route func(*call) error) func(*call) error {
	return provided(func(*call) error {
		if s.Hall == nil {
			return errNoRooms.With("cause", s.NoHall)
		}
		return nil
	}, route)
}

func (s *server) teaching(route func(*call) error) func(*call) error {
	return s.hosting(provided(func(c *call) error {
		if !s.isTeacher(c) {
			return errNotTeacher
		}
		return nil
	}, route))
}
