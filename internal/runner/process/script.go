package process

import (
	"context"
	"io"
	"time"
)

// Transcript is how a program took a script.
type Transcript struct {
	// Replies has what it printed at first, and then after each line that was typed.
	Replies []string
	// Waiting says that it wanted more when the script ended. It never meets the end of its input, at which many spin.
	Waiting bool
	// Paced says that it was seen to wait before each line, so each reply is whole and in its place.
	Paced bool
}

// activity is what a program at a terminal is doing.
type activity int

const (
	busy activity = iota
	quiet
	reading
)

const (
	longestReply = 16 << 10
	// A program that is quiet for so long is taken to be waiting, though it was not seen to read.
	quietBetweenLines, quietAtTheEnd = 100 * time.Millisecond, 5 * time.Second
	shortestNap, longestNap          = 50 * time.Microsecond, 5 * time.Millisecond
)

// follow types a script until ctx ends, and also copies all that is printed to output.
func (t *terminal) follow(ctx context.Context, script []string, output io.Writer) Transcript {
	transcript := Transcript{Paced: true}
	for i := 0; ; i++ {
		patience := quietBetweenLines
		if i == len(script) {
			patience = quietAtTheEnd
		}
		reply, doing := t.await(ctx, patience, output)
		transcript.Replies, transcript.Paced = append(transcript.Replies, reply), transcript.Paced && doing != quiet
		if doing == busy || i == len(script) {
			transcript.Waiting = doing != busy
			return transcript
		}
		t.enter(script[i])
	}
}

// await returns what is printed until the program waits, or else until ctx ends, as busy.
func (t *terminal) await(ctx context.Context, patience time.Duration, output io.Writer) (string, activity) {
	var reply []byte
	for nap, active := shortestNap, time.Now(); ; nap = min(2*nap, longestNap) {
		ended, doing := ctx.Err() != nil, t.activity() // before the output, so that none comes after
		printed := t.printed(ended)
		_, _ = output.Write(printed)
		reply = append(reply, printed[:min(len(printed), longestReply-len(reply))]...)
		switch {
		case len(printed) > 0:
			nap, active = shortestNap, time.Now()
			continue
		case ended:
			return string(reply), busy
		case doing == busy:
			active = time.Now()
		case doing == reading || time.Since(active) > patience:
			return string(reply), doing
		}
		time.Sleep(nap)
	}
}
