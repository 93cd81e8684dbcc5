package agent

import (
	"errors"
	"net"
	"time"

	"github.com/kingsgate-mud/kingsgate/agent/admin"
)

// openConsole answers kingsgate console on a socket in the data folder.
func (a *Agent) openConsole() error {
	listener, err := admin.Listen(a.config.Data)
	if err != nil {
		return err
	}
	a.onStop(func() { _ = listener.Close() })
	go func() {
		for {
			conn, err := listener.Accept()
			switch {
			case errors.Is(err, net.ErrClosed):
				return
			case err != nil:
				a.Log.Error().Err(err).Msg("cannot accept a console")
				time.Sleep(acceptPause)
			default:
				go a.core.Admin.Serve(a.running, conn, a.do)
			}
		}
	}()
	return nil
}
