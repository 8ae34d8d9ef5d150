package web

import (
	"cmp"
	"context"
	"errors"
	"io"
	"log"
	"net"
	"net/http"
	"net/netip"
	"slices"
	"strconv"
	"sync/atomic"
	"time"

	"tabuleiro/internal/base/fault"
	"tabuleiro/internal/classroom"
)

// ErrListen says that an address cannot be had.
const ErrListen fault.Code = "serve.cannot_listen"

const (
	defaultPort     = "8080"
	mostConnections = 12_000
)

// Listener is the server's socket.
type Listener struct{ net.Listener }

// Listen opens an address, or else the default port on loopback or on the whole network. Only
// the first of these gives way to a free port, since browsers keep their seats by address.
func Listen(address string, lan bool) (Listener, error) {
	flexible := address == "" && !lan
	if flexible {
		address = "127.0.0.1:" + defaultPort
	}
	address = cmp.Or(address, ":"+defaultPort)
	listener, err := net.Listen("tcp", address)
	if err != nil && flexible {
		listener, err = net.Listen("tcp", "127.0.0.1:0")
	}
	if failure := new(*net.OpError); errors.As(err, failure) {
		return Listener{}, ErrListen.With("address", fault.Quote(address), "cause", fault.System((*failure).Err))
	}
	return Listener{listener}, err
}

func (l Listener) bound() netip.AddrPort { return l.Addr().(*net.TCPAddr).AddrPort() }

func (l Listener) urlAt(address netip.Addr) string {
	return "http://" + net.JoinHostPort(address.Unmap().String(), strconv.Itoa(int(l.bound().Port())))
}

// URL is the address for this machine's own browser.
func (l Listener) URL() string {
	if address := l.bound().Addr().Unmap(); !address.IsUnspecified() {
		return l.urlAt(address)
	}
	return l.urlAt(netip.AddrFrom4([4]byte{127, 0, 0, 1}))
}

// Addresses lists the URLs that other devices can reach, the likeliest first.
func (l Listener) Addresses() (urls []string) {
	if address := l.bound().Addr().Unmap(); address.IsLoopback() {
		return nil
	} else if !address.IsUnspecified() {
		return []string{l.urlAt(address)}
	}
	var found []netip.Addr
	interfaces, _ := net.Interfaces()
	for _, each := range interfaces {
		addresses, _ := each.Addrs()
		for _, address := range addresses {
			prefix, err := netip.ParsePrefix(address.String())
			if err == nil && each.Flags&net.FlagRunning != 0 && prefix.Addr().Is4() && prefix.Addr().IsGlobalUnicast() {
				found = append(found, prefix.Addr())
			}
		}
	}
	// Schools and homes use these networks; 172.16/12 is more often a virtual machine's.
	rank := func(address netip.Addr) int { return map[byte]int{192: -2, 10: -1}[address.As4()[0]] }
	slices.SortStableFunc(found, func(a, b netip.Addr) int { return rank(a) - rank(b) })
	for _, address := range found {
		urls = append(urls, l.urlAt(address))
	}
	return urls
}

// Serve answers until ctx ends. It logs nothing but panics.
func (l Listener) Serve(ctx context.Context, config Config) error {
	config.Addresses = l.Addresses
	var connections atomic.Int64
	server := &http.Server{
		Handler: NewHandler(config), BaseContext: func(net.Listener) context.Context { return ctx },
		ReadHeaderTimeout: 10 * time.Second, ReadTimeout: 30 * time.Second, IdleTimeout: 2 * time.Minute,
		MaxHeaderBytes: 32 << 10, ErrorLog: log.New(io.Discard, "", 0),
		ConnState: func(connection net.Conn, state http.ConnState) {
			if state == http.StateNew && connections.Add(1) > mostConnections {
				_ = connection.Close()
			} else if state == http.StateClosed || state == http.StateHijacked {
				connections.Add(-1)
			}
		},
	}
	go func() {
		for ctx.Err() == nil {
			if config.Hall != nil {
				// Any other failure is left for the next round.
				config.logPanic("expiring rooms", fault.Catch(func() error { return config.Hall.Expire(time.Now().Add(-classroom.Unplayed)) }))
			}
			select {
			case <-ctx.Done():
			case <-time.After(10 * time.Minute):
			}
		}
		_ = server.Close()
	}()
	if err := server.Serve(l); !errors.Is(err, http.ErrServerClosed) {
		return err
	}
	return nil
}
