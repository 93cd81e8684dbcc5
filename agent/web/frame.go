package web

import (
	"encoding/json"
	"errors"
)

const (
	// maxFrame holds the longest line or WebRTC description several times over.
	maxFrame = 32 << 10
	maxTopic = 64
)

var errMalformed = errors.New(`A frame must be ["Topic", body].`)

// parseFrame reads a client's frame: a topic, and a body if it has one.
func parseFrame(frame []byte) (topic string, body []byte, err error) {
	var parts []json.RawMessage
	if json.Unmarshal(frame, &parts) != nil || len(parts) < 1 || len(parts) > 2 ||
		json.Unmarshal(parts[0], &topic) != nil || topic == "" || len(topic) > maxTopic {
		return "", nil, errMalformed
	}
	if len(parts) == 2 {
		body = parts[1]
	}
	return topic, body, nil
}

// appendEvent adds an event, and a comma, to the inside of a frame.
func appendEvent(events []byte, topic string, body []byte) []byte {
	events = append(append(append(events, `["`...), topic...), '"')
	if len(body) > 0 {
		events = append(append(events, ','), body...)
	}
	return append(events, "],"...)
}

// encode is for plain data, which cannot fail to encode.
func encode(v any) []byte {
	b, _ := json.Marshal(v)
	return b
}
