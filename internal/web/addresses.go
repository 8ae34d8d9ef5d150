package web

import (
	"net"
	"net/netip"
	"slices"

	"tabuleiro/internal/base/lists"
)

// This file says at which addresses browsers can reach a listener.

func (l Listener) bound() netip.AddrPort { return l.Addr().(*net.TCPAddr).AddrPort() }

func (l Listener) urlAt(address netip.Addr) string {
	return "http://" + netip.AddrPortFrom(address.Unmap(), l.bound().Port()).String()
}

// URL is the address for this machine's own browser.
func (l Listener) URL() string {
	if address := l.bound().Addr().Unmap(); !address.IsUnspecified() {
		return l.urlAt(address)
	}
	return l.urlAt(netip.AddrFrom4([4]byte{127, 0, 0, 1}))
}

// Addresses lists the URLs that other devices can reach, the likeliest first.
func (l Listener) Addresses() []string {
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
	return lists.Map(found, l.urlAt)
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
