package telnet

import (
	"bytes"
	"compress/zlib"
	"fmt"
	"io"
	"math/rand/v2"
	"reflect"
	"strings"
	"testing"
)

// events describes what the parser makes of input that comes in packets of the given size.
func events(input string, packet int) string {
	var p Parser
	var log strings.Builder
	for ; input != ""; input = input[min(packet, len(input)):] {
		for rest := []byte(input[:min(packet, len(input))]); len(rest) > 0; {
			var e Event
			switch e, rest = p.Next(rest); e.Kind {
			case Text:
				log.Write(e.Data)
			case Signal:
				fmt.Fprintf(&log, "<%d>", e.Command)
			case Negotiation:
				fmt.Fprintf(&log, "<%d %d>", e.Command, e.Option)
			case Subnegotiation:
				fmt.Fprintf(&log, "<sb %d %s>", e.Option, e.Data)
			case Overflow:
				log.WriteString("<overflow>")
			}
		}
	}
	return log.String()
}

func TestParser(t *testing.T) {
	for input, want := range map[string]string{
		"a\xff\xffb\xff\xf6\xff\xfd\xffc":                         "a\xffb<246><253 255>c",
		"a\xff\r\n":                                               "a\xff\r\n",
		"\xff\xfa\x1f\x00\xff\xff\x00\x0a\xff\xf0":                "<sb 31 \x00\xff\x00\n>",
		"\xff\xfa\x1f\x00\xff\x00\x18\xff\xf0":                    "<sb 31 \x00\xff\x00\x18>",
		"\xff\xfa\xc9unended\xff\xfb\x18x":                        "<251 24>x",
		"\xff\xfa\x18\x00xtermAnn\r\nlook":                        "\nlook",
		"\xff\xfa\xc9" + strings.Repeat("x", MaxSubnegotiation+2): "<overflow>x",
	} {
		for _, packet := range []int{1, 2, len(input)} {
			if got := events(input, packet); got != want {
				t.Errorf("%.40q in packets of %d: got %q, want %q", input, packet, got, want)
			}
		}
	}
}

func FuzzParser(f *testing.F) {
	f.Add("An\xff\xfa\x18\x00Mudlet\xff\xf0n\r\n\xff\xff\xff\xfd\x01", uint8(1))
	f.Fuzz(func(t *testing.T, input string, packet uint8) {
		if split, whole := events(input, int(packet)+1), events(input, len(input)); split != whole {
			t.Errorf("split it is %q, whole %q", split, whole)
		}
		sent := AppendSubnegotiation(AppendData(nil, []byte(input)), GMCP, []byte(input))
		if got := events(string(sent), 7); len(input) <= MaxSubnegotiation && got != input+"<sb 201 "+input+">" {
			t.Errorf("it came back as %q", got)
		}
	})
}

// Two sides that change their minds at random, with answers delayed, must come to rest and agree.
func TestNegotiationConverges(t *testing.T) {
	for seed := range uint64(500) {
		random := rand.New(rand.NewPCG(seed, 0))
		var sides [2]Options
		var sent [2][]byte
		deliver := func(from int) {
			if m := sent[from]; len(m) > 0 {
				sent[from] = m[3:]
				sent[1-from] = sides[1-from].Receive(sent[1-from], Command(m[1]), Option(m[2]), random.IntN(3) > 0)
			}
		}
		for range 30 {
			switch i := random.IntN(2); random.IntN(4) {
			case 0:
				sent[i] = sides[i].Enable(sent[i], Side(i), Echo)
			case 1:
				sent[i] = sides[i].Disable(sent[i], Side(i), Echo)
			default:
				deliver(i)
			}
		}
		for range 10 {
			deliver(0)
			deliver(1)
		}
		if a, b := sides[0][Us][slots[Echo]], sides[1][Them][slots[Echo]]; len(sent[0])+len(sent[1]) > 0 || a != b || a > on {
			t.Fatalf("seed %d: states %d and %d, with %q unread", seed, a, b, sent)
		}
	}
}

func TestCompressorMakesOneZlibStream(t *testing.T) {
	var c Compressor
	var want []byte
	stream := c.Start(nil)
	for _, repeats := range []int{1, 0, 40, 20000, 3} {
		data := bytes.Repeat([]byte("Carts jostle \xff around a fountain. "), repeats)
		stream, want = c.Append(stream, data), append(want, data...)
	}
	stream, marked := bytes.CutPrefix(c.End(stream), []byte("\xff\xfa\x56\xff\xf0"))
	reader, err := zlib.NewReader(bytes.NewReader(stream))
	if !marked || err != nil {
		t.Fatal(marked, err)
	}
	if got, err := io.ReadAll(reader); err != nil || !bytes.Equal(got, want) || len(stream) > len(want)/20 {
		t.Errorf("%d bytes became %d, and came back as %d: %v", len(want), len(stream), len(got), err)
	}
}

func TestVariables(t *testing.T) {
	got := ParseEnviron([]byte("\x00\x00A\x01x\x02\x01y\x03B\x00C\x01"))
	if want := []Variable{{"A", []string{"x\x01y"}}, {"B", nil}, {"C", []string{""}}}; !reflect.DeepEqual(got, want) {
		t.Errorf("environ: %q", got)
	}
	got = ParseMSDP([]byte("\x01REPORT\x02\x05\x02HEALTH\x02MANA\x06"))
	if want := []Variable{{"REPORT", []string{"HEALTH", "MANA"}}}; !reflect.DeepEqual(got, want) {
		t.Errorf("MSDP: %q", got)
	}
	sent := AppendMSDP(nil, "V", map[string]any{"b": []any{1, "x\x01"}, "a": nil})
	if want := "\xff\xfaE\x01V\x02\x03\x01a\x02\x01b\x02\x05\x021\x02x\x06\x04\xff\xf0"; string(sent) != want {
		t.Errorf("MSDP: %q", sent)
	}
}
