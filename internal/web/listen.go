package web

import (
	"cmp"
	"errors"
	"net"
	"time"

	"tabuleiro/internal/base/fault"
)

const (
	errListen    fault.Code = "serve.cannot_listen"
	errPortTaken fault.Code = "serve.port_taken"
)

const defaultPort = "8080"

// Listener is the server's socket.
type Listener struct{ net.Listener }

// Listen opens an address, or else the default port on loopback or on the whole network. Only
// the first of these gives way to a free port, since browsers keep their seats by address.
func Listen(address string, lan bool) (Listener, error) {
	flexible := address == "" && !lan
	if flexible {
		address = "127.0.0.1:" + defaultPort
	}
	address = cmp.Or(address, ":"+defaultPort)
	listener, err := listenAlone(address)
	if err != nil && flexible {
		listener, err = net.Listen("tcp", "127.0.0.1:0")
	}
	if failure, is := errors.AsType[*net.OpError](err); is {
		return Listener{}, errListen.With("address", fault.Quote(address), "cause", fault.System(failure.Err))
	}
	return Listener{listener}, err
}

// listenAlone first sees whether this machine answers on the port. Windows and macOS let one program
// take it on all addresses and another on loopback, and the second would get the teacher's browser.
func listenAlone(address string) (net.Listener, error) {
	if answersOnLoopback(address) {
		return nil, &net.OpError{Err: errPortTaken}
	}
	return net.Listen("tcp", address)
}

// answersOnLoopback tries the port of an address that includes loopback.
func answersOnLoopback(address string) bool {
	own, err := net.ResolveTCPAddr("tcp", address)
	if err != nil || own.Port == 0 {
		return false
	}
	if own.IP == nil || own.IP.IsUnspecified() {
		own.IP = net.IPv4(127, 0, 0, 1)
	}
	if !own.IP.IsLoopback() {
		return false
	}
	other, err := net.DialTimeout("tcp", own.String(), time.Second)
	if err != nil {
		return false
	}
	_ = other.Close()
	return true
}
