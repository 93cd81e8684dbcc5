package netrange

import (
	"net/netip"
	"testing"
)

func TestOneRangeHasOneForm(t *testing.T) {
	for written, want := range map[string]string{
		" 10.1.2.3 ": "10.1.2.3/32", "10.1.2.3/8": "10.0.0.0/8", "::ffff:10.0.0.0/104": "10.0.0.0/8",
		"2001:DB8::1/32": "2001:db8::/32", "10.1.2": "", "10.0.0.0/33": "", "ann": "",
	} {
		if got, err := Parse(written); (err != nil) != (want == "") || err == nil && got.String() != want {
			t.Errorf("Parse(%q) = %v, %v; want %q", written, got, err, want)
		}
	}
}

func TestAddressesMatchInAnyForm(t *testing.T) {
	private, _ := Parse("10.0.0.0/8")
	local, _ := Parse("fe80::/10")
	for address, want := range map[string]bool{"10.9.9.9": true, "::ffff:10.9.9.9": true, "fe80::1%eth0": true, "11.0.0.0": false} {
		if AnyContains([]Range{private, local}, netip.MustParseAddr(address)) != want {
			t.Errorf("%s: want %v", address, want)
		}
	}
}
