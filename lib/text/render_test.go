package text

import (
	"regexp"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/rivo/uniseg"
)

func TestRender(t *testing.T) {
	for _, c := range []struct {
		name         string
		style        Style
		markup, want string
	}{
		{"plain", Style{}, "{red}a{/} {{b} {x}\nc\n", "a {b} {x}\r\nc\r\n"},
		{"CR LF is not doubled", Style{}, "a\r\nb\r\n", "a\r\nb\r\n"},
		{"controls", Style{}, "a\x1b[2Jb\x07\tc\xff\x7f|}~", "ab c|}~"},
		{"colour ends with the text", Style{Colour: Colour16}, "{red}a\nb\n", "\x1b[31ma\r\nb\x1b[0m\r\n"},
		{"bright by bold", Style{Colour: Colour16}, "{bright-red}a{blue}b{/}", "\x1b[1;31ma\x1b[22;34mb\x1b[0m"},
		{"exact at 16", Style{Colour: Colour16}, "{on-#000044}{#ff8800}a", "\x1b[44m\x1b[1;33ma\x1b[0m"},
		{"exact at 256", Style{Colour: Colour256}, "{#ff8800}{on-#808080}a", "\x1b[38;5;208m\x1b[48;5;244ma\x1b[0m"},
		{"exact", Style{Colour: TrueColour}, "{#ff8800}{underline}a", "\x1b[38;2;255;136;0m\x1b[4ma\x1b[0m"},
		{"wrap", Style{Width: 10}, "one two three four  five\nsix\n", "one two\r\nthree four\r\nfive\r\nsix\r\n"},
		{"wrap keeps the indent", Style{Width: 10}, "  one two three", "  one two\r\n  three"},
		{"long word", Style{Width: 4}, "abcdefghij", "abcd\r\nefgh\r\nij"},
		{"escapes take no room", Style{Width: 7, Colour: Colour16}, "{red}one{/} {blue}two {/}six", "\x1b[31mone\x1b[0m \x1b[34mtwo\r\n\x1b[0msix"},
		{"Cyrillic", Style{Width: 10}, "один два три", "один два\r\nтри"},
		{"Chinese", Style{Width: 8}, "市集廣場，人來人往。", "市集廣\r\n場，人來\r\n人往。"},
		{"art is not wrapped", Style{Width: 4}, "{art}a b c d\ne f g h\n{/art}i j k", "a b c d\r\ne f g h\r\ni j\r\nk"},
		{"nor read aloud", Style{ScreenReader: true}, "a\n{art}#{{/art}\n#{/art}\nb{art}*{/art}\n", "a\r\nb\r\n"},
		{"Big5", Style{Charset: Big5}, "許會一包十", "\xb3\x5c\xb7\x7c\xa4\x40\xa5\x5d\xa4\x51"},
		{"Big5 stand-ins", Style{Charset: Big5}, "😀东👨‍👩‍👧é", "???e"},
		{"GBK has no long forms", Style{Charset: GBK}, "东😀", "\xb6\xab?"},
		{"GB18030 has", Style{Charset: GB18030}, "东😀", "\xb6\xab\x94\x39\xfc\x36"},
		{"Latin-1", Style{Charset: Latin1}, "ÿe\u0301’中", "\xff\xe9'?"},
		{"CP437", Style{Charset: CP437}, "é│", "\x82\xb3"},
		{"ASCII", Style{Charset: ASCII}, "é│┌", "e|+"},
	} {
		if got := string(c.style.Append([]byte("é"), []byte(c.markup))); got != "é"+c.want {
			t.Errorf("%s: got %q, want %q", c.name, got, "é"+c.want)
		}
	}
}

func TestPassageKeepsStylesApart(t *testing.T) {
	var p Passage
	for _, markup := range []string{strings.Repeat("{red}word ", 30), "{blue}other\n"} {
		p.Reset([]byte(markup))
		for i := range 4 * maxRenderings {
			style := Style{Width: uint16(i % 100), Colour: Depth(i % 2)}
			if got, want := p.Render(style), style.Append(nil, p.Markup()); string(got) != string(want) {
				t.Fatalf("%v: got %q, want %q", style, got, want)
			}
		}
	}
}

func TestParseCharset(t *testing.T) {
	for c := UTF8; c <= ASCII; c++ {
		for _, name := range append(c.Spellings(), c.String()) {
			if got, ok := ParseCharset(name); !ok || got != c {
				t.Errorf("%s is %v, %v", name, got, ok)
			}
		}
	}
	if _, ok := ParseCharset("ebcdic"); ok {
		t.Error("ebcdic is known")
	}
}

var sgr = regexp.MustCompile("\x1b\\[[0-9;]+m")

func FuzzRender(f *testing.F) {
	f.Add("  {red}one two{/} 市集廣場，人來人往。 abcdefghijklmnopqrstuvwxyz\n\x1b[m", uint8(3))
	f.Fuzz(func(t *testing.T, markup string, n uint8) {
		style := Style{Width: 20 + uint16(n), Colour: Depth(n % 4)}
		wrapped := sgr.ReplaceAllString(string(style.Append(nil, []byte(markup))), "")
		plain := string(Style{}.Append(nil, []byte(markup)))
		blanks := strings.NewReplacer(" ", "", "\r\n", "")
		if !utf8.ValidString(wrapped) || blanks.Replace(wrapped) != blanks.Replace(plain) {
			t.Fatalf("wrapping made %q of %q", wrapped, plain)
		}
		for line := range strings.SplitSeq(wrapped, "\r\n") {
			if Width(Escape(line)) > int(style.Width) && uniseg.GraphemeClusterCount(strings.TrimSpace(line)) > 1 && !strings.Contains(markup, "{art}") {
				t.Errorf("%q is too wide", line)
			}
		}
		style.Charset = Charset(n) % (ASCII + 1)
		if got := style.Charset.Decode(style.Append(nil, []byte(markup))); strings.Count(got, "\ufffd") > strings.Count(plain, "\ufffd") {
			t.Errorf("%v is not valid: %q", style.Charset, got)
		}
	})
}

func BenchmarkRender(b *testing.B) {
	room := []byte("{bold}Market Square{/}\n" + strings.Repeat("Carts jostle around a dry fountain. ", 8) + "\nExits: north, east\nA stone lies here.\n")
	chinese := []byte(strings.Repeat("市集廣場，人來人往。", 12) + "\n")
	for _, c := range []struct {
		name   string
		style  Style
		markup []byte
	}{
		{"plain", Style{}, room},
		{"wrapped", Style{Width: 80, Colour: TrueColour}, room},
		{"Big5", Style{Width: 80, Charset: Big5}, chinese},
	} {
		b.Run(c.name, func(b *testing.B) {
			var out []byte
			for b.Loop() {
				out = c.style.Append(out[:0], c.markup)
			}
		})
	}
}
