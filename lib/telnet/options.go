package telnet

import "slices"

// negotiable are the options whose state is kept. Any other is always off.
var negotiable = [...]Option{Binary, Echo, SuppressGA, TerminalType, EOR, NAWS, NewEnviron, Charset, MSDP, MSSP, MCCP2, GMCP}

// slots gives one more than an option's place in negotiable, or 0.
var slots = func() (slots [256]uint8) {
	for option := range slots {
		slots[option] = uint8(slices.Index(negotiable[:], Option(option)) + 1)
	}
	return slots
}()

// Side says who performs an option.
type Side uint8

// The two sides.
const (
	Us Side = iota
	Them
)

// verbs are what we send to turn each side's option on and off.
var verbs = [...]struct{ on, off Command }{Us: {Will, Wont}, Them: {Do, Dont}}

// optionState is a state of RFC 1143, with its queue bit folded in.
type optionState uint8

const (
	off optionState = iota
	on
	turningOn
	turningOnThenOff
	turningOff
	turningOffThenOn
)

// Options negotiates by the Q method of RFC 1143, which cannot loop. Its methods append
// whatever must be sent to dst.
type Options [2][len(negotiable) + 1]optionState

// On says whether both sides have agreed on an option.
func (o *Options) On(side Side, option Option) bool {
	return o[side][slots[option]] == on
}

// Enable asks to turn on one of the options that this package knows.
func (o *Options) Enable(dst []byte, side Side, option Option) []byte {
	switch state := &o[side][slots[option]]; *state {
	case off:
		*state = turningOn
		return AppendNegotiation(dst, verbs[side].on, option)
	case turningOff:
		*state = turningOffThenOn
	case turningOnThenOff:
		*state = turningOn
	}
	return dst
}

// Disable asks to turn an option off.
func (o *Options) Disable(dst []byte, side Side, option Option) []byte {
	switch state := &o[side][slots[option]]; *state {
	case on:
		*state = turningOff
		return AppendNegotiation(dst, verbs[side].off, option)
	case turningOn:
		*state = turningOnThenOff
	case turningOffThenOn:
		*state = turningOff
	}
	return dst
}

// AssumeOff stops waiting for the answer to a Disable, and says whether one was awaited.
func (o *Options) AssumeOff(side Side, option Option) bool {
	state := &o[side][slots[option]]
	if *state != turningOff {
		return false
	}
	*state = off
	return true
}

// Meaning says whose option a received verb is about, and whether it asks for it to be on.
func Meaning(verb Command) (side Side, enable bool) {
	if verb == Will || verb == Wont {
		return Them, verb == Will
	}
	return Us, verb == Do
}

// Receive takes a Will, Wont, Do or Dont. If that is a new request to turn the option on,
// agree says whether to.
func (o *Options) Receive(dst []byte, verb Command, option Option, agree bool) []byte {
	side, enable := Meaning(verb)
	state, answers := &o[side][slots[option]], verbs[side]
	var answer Command
	if enable {
		switch *state {
		case off:
			answer = answers.off
			if agree && slots[option] != 0 {
				*state, answer = on, answers.on
			}
		case turningOn, turningOffThenOn:
			*state = on
		case turningOnThenOff:
			*state, answer = turningOff, answers.off
		case turningOff:
			*state = off
		}
	} else {
		switch *state {
		case on:
			*state, answer = off, answers.off
		case turningOffThenOn:
			*state, answer = turningOn, answers.on
		default:
			*state = off
		}
	}
	if answer == 0 {
		return dst
	}
	return AppendNegotiation(dst, answer, option)
}
