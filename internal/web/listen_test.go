package web

import (
	"net/netip"
	"slices"
	"testing"
)

func TestTheRealNetworkGoesBeforeAVirtualOne(t *testing.T) {
	virtual := netip.MustParseAddr("192.168.56.1")
	cable := netip.MustParseAddr("10.0.0.7")
	wifi := netip.MustParseAddr("172.20.10.2")
	for routed, want := range map[netip.Addr]netip.Addr{wifi: wifi, {}: cable} {
		if got := slices.MinFunc([]netip.Addr{virtual, cable, wifi}, likeliestFirst(routed)); got != want {
			t.Errorf("with the route through %v, got %v", routed, got)
		}
	}
}
