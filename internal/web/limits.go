package web

import (
	"sync"
	"time"

	"golang.org/x/time/rate"
)

// Rates are for one address, which may be a whole school's.
const (
	requestsASecond, requestsAtOnce = 5000, 100_000
	rationedASecond, rationedAtOnce = 20, 3000
)

// allowance limits all of an address's requests, and its calls that are rationed.
type allowance struct{ requests, rationed *rate.Limiter }

// limits keeps each address's allowance, and starts afresh every so often to stay small.
type limits struct {
	lock      sync.Mutex
	byAddress map[string]allowance
	since     time.Time
}

func (l *limits) of(address string) allowance {
	const mostAddresses = 1 << 16
	l.lock.Lock()
	defer l.lock.Unlock()
	if time.Since(l.since) > time.Hour || len(l.byAddress) > mostAddresses {
		l.byAddress, l.since = map[string]allowance{}, time.Now()
	}
	a, known := l.byAddress[address]
	if !known {
		a.requests = rate.NewLimiter(requestsASecond, requestsAtOnce)
		a.rationed = rate.NewLimiter(rationedASecond, rationedAtOnce)
		l.byAddress[address] = a
	}
	return a
}
