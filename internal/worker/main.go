//go:build js && wasm

// Command worker is Tabuleiro as WebAssembly, for the static page. It carries the calls of
// package api over a Web Worker's messages, as package web does over HTTP.
//
// The page posts {id, name, language, request} to make a call, and {id} alone to cancel it.
// The worker posts {id, reply} for each reply, and {id, memory} at the end, with the bytes that it
// has taken from the browser. Requests and replies are texts of JSON.
package main

import (
	"context"
	"encoding/json"
	"errors"
	"log"
	"runtime/debug"
	"runtime/metrics"
	"syscall/js"

	"tabuleiro/internal/api"
	"tabuleiro/internal/base/fault"
	"tabuleiro/internal/i18n"
	"tabuleiro/internal/play"
)

// softMemory makes the collector work harder before the heap grows, since WebAssembly never
// gives memory back. It is the two tables, and room for the rest.
const softMemory = 150 << 20

// worker needs no lock: WebAssembly has one thread, and never preempts a goroutine.
type worker struct {
	adviser *play.Adviser
	running map[int]context.CancelFunc
}

func main() {
	debug.SetMemoryLimit(softMemory)
	w := &worker{play.NewAdviser(newSearches()), map[int]context.CancelFunc{}}
	js.Global().Set("onmessage", js.FuncOf(func(_ js.Value, event []js.Value) any {
		w.receive(event[0].Get("data"))
		return nil
	}))
	post(map[string]any{"ready": true})
	select {}
}

func post(message map[string]any) { js.Global().Call("postMessage", message) }

func memoryTaken() uint64 {
	sample := []metrics.Sample{{Name: "/memory/classes/total:bytes"}}
	metrics.Read(sample)
	return sample[0].Value.Uint64()
}

func (w *worker) receive(message js.Value) {
	id := message.Get("id").Int()
	if message.Get("name").IsUndefined() {
		if cancel := w.running[id]; cancel != nil {
			cancel()
		}
		return
	}
	ctx, cancel := context.WithCancel(context.Background())
	w.running[id] = cancel
	go func() {
		defer cancel()
		w.answer(ctx, id, message)
		delete(w.running, id)
		post(map[string]any{"id": id, "memory": memoryTaken()})
	}()
}

func (w *worker) answer(ctx context.Context, id int, message js.Value) {
	say := i18n.New(i18n.ForLocale(message.Get("language").String()))
	send := func(reply any) error {
		text, err := json.Marshal(reply)
		if err != nil {
			return err
		}
		post(map[string]any{"id": id, "reply": string(text)})
		return nil
	}
	err := api.ErrField.With("field", "name")
	if call, known := api.Find(api.Calls, message.Get("name").String()); known {
		caller := api.Caller{Say: say, Adviser: w.adviser, HelpOn: true}
		err = call.Answer(ctx, caller, api.Input{Body: []byte(message.Get("request").String())}, send)
	}
	if bug, is := errors.AsType[*fault.Panic](err); is {
		log.Printf("%v\n%s", bug, bug.Stack)
	}
	if err != nil && ctx.Err() == nil {
		_ = send(api.FailureOf(err, say)) // a Failure always has JSON
	}
}
