// Package api is what the page asks and is told, as typed requests and replies. It has no HTTP
// in it, so the same calls can run behind a server and in a browser. The page's own types are
// generated from these by tools/apitypes.
package api

import (
	"context"
	"encoding/json"
	"errors"
	"reflect"

	"tabuleiro/internal/base/fault"
	"tabuleiro/internal/games"
	"tabuleiro/internal/i18n"
	"tabuleiro/internal/play"
)

// Causes of failure that any call may have.
const (
	ErrBody     fault.Code = "server.bad_body"
	ErrField    fault.Code = "server.bad_field"
	ErrInternal fault.Code = "server.failed"
)

// Caller is what a transport knows of whoever asks.
type Caller struct {
	Say *i18n.Printer
	// Adviser does the caller's searches.
	Adviser *play.Adviser
	// HelpOn allows hints, analysis, reviews and answers.
	HelpOn bool
	// Host is nil on the static page, which has no server.
	Host *Host
}

// Host is where a server can be reached.
type Host struct {
	// Addresses lists the URLs at which other devices reach it, the likeliest first.
	Addresses func() []string
	// Public, if set, is the address of a static page, where links that leave the classroom point.
	Public string
}

// Call is one kind of request. It gets one reply, or several of which each replaces the last.
type Call struct {
	Request, Reply reflect.Type
	// Answer decodes a request, and sends each reply. A panic in it becomes a *fault.Panic.
	Answer func(ctx context.Context, c Caller, request []byte, send func(reply any) error) error
}

// Calls has every call by its name. Asking twice is always as good as asking once.
var Calls = map[string]Call{
	"start":     call(Caller.Start),
	"play":      call(Caller.Play),
	"open":      call(Caller.Open),
	"worksheet": call(Caller.Worksheet),
	"qr":        call(Caller.QR),
	"progress":  call(Caller.Progress),
	"import":    call(Caller.Import),
	"assign":    call(Caller.Assign),
	"homework":  call(Caller.Homework),
	"check":     call(Caller.Check),
	"guide":     call(Caller.Guide),
}

func call[Request, Reply any](answer func(Caller, context.Context, Request, func(Reply) error) error) Call {
	return Call{reflect.TypeFor[Request](), reflect.TypeFor[Reply](), func(ctx context.Context, c Caller, data []byte, send func(any) error) error {
		var request Request
		if err := Decode(data, &request); err != nil {
			return err
		}
		return fault.Catch(func() error {
			return answer(c, ctx, request, func(reply Reply) error { return send(reply) })
		})
	}}
}

// Decode reads a request from JSON, and names the field that is wrong.
func Decode(data []byte, request any) error {
	err := json.Unmarshal(data, request)
	if wrong, is := errors.AsType[*json.UnmarshalTypeError](err); is && wrong.Field != "" {
		return ErrField.With("field", wrong.Field)
	} else if err != nil {
		return ErrBody
	}
	return nil
}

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
