package text

import (
	"sync"
	"unicode/utf8"

	"github.com/rivo/uniseg"
	"golang.org/x/text/unicode/norm"
)

// codeRanges are the codes that every terminal of a charset can show, the preferred first.
// The library's encoders go beyond them: its Big5 writes even common characters with
// Hong Kong's extra codes, which terminals in Taiwan show as rubbish.
var codeRanges = [len(charsets)][][2]int{
	Big5:    {{0xa440, 0xc67e}, {0xc940, 0xf9d5}, {0xa140, 0xa3bf}, {0xf9d6, 0xf9fe}},
	GB18030: {{0x8140, 0xfefe}},
	GBK:     {{0x8140, 0xfe4f}},
	Latin1:  {{0xa0, 0xff}},
	CP437:   {{0x80, 0xff}},
}

// codeTables give the one- or two-byte code of a character, or 0. Each is made on first use.
var codeTables [len(charsets)]struct {
	once  sync.Once
	codes *[1 << 16]uint16
}

func (c Charset) codes() *[1 << 16]uint16 {
	table := &codeTables[c]
	table.once.Do(func() {
		table.codes = new([1 << 16]uint16)
		for _, span := range codeRanges[c] {
			for code := span[0]; code <= span[1]; code++ {
				decoded := c.Decode(appendCode(nil, uint16(code)))
				r, size := utf8.DecodeRuneInString(decoded)
				if size == len(decoded) && r != utf8.RuneError && r < 1<<16 && table.codes[r] == 0 {
					table.codes[r] = uint16(code)
				}
			}
		}
	})
	return table.codes
}

func appendCode(dst []byte, code uint16) []byte {
	if code > 0xff {
		dst = append(dst, byte(code>>8))
	}
	return append(dst, byte(code))
}

// appendEncoded appends s in the charset, with one stand-in for each character that it lacks.
func (c Charset) appendEncoded(dst []byte, s string) []byte {
	codes := c.codes()
	s = norm.NFC.String(s)
	for s != "" {
		r, size := utf8.DecodeRuneInString(s)
		switch {
		case r < utf8.RuneSelf:
			dst = append(dst, byte(r))
		case r < 1<<16 && codes[r] != 0:
			dst = appendCode(dst, codes[r])
		case c == GB18030:
			encoded, _ := charsets[c].encoding.NewEncoder().String(s[:size]) // It has all of Unicode.
			dst = append(dst, encoded...)
		default:
			cluster, _, width, _ := uniseg.FirstGraphemeClusterInString(s, -1)
			if size = len(cluster); width > 0 {
				dst = append(dst, standIn(r))
			}
		}
		s = s[size:]
	}
	return dst
}

// standIn is the ASCII character that looks most like r.
func standIn(r rune) byte {
	switch r {
	case '‘', '’':
		return '\''
	case '“', '”':
		return '"'
	case '–', '—', '─', '═':
		return '-'
	case '│', '║':
		return '|'
	case '•', '·':
		return '*'
	}
	if r >= '┌' && r <= '╬' {
		return '+'
	}
	if base := norm.NFKD.String(string(r))[0]; base < utf8.RuneSelf {
		return base
	}
	return '?'
}
