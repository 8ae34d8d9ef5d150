// Package api is what the page asks and is told, as typed requests and replies. It has no HTTP in it, so the
// same calls run behind a server and in a browser.
//
// Every call is a row of one table, which says who may make it. Calls has the rows that need no server, and
// package api/club adds the rest, which keeps the club and its database out of the WebAssembly. The server's
// routes and the page's types (tools/apitypes) are both made from that table.
package api

import (
	"errors"

	"tabuleiro/internal/base/fault"
	"tabuleiro/internal/games"
	"tabuleiro/internal/i18n"
	"tabuleiro/internal/play"
)

// Calls has every call that needs no server. Asking twice is always as good as asking once.
var Calls = []Call{
	Streaming("start", Anyone, Caller.Start),
	Streaming("play", Anyone, Caller.Play),
	Streaming("open", Anyone, Caller.Open),
	Streaming("qr", Anyone, Caller.QR),
	Streaming("progress", Anyone, Caller.Progress),
	Streaming("shelf", Anyone, Caller.Shelf),
	Streaming("import", Anyone, Caller.Import),
	Streaming("assign", Anyone, Caller.Assign),
	Streaming("homework", Anyone, Caller.Homework),

	// These give answers away. Even a check does: a result can be made of any position, and its mark tells
	// whether a move wins.
	Streaming("worksheet", whileHelpIsOn, Caller.Worksheet),
	Streaming("guide", whileHelpIsOn, Caller.Guide),
	Streaming("check", whileHelpIsOn, Caller.Check),
}

// Anyone is the guard that admits every caller.
func Anyone(c Caller, _ Input) (Caller, error) { return c, nil }

func whileHelpIsOn(c Caller, _ Input) (Caller, error) {
	if !c.HelpOn {
		return Caller{}, play.ErrHelpOff
	}
	return c, nil
}

// Caller is what a transport knows of whoever asks.
type Caller struct {
	Say *i18n.Printer
	// Adviser does the caller's searches.
	Adviser *play.Adviser
	// Token is the secret that came with the call: a seat's, the teacher's, or none.
	Token string
	// HelpOn allows hints, analysis, reviews and answers.
	HelpOn bool
	// Host is nil on the static page, which has no server.
	Host *Host
}

// Host is what a server adds to the calls that also run without one.
type Host struct {
	// Addresses lists the URLs at which other devices reach it, the likeliest first.
	Addresses func() []string
	// Public, if set, is the address of a static page, where links that leave the classroom point.
	Public string
	// Match returns the game in a room, or an empty one if there is no such room.
	Match func(room string) Match
}

// Causes of failure that any call may have.
const (
	ErrBody     fault.Code = "server.bad_body"
	ErrField    fault.Code = "server.bad_field"
	ErrInternal fault.Code = "server.failed"
)

// Failure is the reply that ends a call which failed.
type Failure struct {
	Code    fault.Code `json:"code"`
	Message string     `json:"message"`
	// Advice, if there is any, is the message for somebody who filled in a form and typed no name.
	Advice string `json:"advice,omitempty"`
}

// FailureOf words an error.
func FailureOf(err error, say *i18n.Printer) Failure {
	code, coded := errors.AsType[fault.Code](err)
	if !coded {
		code, err = ErrInternal, ErrInternal.With("cause", err)
	}
	failure := Failure{Code: code, Message: say.Error(err)}
	if cause := fault.Store(err).Causes["cause"]; code == games.ErrVariant && cause != nil {
		failure.Advice = say.Error(cause.Err())
	}
	return failure
}

// List makes JSON say [] and not null.
func List[T any](items []T) []T { return append([]T{}, items...) }
