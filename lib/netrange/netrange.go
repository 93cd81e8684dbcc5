// Package netrange reads a range of IP addresses as people write one.
package netrange

import (
	"fmt"
	"net/netip"
	"slices"
	"strings"
)

// Range is an address or a network of them.
type Range struct{ netip.Prefix }

// Parse accepts a bare address as well as a network. One range has one form, however it
// was written: 10.1.2.3/8 and ::ffff:10.0.0.0/104 are both 10.0.0.0/8.
func Parse(written string) (Range, error) {
	written = strings.TrimSpace(written)
	prefix, err := netip.ParsePrefix(written)
	if address, notBare := netip.ParseAddr(written); notBare == nil {
		prefix, err = netip.PrefixFrom(address, address.BitLen()), nil
	}
	if err != nil {
		return Range{}, fmt.Errorf("%q is not an IP address or a network such as 10.0.0.0/8", written)
	}
	const mappedBits = 96
	if prefix = prefix.Masked(); prefix.Addr().Is4In6() {
		prefix = netip.PrefixFrom(prefix.Addr().Unmap(), prefix.Bits()-mappedBits)
	}
	return Range{prefix}, nil
}

// UnmarshalText is [Parse], for flags and stored values.
func (r *Range) UnmarshalText(text []byte) (err error) {
	*r, err = Parse(string(text))
	return err
}

// Contains says whether the address is in the range, in whichever form it comes.
func (r Range) Contains(address netip.Addr) bool {
	return r.Prefix.Contains(address.Unmap().WithZone(""))
}

// AnyContains says whether one of the ranges contains the address.
func AnyContains(ranges []Range, address netip.Addr) bool {
	return slices.ContainsFunc(ranges, func(r Range) bool { return r.Contains(address) })
}
