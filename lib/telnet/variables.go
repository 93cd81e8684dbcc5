package telnet

import (
	"bytes"
	"fmt"
	"maps"
	"slices"
	"strings"
	"unicode"
)

// Variable is a name and its values, as MSSP, MSDP and NewEnviron carry them.
type Variable struct {
	Name   string
	Values []string
}

// The marks in MSDP bodies. MSSP shares the first two.
const (
	msdpVar = iota + 1
	msdpValue
	msdpTableOpen
	msdpTableClose
	msdpArrayOpen
	msdpArrayClose
)

// AppendMSSP appends the description of a game for listing sites.
func AppendMSSP(dst []byte, variables []Variable) []byte {
	var body []byte
	for _, v := range variables {
		body = appendMarked(body, msdpVar, v.Name)
		for _, value := range v.Values {
			body = appendMarked(body, msdpValue, value)
		}
	}
	return AppendSubnegotiation(dst, MSSP, body)
}

// AppendMSDP appends one variable. A value may be anything that encoding/json decodes to:
// objects become tables, and lists arrays.
func AppendMSDP(dst []byte, name string, value any) []byte {
	return AppendSubnegotiation(dst, MSDP, appendMSDPValue(appendMarked(nil, msdpVar, name), value))
}

func appendMSDPValue(body []byte, value any) []byte {
	switch value := value.(type) {
	case nil:
		return append(body, msdpValue)
	case map[string]any:
		body = append(body, msdpValue, msdpTableOpen)
		for _, name := range slices.Sorted(maps.Keys(value)) {
			body = appendMSDPValue(appendMarked(body, msdpVar, name), value[name])
		}
		return append(body, msdpTableClose)
	case []any:
		body = append(body, msdpValue, msdpArrayOpen)
		for _, element := range value {
			body = appendMSDPValue(body, element)
		}
		return append(body, msdpArrayClose)
	}
	return appendMarked(body, msdpValue, fmt.Sprint(value))
}

// appendMarked leaves out control characters, which would be read as marks.
func appendMarked(body []byte, mark byte, s string) []byte {
	return append(append(body, mark), strings.Map(func(r rune) rune {
		if unicode.IsControl(r) {
			return -1
		}
		return r
	}, s)...)
}

// ParseMSDP reads a client's commands, each with its arguments. Arrays are flattened.
func ParseMSDP(body []byte) []Variable {
	commands := parseVariables(body, func(b byte) mark {
		switch {
		case b == msdpVar:
			return markName
		case b <= msdpArrayClose:
			return markValue
		}
		return markNone
	})
	for i, c := range commands {
		commands[i].Values = slices.DeleteFunc(c.Values, func(v string) bool { return v == "" })
	}
	return commands
}

type mark uint8

const (
	markNone mark = iota
	markName
	markValue
	markEscape
)

func parseVariables(body []byte, classify func(byte) mark) []Variable {
	var variables []Variable
	for len(body) > 0 {
		kind := classify(body[0])
		var word []byte
		for body = body[1:]; len(body) > 0; body = body[1:] {
			if next := classify(body[0]); next == markEscape && len(body) > 1 {
				body = body[1:]
			} else if next != markNone {
				break
			}
			word = append(word, body[0])
		}
		if last := len(variables) - 1; kind == markName {
			variables = append(variables, Variable{Name: string(word)})
		} else if kind == markValue && last >= 0 {
			variables[last].Values = append(variables[last].Values, string(word))
		}
	}
	return variables
}

// AppendGMCP appends a GMCP message. The JSON may be empty.
func AppendGMCP(dst []byte, topic string, json []byte) []byte {
	if len(json) == 0 {
		return AppendSubnegotiation(dst, GMCP, []byte(topic))
	}
	return AppendSubnegotiation(dst, GMCP, []byte(topic), []byte{' '}, json)
}

// ParseGMCP splits a GMCP body into its topic and its JSON, which may be empty or broken.
func ParseGMCP(body []byte) (topic string, json []byte) {
	body = bytes.TrimSpace(body)
	end := bytes.IndexAny(body, " \t\r\n{[\"")
	if end < 0 {
		return string(body), nil
	}
	return string(body[:end]), bytes.TrimSpace(body[end:])
}
