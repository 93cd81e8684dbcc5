package agent

import (
	"errors"
	"fmt"
	"net"
	"strconv"
	"syscall"
	"time"
)

// acceptPause keeps a failure such as running out of descriptors from spinning.
const acceptPause = 100 * time.Millisecond

// listen opens the address given by a flag, until the agent stops.
func (a *Agent) listen(flag, address string) (*net.TCPListener, error) {
	resolved, err := net.ResolveTCPAddr("tcp", address)
	if err != nil {
		return nil, fmt.Errorf("--%s %s is not an address such as 127.0.0.1:4000: %w", flag, address, err)
	}
	listener, err := net.ListenTCP("tcp", resolved)
	if err != nil {
		return nil, listenError(flag, address, err)
	}
	a.onStop(func() { _ = listener.Close() })
	return listener, nil
}

func listenError(flag, address string, err error) error {
	if errors.Is(err, syscall.EADDRINUSE) {
		return fmt.Errorf("the port for --%s %s is already in use: stop the program that has it, or give --%[1]s another", flag, address)
	}
	return fmt.Errorf("cannot listen on %s (%w): give --%s another address", address, err, flag)
}

// accept hands each connection to serve, until the listener closes.
func (a *Agent) accept(listener *net.TCPListener, serve func(*net.TCPConn)) {
	for {
		conn, err := listener.AcceptTCP()
		switch {
		case errors.Is(err, net.ErrClosed):
			return
		case err != nil:
			a.Log.Error().Err(err).Msg("cannot accept a connection")
			time.Sleep(acceptPause)
		default:
			serve(conn)
		}
	}
}

// reachable returns the host and port at which this machine can reach a listener.
func reachable(listener net.Listener) (host, port string) {
	address, _ := listener.Addr().(*net.TCPAddr)
	if host = address.IP.String(); address.IP.IsUnspecified() {
		host = "127.0.0.1"
	}
	return host, strconv.Itoa(address.Port)
}
