package text

import (
	"slices"
	"strconv"
	"strings"
)

// Depth is how many colours a terminal can show.
type Depth uint8

// The depths, from least to most.
const (
	NoColour Depth = iota
	Colour16
	Colour256
	TrueColour
)

var depthNames = []string{"off", "16", "256", "true"}

// String is the depth as a player types it.
func (d Depth) String() string { return depthNames[d] }

// ParseDepth is the reverse of [Depth.String].
func ParseDepth(name string) (Depth, bool) {
	i := slices.Index(depthNames, name)
	return Depth(max(i, 0)), i >= 0
}

// colour is one of the terminal's own sixteen, or an exact one.
type colour struct {
	exact bool
	index uint8
	rgb   uint32
}

func (c colour) parts() (r, g, b uint8) { return uint8(c.rgb >> 16), uint8(c.rgb >> 8), uint8(c.rgb) }

var colourNames = []string{"black", "red", "green", "yellow", "blue", "magenta", "cyan", "white"}

func parseColour(name string) (colour, bool) {
	if hex, ok := strings.CutPrefix(name, "#"); ok {
		if len(hex) != 6 {
			return colour{}, false
		}
		n, err := strconv.ParseUint(hex, 16, 24)
		return colour{exact: true, rgb: uint32(n)}, err == nil
	}
	name, bright := strings.CutPrefix(name, "bright-")
	i := slices.IndexFunc(colourNames, func(known string) bool { return len(known) == len(name) && known[0] == name[0] && known == name })
	if i >= 0 && bright {
		i += 8
	}
	return colour{index: uint8(i)}, i >= 0
}

// nearest16 keeps the hue rather than the distance, so that no dark colour turns black.
func (c colour) nearest16() uint8 {
	if !c.exact {
		return c.index
	}
	r, g, b := c.parts()
	high, low := max(r, g, b), min(r, g, b)
	if high-low < 32 {
		return [...]uint8{0, 8, 8, 8, 7, 7, 7, 15}[high/32]
	}
	var index uint8
	for bit, part := range [...]uint8{r, g, b} {
		if part-low > (high-low)/2 {
			index |= 1 << bit
		}
	}
	if high >= 0xd0 {
		index += 8
	}
	return index
}

// nearest256 picks from xterm's ramp of greys or its 6x6x6 cube.
func (c colour) nearest256() uint8 {
	r, g, b := c.parts()
	if high := max(r, g, b); high-min(r, g, b) < 10 && high >= 4 && high < 243 {
		return 232 + (high-3)/10
	}
	level := func(part uint8) uint8 {
		if part < 48 {
			return 0
		}
		return max(1, (part-35)/40)
	}
	return 16 + 36*level(r) + 6*level(g) + level(b)
}

const resetSGR = "\x1b[0m"

// pen draws tags as ANSI escapes.
type pen struct {
	depth    Depth
	used     bool // Something must be reset at the end.
	bold     bool // The markup asked for bold.
	fakeBold bool // Bold stands in for a bright colour.
}

func (p *pen) reset(dst []byte) []byte {
	if p.used {
		dst = append(dst, resetSGR...)
	}
	*p = pen{depth: p.depth}
	return dst
}

func (p *pen) draw(dst []byte, t tag) []byte {
	if p.depth == NoColour {
		return dst
	}
	p.used = true
	dst = append(dst, "\x1b["...)
	c, layer := t.colour, byte('3')
	if t.kind == tagBackground {
		layer = '4'
	}
	switch {
	case t.kind == tagAttribute:
		p.bold = p.bold || t.code == '1'
		dst = append(dst, t.code)
	case p.depth == Colour16:
		// Older clients know no codes for bright colours, and draw bold as bright.
		index := c.nearest16()
		if t.kind == tagForeground {
			if index >= 8 {
				dst = append(dst, "1;"...)
			} else if p.fakeBold && !p.bold {
				dst = append(dst, "22;"...)
			}
			p.fakeBold = index >= 8
		}
		dst = append(dst, layer, '0'+index%8)
	case !c.exact && c.index < 8:
		dst = append(dst, layer, '0'+c.index)
	case !c.exact:
		dst = appendParameters(append(dst, layer, '8'), 5, c.index)
	case p.depth == Colour256:
		dst = appendParameters(append(dst, layer, '8'), 5, c.nearest256())
	default:
		r, g, b := c.parts()
		dst = appendParameters(append(dst, layer, '8'), 2, r, g, b)
	}
	return append(dst, 'm')
}

func appendParameters(dst []byte, parameters ...uint8) []byte {
	for _, n := range parameters {
		dst = strconv.AppendUint(append(dst, ';'), uint64(n), 10)
	}
	return dst
}
