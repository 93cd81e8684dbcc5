package agent

import (
	"net"

	"github.com/kingsgate-mud/kingsgate/agent/admin"
)

// openConsole answers kingsgate console on a socket in the data folder.
func (a *Agent) openConsole() error {
	listener, err := a.keepListening("console", func() (net.Listener, error) { return admin.Listen(a.config.Data) })
	if err != nil {
		return err
	}
	go a.door.admit(listener.(deadlineListener), func(conn net.Conn) { go a.serveConsole(conn) }, a.cannotAccept)
	return nil
}

func (a *Agent) serveConsole(conn net.Conn) {
	a.core.Admin.Serve(a.running, conn, func(inside func()) {
		a.do(func() {
			a.restarts.asking = conn
			inside()
			a.restarts.asking = nil
		})
	})
}
