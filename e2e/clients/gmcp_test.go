package clients_test

import (
	"io"
	"net"
	"strings"
	"testing"

	"github.com/kingsgate-mud/kingsgate/e2e/live"
)

// scripted is a client that a test plays byte by byte.
type scripted struct {
	t    *testing.T
	conn net.Conn
	got  recording
	read int
}

func gmcp(message string) string { return "\xff\xfa\xc9" + message + "\xff\xf0" }

const mudletOpening = "\xff\xfd\xc9" + "\xff\xfa\xc9" + `Core.Supports.Set ["Char 1","Char.Items 1","Room 1","Char.Login 1"]` + "\xff\xf0"

func dial(t *testing.T, address, opening string) *scripted {
	t.Helper()
	conn, err := net.Dial("tcp", address)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = conn.Close() })
	s := &scripted{t: t, conn: conn}
	go func() { _, _ = io.Copy(&s.got, conn) }()
	s.do(opening, "Name: ")
	return s
}

// do sends bytes, and waits until all of wants have come since it last returned, in any order.
func (s *scripted) do(send string, wants ...string) {
	s.t.Helper()
	if _, err := s.conn.Write([]byte(send)); err != nil {
		s.t.Fatal(err)
	}
	defer func() {
		if s.t.Failed() {
			s.t.Logf("the client got %q", s.got.String()[s.read:])
		}
	}()
	end := 0
	for _, want := range wants {
		live.Eventually(s.t, want, func() bool { return strings.Contains(s.got.String()[s.read:], want) })
		end = max(end, strings.Index(s.got.String()[s.read:], want)+len(want))
	}
	s.read += end
}

func TestGMCPLoginAndReconnect(t *testing.T) {
	t.Parallel()
	g := start(t)
	const square = `"name":"Market Square","area":"The Town"`
	credentials := func(name, password string) string {
		return gmcp(`Char.Login.Credentials {"account":"` + name + `","password":"` + password + `"}`)
	}
	first := dial(t, g.Telnet, mudletOpening)
	first.do("", "Char.Login.Default")
	first.do(credentials("Ann", "x"), `Char.Login.Result {"success":false,"message":"There is no character`)
	first.do(gmcp("Char.Login.Credentials {}")+"Ann\r\nsecret\r\nsecret\r\n", square, `Char.Vitals {"hp":"`, `Char.Status {"name":"Ann"`)
	first.do("up\r\n", gmcp(`Room.WrongDir "u"`))
	first.do("get stone\r\n", `Char.Items.Add {"location":"inv"`)
	first.do(gmcp("char.items.inv"), `Char.Items.List {"location":"inv","items":[{"id":"`)
	first.do(gmcp(`Core.Supports.Add ["Comm.Channel 1"]`)+"chat {red}hi\r\n",
		gmcp(`Comm.Channel.Text {"channel":"chat","talker":"Ann","text":"[chat] Ann: {red}hi"}`))
	_ = first.conn.Close()

	second := dial(t, g.Telnet, mudletOpening)
	second.do(credentials("Ann", "wrong"), `{"success":false,"message":"That is the wrong password."}`)
	second.do(credentials("ANN", "secret"), `Char.Login.Result {"success":true}`, square, "Char.Vitals")
	second.do("north\r\n", `"name":"The \"North\" Gate"`)
}

func TestMSDPTurnedOnAfterLogin(t *testing.T) {
	t.Parallel()
	s := dial(t, start(t).Telnet, "")
	s.do("Ann\r\nsecret\r\nsecret\r\n", "Exits:")
	s.do("\xff\xfd\x45\xff\xfa\x45\x01REPORT\x02ROOM_NAME\x02HEALTH\x02EXPERIENCE\x02MONEY\xff\xf0",
		"\x01ROOM_NAME\x02Market Square", "\x01HEALTH\x02", "\x01EXPERIENCE\x020", "\x01MONEY\x02")
	s.do("east\r\n", "\x01ROOM_NAME\x02Forest Edge")
}
