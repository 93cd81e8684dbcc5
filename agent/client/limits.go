package client

// TopicRefresh is the event by which a connection says that it has begun to take structured
// events, or more kinds of them, and so needs the current ones sent again.
const TopicRefresh = "Core.Refresh"

// The sizes of window that the game works with.
const (
	MinWidth  = 20
	MinHeight = 5
	MaxSize   = 1000
)
