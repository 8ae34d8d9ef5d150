package web

import (
	"cmp"
	"errors"
	"net"
	"net/netip"
	"slices"
	"strconv"
	"time"

	"tabuleiro/internal/base/fault"
)

// ErrListen says that an address cannot be had.
const ErrListen fault.Code = "serve.cannot_listen"

const errPortTaken fault.Code = "serve.port_taken"

const defaultPort = "8080"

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
	if failure, is := errors.AsType[*net.OpError](err); is {
		return Listener{}, ErrListen.With("address", fault.Quote(address), "cause", fault.System(failure.Err))
	}
	return Listener{listener}, err
}

// listenAlone first sees whether this machine answers on the port. Windows and macOS let one program
// take it on all addresses and another on loopback, and the second would get the teacher's browser.
func listenAlone(address string) (net.Listener, error) {
	if answersOnLoopback(address) {
		return nil, &net.OpError{Err: errPortTaken}
	}
	return net.Listen("tcp", address)
}

// answersOnLoopback tries the port of an address that includes loopback.
func answersOnLoopback(address string) bool {
	own, err := net.ResolveTCPAddr("tcp", address)
	if err != nil || own.Port == 0 {
		return false
	}
	if own.IP == nil || own.IP.IsUnspecified() {
		own.IP = net.IPv4(127, 0, 0, 1)
	}
	if !own.IP.IsLoopback() {
		return false
	}
	other, err := net.DialTimeout("tcp", own.String(), time.Second)
	if err != nil {
		return false
	}
	_ = other.Close()
	return true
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

var (
	virtualBoxNetwork = netip.MustParsePrefix("192.168.56.0/24")
	containerNetworks = netip.MustParsePrefix("172.16.0.0/12")
)

// likeliestFirst orders addresses. A hotspot may have no default route, and then the networks that
// virtual machines use go last.
func likeliestFirst(routed netip.Addr) func(a, b netip.Addr) int {
	rank := func(address netip.Addr) int {
		if address == routed {
			return -1
		}
		if virtualBoxNetwork.Contains(address) || containerNetworks.Contains(address) {
			return 1
		}
		return 0
	}
	return func(a, b netip.Addr) int { return rank(a) - rank(b) }
}
