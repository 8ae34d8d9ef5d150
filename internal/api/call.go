package api

import (
	"context"
	"io"
	"reflect"

	"tabuleiro/internal/base/fault"
)

// Call is one row of the table. It is made by Streaming, Replying, Doing or Watching, and each of them takes a
// Guard, so no call exists without saying who may make it.
type Call struct {
	// Name is what the page calls it.
	Name string
	// Route, if set, is where other programs make the call. docs/formats.md lists these, and they never change.
	Route string
	// Creates says that a call at its Route makes something new.
	Creates bool
	// Rationed says that one address may make the call only so often.
	Rationed bool
	// Uploads says that the request is an io.Reader, of a file that may be too large to hold in memory.
	Uploads bool

	Delivery       Delivery
	Request, Reply reflect.Type
	answer         func(context.Context, Caller, Input, func(reply any) error) error
}

// Delivery is how a call's replies reach its caller.
type Delivery int

const (
	// Once is a single reply, which comes quickly. It may be a File.
	Once Delivery = iota
	// Streamed replies may be slow to come, and each replaces the last.
	Streamed
	// Live replies come from a Feed, for as long as the caller stays.
	Live
)

// Guard says who may make a call. It refuses a caller, or gives the value whose method answers them. So a
// method that only the teacher's type has cannot be put in the table behind any guard but the teacher's.
type Guard[Who any] func(Caller, Input) (Who, error)

// File is a reply that is downloaded.
type File struct {
	MediaType string
	Write     func(io.Writer) error
}

// Feed is the source of a Live call's replies.
type Feed[Reply any] struct {
	// Next waits for a reply. It returns io.EOF when there will be no more.
	Next func(context.Context) (Reply, error)
	// Greet takes the token with which a caller shows that they are still there. A reply follows.
	Greet func(token string)
	Close func()
}

// Streaming makes a call that may be slow, and may send several replies.
func Streaming[Who, Request, Reply any](
	name string, guard Guard[Who], answer func(Who, context.Context, Request, func(Reply) error) error,
) Call {
	call := Call{Name: name, Delivery: Streamed, Request: reflect.TypeFor[Request](), Reply: reflect.TypeFor[Reply]()}
	call.Uploads = call.Request == reflect.TypeFor[io.Reader]()
	call.answer = func(ctx context.Context, c Caller, input Input, send func(any) error) error {
		who, err := guard(c, input)
		if err != nil {
			return err
		}
		var request Request
		if err := input.decode(&request); err != nil {
			return err
		}
		return answer(who, ctx, request, func(reply Reply) error { return send(reply) })
	}
	return call
}

// Replying makes a call that has one reply.
func Replying[Who, Request, Reply any](name string, guard Guard[Who], answer func(Who, Request) (Reply, error)) Call {
	call := Streaming(name, guard, func(who Who, _ context.Context, request Request, send func(Reply) error) error {
		reply, err := answer(who, request)
		if err != nil {
			return err
		}
		return send(reply)
	})
	call.Delivery = Once
	return call
}

// Doing makes a call whose reply only says that it was done.
func Doing[Who, Request any](name string, guard Guard[Who], do func(Who, Request) error) Call {
	return Replying(name, guard, func(who Who, request Request) (struct{}, error) {
		return struct{}{}, do(who, request)
	})
}

// Watching makes a Live call. Its transport is sent one Feed[any], and must close it.
func Watching[Who, Request, Reply any](
	name string, guard Guard[Who], open func(Who, Request) (Feed[Reply], error),
) Call {
	call := Replying(name, guard, func(who Who, request Request) (Feed[any], error) {
		feed, err := open(who, request)
		next := func(ctx context.Context) (any, error) { return feed.Next(ctx) }
		return Feed[any]{Next: next, Greet: feed.Greet, Close: feed.Close}, err
	})
	call.Delivery = Live
	call.Reply = reflect.TypeFor[Reply]()
	return call
}

// At gives a call a Route. The values in its path, such as {id}, fill the request's fields of those names.
func (call Call) At(route string) Call {
	call.Route = route
	return call
}

// Creating marks a call that Creates.
func (call Call) Creating() Call {
	call.Creates = true
	return call
}

// Rationing marks a call that is Rationed.
func (call Call) Rationing() Call {
	call.Rationed = true
	return call
}

// Answer asks the guard, decodes the request and sends each reply. A panic becomes a *fault.Panic.
func (call Call) Answer(ctx context.Context, c Caller, input Input, send func(reply any) error) error {
	return fault.Catch(func() error { return call.answer(ctx, c, input, send) })
}

// Find returns the call of a table that has a name, and reports whether there is one.
func Find(table []Call, name string) (Call, bool) {
	for _, call := range table {
		if call.Name == name {
			return call, true
		}
	}
	return Call{}, false
}
