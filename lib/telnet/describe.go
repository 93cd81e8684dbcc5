package telnet

import (
	"bytes"
	"encoding/binary"
	"strconv"
	"strings"
)

// This file has the options by which a client describes itself.

// ParseWindowSize reads a NAWS body (RFC 1073).
func ParseWindowSize(body []byte) (width, height uint16, ok bool) {
	if len(body) != 4 {
		return 0, 0, false
	}
	return binary.BigEndian.Uint16(body), binary.BigEndian.Uint16(body[2:]), true
}

// The first byte of a TerminalType or NewEnviron body.
const (
	codeIs   = 0
	codeSend = 1
	codeInfo = 2
)

// AppendTerminalTypeRequest asks for the client's next terminal type (RFC 1091).
func AppendTerminalTypeRequest(dst []byte) []byte {
	return AppendSubnegotiation(dst, TerminalType, []byte{codeSend})
}

// ParseTerminalType reads the answer to [AppendTerminalTypeRequest].
func ParseTerminalType(body []byte) (name string, ok bool) {
	rest, ok := bytes.CutPrefix(body, []byte{codeIs})
	return string(rest), ok
}

// MTTS is the set of abilities in the Mud Terminal Type Standard.
type MTTS uint32

// The abilities that bear on text.
const (
	MTTSColour       MTTS = 1
	MTTSUTF8         MTTS = 4
	MTTS256Colours   MTTS = 8
	MTTSScreenReader MTTS = 64
	MTTSTrueColour   MTTS = 256
)

// ParseMTTS reads the number that stands for a set of abilities.
func ParseMTTS(number string) (MTTS, bool) {
	n, err := strconv.ParseUint(strings.TrimSpace(number), 10, 32)
	return MTTS(n), err == nil
}

// The marks in a NewEnviron body (RFC 1572).
const (
	environVar     = 0
	environValue   = 1
	environEscape  = 2
	environUserVar = 3
)

// AppendEnvironRequest asks for variables by name: some clients ignore a request for all.
func AppendEnvironRequest(dst []byte, names ...string) []byte {
	body := []byte{codeSend}
	for _, name := range names {
		body = append(append(body, environVar), name...)
	}
	return AppendSubnegotiation(dst, NewEnviron, body)
}

// ParseEnviron reads the variables that a client sends, asked or unasked.
func ParseEnviron(body []byte) []Variable {
	if len(body) == 0 || body[0] != codeIs && body[0] != codeInfo {
		return nil
	}
	return parseVariables(body[1:], func(b byte) mark {
		switch b {
		case environVar, environUserVar:
			return markName
		case environValue:
			return markValue
		case environEscape:
			return markEscape
		}
		return markNone
	})
}

// The first byte of a Charset body (RFC 2066).
const (
	charsetRequest  = 1
	charsetAccepted = 2
	charsetRejected = 3
)

// AppendCharsetRequest offers charsets, the preferred first.
func AppendCharsetRequest(dst []byte, names []string) []byte {
	return AppendSubnegotiation(dst, Charset, []byte{charsetRequest, ';'}, []byte(strings.Join(names, ";")))
}

// AppendCharsetAnswer accepts one of the charsets offered, or none if name is empty.
func AppendCharsetAnswer(dst []byte, name string) []byte {
	if name == "" {
		return AppendSubnegotiation(dst, Charset, []byte{charsetRejected})
	}
	return AppendSubnegotiation(dst, Charset, []byte{charsetAccepted}, []byte(name))
}

// ParseCharset reads the names in a Charset body: those offered if it is a request, or else
// the one accepted, if any.
func ParseCharset(body []byte) (names []string, isRequest bool) {
	if len(body) < 2 {
		return nil, false
	}
	switch list := string(body[1:]); body[0] {
	case charsetAccepted:
		return []string{list}, false
	case charsetRequest:
		if rest, ok := strings.CutPrefix(list, "[TTABLE]"); ok && len(rest) > 1 {
			list = rest[1:]
		}
		return strings.Split(list[1:], list[:1]), true
	}
	return nil, false
}
