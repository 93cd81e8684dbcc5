// Package telnet is the telnet protocol (RFC 854) and the options that MUD clients add to it,
// as pure state machines: bytes in, bytes out. Their state is small, and is kept in exported
// fields so that it can pass to another process.
package telnet

import "bytes"

// Command is the byte after an IAC.
type Command byte

// The commands of RFC 854, 885 and 1184 that matter here. The others lie between them.
const (
	firstCommand Command = 236

	EndOfRecord      Command = 239
	SE               Command = 240
	Break            Command = 243
	InterruptProcess Command = 244
	AreYouThere      Command = 246
	EraseCharacter   Command = 247
	EraseLine        Command = 248
	GoAhead          Command = 249
	SB               Command = 250
	Will             Command = 251
	Wont             Command = 252
	Do               Command = 253
	Dont             Command = 254
)

// IAC starts a command. As data it is sent twice.
const IAC = 255

// Option is something that the two sides may agree on.
type Option byte

// The options that this package knows.
const (
	Binary       Option = 0
	Echo         Option = 1
	SuppressGA   Option = 3
	TimingMark   Option = 6
	TerminalType Option = 24
	EOR          Option = 25
	NAWS         Option = 31
	NewEnviron   Option = 39
	Charset      Option = 42
	MSDP         Option = 69
	MSSP         Option = 70
	MCCP2        Option = 86
	GMCP         Option = 201
)

// AppendData appends data with each IAC in it doubled.
func AppendData(dst, data []byte) []byte {
	for {
		i := bytes.IndexByte(data, IAC)
		if i < 0 {
			return append(dst, data...)
		}
		dst = append(append(dst, data[:i+1]...), IAC)
		data = data[i+1:]
	}
}

// AppendNegotiation appends a Will, Wont, Do or Dont.
func AppendNegotiation(dst []byte, verb Command, option Option) []byte {
	return append(dst, IAC, byte(verb), byte(option))
}

// AppendSubnegotiation appends one subnegotiation whose body is the parts joined.
func AppendSubnegotiation(dst []byte, option Option, parts ...[]byte) []byte {
	dst = append(dst, IAC, byte(SB), byte(option))
	for _, part := range parts {
		dst = AppendData(dst, part)
	}
	return append(dst, IAC, byte(SE))
}
