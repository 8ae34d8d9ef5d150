package web

import (
	"context"
	"encoding/json"
	"net/http"
	"sync"
	"time"
)

// keepAliveGap is how often a stream sends an empty line, by which the page tells a slow search from a dead
// connection.
const keepAliveGap = 1500 * time.Millisecond

// stream sends each reply of an answer as a line of JSON. It returns once nothing more will be written.
func (x *exchange) stream(answer func(send func(reply any) error) error) error {
	var writing sync.Mutex
	sendLine := func(line []byte) error {
		writing.Lock()
		defer writing.Unlock()
		x.startJSON(http.StatusOK)
		if _, err := x.w.Write(append(line, '\n')); err != nil {
			return err
		}
		return http.NewResponseController(x.w).Flush()
	}
	var keepAlive sync.WaitGroup
	defer keepAlive.Wait()
	ctx, stop := context.WithCancel(x.r.Context())
	defer stop()
	keepAlive.Go(func() {
		for sleep(ctx, keepAliveGap) {
			_ = sendLine(nil) // if the client has gone, the request's context ends
		}
	})
	return answer(func(reply any) error {
		line, err := json.Marshal(reply)
		if err != nil {
			return err
		}
		return sendLine(line)
	})
}
