package text

import (
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/simplifiedchinese"
	"golang.org/x/text/encoding/traditionalchinese"
)

// Charset is how a terminal's bytes stand for characters. All of them extend ASCII.
type Charset uint8

// The charsets, in the order that a client should prefer them.
const (
	UTF8 Charset = iota
	Big5
	GB18030
	GBK
	Latin1
	CP437
	ASCII
)

var charsets = [...]struct {
	names    []string // Ours, then others that people use.
	offered  []string // As clients want to see it: each takes only its own spelling.
	encoding encoding.Encoding
}{
	UTF8:    {[]string{"utf-8"}, []string{"UTF-8"}, nil},
	Big5:    {[]string{"big5", "cp950"}, []string{"BIG5", "BIG-5"}, traditionalchinese.Big5},
	GB18030: {[]string{"gb18030"}, []string{"GB18030"}, simplifiedchinese.GB18030},
	GBK:     {[]string{"gbk", "gbk-1", "gb2312", "cp936"}, []string{"GBK", "GBK-1"}, simplifiedchinese.GBK},
	Latin1:  {[]string{"latin-1", "iso-8859-1"}, []string{"ISO-8859-1", "ISO 8859-1"}, charmap.ISO8859_1},
	CP437:   {[]string{"cp437", "ibm437"}, []string{"CP437", "IBM437"}, charmap.CodePage437},
	ASCII:   {[]string{"ascii", "us-ascii"}, []string{"US-ASCII", "ASCII"}, nil},
}

// CharsetNames lists every charset by the name that [Charset.String] gives it.
func CharsetNames() []string {
	var names []string
	for _, c := range charsets {
		names = append(names, c.names[0])
	}
	return names
}

var charsetPunctuation = strings.NewReplacer("-", "", "_", "", " ", "")

// ParseCharset finds a charset by any of its names, whatever their case and punctuation.
func ParseCharset(name string) (Charset, bool) {
	name = charsetPunctuation.Replace(name)
	for i, c := range charsets {
		if slices.ContainsFunc(c.names, func(n string) bool { return strings.EqualFold(charsetPunctuation.Replace(n), name) }) {
			return Charset(i), true
		}
	}
	return UTF8, false
}

func (c Charset) String() string { return charsets[c].names[0] }

// Spellings returns the names under which to offer the charset to a client.
func (c Charset) Spellings() []string { return charsets[c].offered }

// Decode returns b in UTF-8. What is not valid in the charset is left invalid or becomes U+FFFD.
func (c Charset) Decode(b []byte) string {
	if charsets[c].encoding == nil || isASCII(view(b)) {
		return string(b)
	}
	decoded, _ := charsets[c].encoding.NewDecoder().Bytes(b) // These decoders replace and never fail.
	return view(decoded)
}

// CharSize returns the size of the character that starts b, or 0 if b ends before it does.
// A byte that starts no character counts as one.
func (c Charset) CharSize(b []byte) int {
	switch {
	case len(b) == 0:
		return 0
	case c == UTF8 || c == ASCII:
		if !utf8.FullRune(b) {
			return 0
		}
		_, size := utf8.DecodeRune(b)
		return size
	case c == Latin1 || c == CP437 || b[0] <= 0x80 || b[0] == 0xff:
		return 1
	case len(b) == 1:
		return 0
	case b[1] >= 0x40:
		return 2
	case c != GB18030 || b[1] < '0' || b[1] > '9':
		return 1
	case len(b) < 4:
		return 0
	}
	return 4
}
