package telnet

import "bytes"

// MaxSubnegotiation is the most bytes that one subnegotiation may hold.
const MaxSubnegotiation = 16 << 10

// Kind says what an [Event] is.
type Kind uint8

// The kinds of event.
const (
	Nothing        Kind = iota // The input ran out.
	Text                       // Data holds typed bytes.
	Signal                     // Command stands alone.
	Negotiation                // Command is Will, Wont, Do or Dont for Option.
	Subnegotiation             // Data holds a whole body for Option.
	Overflow                   // A subnegotiation passed MaxSubnegotiation, and was given up.
)

// Event is one thing that the other side said.
type Event struct {
	Kind    Kind
	Command Command
	Option  Option
	Data    []byte
}

type parserState uint8

const (
	inText parserState = iota
	afterIAC
	afterVerb
	afterSB
	inBody
	afterBodyIAC
)

// Parser splits a stream into events, however the stream is cut into packets.
type Parser struct {
	State  parserState `json:",omitzero"`
	Verb   Command     `json:",omitzero"`
	Option Option      `json:",omitzero"`
	Body   []byte      `json:",omitzero"`
}

var loneIAC = []byte{IAC}

// Next reads up to one event from input, and returns the input that is left.
func (p *Parser) Next(input []byte) (Event, []byte) {
	for len(input) > 0 {
		b, rest := input[0], input[1:]
		switch p.State {
		case inText:
			if b != IAC {
				end := bytes.IndexByte(input, IAC)
				if end < 0 {
					end = len(input)
				}
				return Event{Kind: Text, Data: input[:end]}, input[end:]
			}
			p.State = afterIAC
		case afterIAC:
			p.State = inText
			switch command := Command(b); {
			case b == IAC:
				return Event{Kind: Text, Data: loneIAC}, rest
			case command < firstCommand:
				return Event{Kind: Text, Data: loneIAC}, input // TinyFugue does not double it.
			case command >= Will:
				p.State, p.Verb = afterVerb, command
			case command == SB:
				p.State = afterSB
			default:
				return Event{Kind: Signal, Command: command}, rest
			}
		case afterVerb:
			p.State = inText
			return Event{Kind: Negotiation, Command: p.Verb, Option: Option(b)}, rest
		case afterSB:
			p.State, p.Option = inBody, Option(b)
		case inBody:
			switch {
			case b == IAC:
				p.State = afterBodyIAC
			case b == '\n' && p.bodyIsUnended():
				p.endBody(inText)
				continue
			default:
				p.Body = append(p.Body, b)
			}
		case afterBodyIAC:
			switch command := Command(b); {
			case command == SE:
				return Event{Kind: Subnegotiation, Option: p.Option, Data: p.endBody(inText)}, rest
			case b == IAC:
				p.State, p.Body = inBody, append(p.Body, IAC)
			case command < firstCommand:
				p.State, p.Body = inBody, append(p.Body, IAC, b)
			default: // The body was never ended, and a new command has begun.
				p.endBody(afterIAC)
				continue
			}
		default: // Only a damaged snapshot holds another state.
			p.State = inText
		}
		input = rest
		if len(p.Body) > MaxSubnegotiation {
			p.endBody(inText)
			return Event{Kind: Overflow, Option: p.Option}, input
		}
	}
	return Event{}, nil
}

// bodyIsUnended says whether a line end here shows that the body has run on into typed text.
func (p *Parser) bodyIsUnended() bool {
	return p.Option == TerminalType || p.Option == Charset || p.Option == NAWS && len(p.Body) >= 4
}

func (p *Parser) endBody(next parserState) []byte {
	body := p.Body
	p.State, p.Body = next, nil
	return body
}
