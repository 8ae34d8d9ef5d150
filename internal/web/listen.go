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
)

// ErrListen says that an address cannot be had.
const ErrListen fault.Code = "serve.cannot_listen"

const errPortTaken fault.Code = "serve.port_taken"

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
	listener, err := listenAlone(address)
	if err != nil && flexible {
		listener, err = net.Listen("tcp", "127.0.0.1:0")
	}
	if failure := new(*net.OpError); errors.As(err, failure) {
		return Listener{}, ErrListen.With("address", fault.Quote(address), "cause", fault.System((*failure).Err))
	}
	return Listener{listener}, err
}

// listenAlone first sees whether this machine answers on the port. Windows and macOS let one program
// take it on all addresses and another on loopback, and the second would get the teacher's browser.
func listenAlone(address string) (net.Listener, error) {
	if own, err := net.ResolveTCPAddr("tcp", address); err == nil && own.Port != 0 && (own.IP == nil || own.IP.IsUnspecified() || own.IP.IsLoopback()) {
		if !own.IP.IsLoopback() {
			own.IP = net.IPv4(127, 0, 0, 1)
		}
		if other, err := net.DialTimeout("tcp", own.String(), time.Second); err == nil {
			_ = other.Close()
			return nil, &net.OpError{Err: errPortTaken}
		}
	}
	return net.Listen("tcp", address)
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
	slices.SortStableFunc(found, likeliestFirst(defaultRoute()))
	for _, address := range found {
		urls = append(urls, l.urlAt(address))
	}
	return urls
}

// defaultRoute is this machine's address on the way out of it. Connecting a UDP socket only asks
// the system for the route, and sends nothing to the address, which is reserved for examples.
func defaultRoute() netip.Addr {
	socket, err := net.DialUDP("udp4", nil, &net.UDPAddr{IP: net.IPv4(192, 0, 2, 1), Port: 9})
	if err != nil {
		return netip.Addr{}
	}
	defer socket.Close()
	return socket.LocalAddr().(*net.UDPAddr).AddrPort().Addr().Unmap()
}

// likeliestFirst orders addresses. A hotspot may have no default route, and then the networks that
// virtual machines use go last.
func likeliestFirst(routed netip.Addr) func(a, b netip.Addr) int {
	rank := func(address netip.Addr) int {
		if address == routed {
			return -1
		} else if netip.MustParsePrefix("192.168.56.0/24").Contains(address) || netip.MustParsePrefix("172.16.0.0/12").Contains(address) {
			return 1
		}
		return 0
	}
	return func(a, b netip.Addr) int { return rank(a) - rank(b) }
}

// Reachable is the config's Addresses, with the teacher's choice first.
func (config Config) Reachable() []string {
	addresses := config.Addresses()
	if config.Hall != nil {
		if at := slices.Index(addresses, config.Hall.Club().Address); at > 0 {
			return slices.Concat(addresses[at:at+1], addresses[:at], addresses[at+1:])
		}
	}
	return addresses
}

// Serve answers until ctx ends. It logs nothing but panics.
func (l Listener) Serve(ctx context.Context, config Config) error {
	config.Addresses = l.Addresses
	s := newServer(config)
	var connections atomic.Int64
	server := &http.Server{
		Handler: s.routes(), BaseContext: func(net.Listener) context.Context { return ctx },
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
	context.AfterFunc(ctx, func() { _ = server.Close() })
	if config.Hall != nil {
		go s.doChores(ctx)
	}
	if err := server.Serve(l); !errors.Is(err, http.ErrServerClosed) {
		return err
	}
	return nil
}
