package remote

import (
	"context"
	"errors"
	"net"
	"net/http"
	"net/netip"
	"slices"
	"strings"
	"syscall"
	"time"
)

// ErrPrivateAddress means that a URL led to an address which Options.AllowPrivate has not opened.
var ErrPrivateAddress = errors.New("it leads to a private or loopback address")

// reserved lists the ranges of IANA's special-purpose registries that netip takes for public.
var reserved = []netip.Prefix{
	netip.MustParsePrefix("0.0.0.0/8"),      // This network.
	netip.MustParsePrefix("100.64.0.0/10"),  // Carrier-grade NAT, also used by VPNs and cloud services.
	netip.MustParsePrefix("192.0.0.0/24"),   // Protocol assignments.
	netip.MustParsePrefix("198.18.0.0/15"),  // Benchmarking.
	netip.MustParsePrefix("240.0.0.0/4"),    // Reserved.
	netip.MustParsePrefix("::/96"),          // IPv4-compatible.
	netip.MustParsePrefix("64:ff9b:1::/48"), // Local NAT64.
	netip.MustParsePrefix("2001::/32"),      // Teredo, which wraps any IPv4 address.
	netip.MustParsePrefix("2002::/16"),      // 6to4, likewise.
	netip.MustParsePrefix("fec0::/10"),      // Site-local.
}

// nat64 is how an IPv6-only network reaches IPv4 hosts: the last four bytes are the real address.
var nat64 = netip.MustParsePrefix("64:ff9b::/96")

func isPublic(address netip.Addr) bool {
	address = address.Unmap().WithZone("")
	if nat64.Contains(address) {
		address = netip.AddrFrom4([4]byte(address.AsSlice()[12:]))
	}
	return address.IsGlobalUnicast() && !address.IsPrivate() &&
		!slices.ContainsFunc(reserved, func(p netip.Prefix) bool { return p.Contains(address) })
}

func isLoopbackHost(host string) bool {
	address, err := netip.ParseAddr(host)
	return strings.EqualFold(host, "localhost") || err == nil && address.IsLoopback()
}

func isPrivateHost(host string) bool {
	address, err := netip.ParseAddr(host)
	return isLoopbackHost(host) || err == nil && !isPublic(address)
}

// refusePrivate runs after a name is resolved and before the connection is made, so a name that resolves one way
// when checked and another way when used gains nothing.
func refusePrivate(_, address string, _ syscall.RawConn) error {
	if target, err := netip.ParseAddrPort(address); err != nil || !isPublic(target.Addr()) {
		return ErrPrivateAddress
	}
	return nil
}

// newTransport returns a transport that uses the environment's proxy, or one that connects only directly and only
// where control agrees.
func newTransport(control func(network, address string, conn syscall.RawConn) error) *http.Transport {
	transport := &http.Transport{
		DialContext:         (&net.Dialer{Timeout: 20 * time.Second, Control: control}).DialContext,
		TLSHandshakeTimeout: 20 * time.Second,
		IdleConnTimeout:     time.Minute,
		ForceAttemptHTTP2:   true,
	}
	if control == nil {
		transport.Proxy = http.ProxyFromEnvironment
	}
	return transport
}

// roundTrip sends one hop of a request.
func (c *Client) roundTrip(hop *http.Request, mayBePrivate bool) (*http.Response, error) {
	if mayBePrivate {
		return c.open.RoundTrip(hop)
	}
	if proxy, err := c.open.Proxy(hop); err != nil || proxy == nil {
		return c.guarded.RoundTrip(hop)
	}
	// A proxy does the connecting, so looking the name up first is the only check left to us.
	if err := resolvesToPublic(hop.Context(), hop.URL.Hostname()); err != nil {
		return nil, err
	}
	return c.open.RoundTrip(hop)
}

func resolvesToPublic(ctx context.Context, host string) error {
	addresses, err := net.DefaultResolver.LookupNetIP(ctx, "ip", host)
	if err != nil {
		return err
	}
	if slices.ContainsFunc(addresses, func(a netip.Addr) bool { return !isPublic(a) }) {
		return ErrPrivateAddress
	}
	return nil
}
