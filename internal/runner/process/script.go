package process

import (
	"bufio"
	"cmp"
	"context"
	"encoding/json"
	"io"
	"time"
)

// Typing says what is typed at a program. Each line is typed when the program waits for it. The program never
// meets the end of its input, at which many spin.
type Typing struct {
	// AtTerminal is false for a program at which nothing is typed.
	AtTerminal bool
	// Script has the lines. The program is ended when it waits for more. A session has no script: it sends the
	// lines, and gets each Reply as a line of JSON.
	Script []string
	// Patience is how long a program must be quiet to be taken as waiting, when it is not seen to read.
	// Linger takes its place after the last line of a script.
	Patience, Linger time.Duration
}

// ShortPatience is the default, which suits a program that is never seen to read.
const ShortPatience = 100 * time.Millisecond

// Reply is what a program printed until it waited or ended.
type Reply struct {
	// Text is in whatever encoding the program writes.
	Text    []byte
	Waiting bool
}

// Transcript is how a program took what was typed.
type Transcript struct {
	// Replies has what it printed at first, and then after each line of a script.
	Replies [][]byte
	// Waiting says that it wanted more at the end.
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
	longestReply            = 16 << 10
	shortestNap, longestNap = 50 * time.Microsecond, 5 * time.Millisecond
	// leastWaitForOutput is for a program that has printed nothing yet, and may still be starting.
	leastWaitForOutput = time.Second
)

// typist types at a terminal, and notes how the program takes that.
type typist struct {
	*terminal
	Transcript
	// output gets a copy of all that is printed.
	output io.Writer
}

// follow types until the lines run out or ctx ends.
func (t *typist) follow(ctx context.Context, spec Spec) {
	t.Paced = true
	patience := cmp.Or(spec.Patience, ShortPatience)
	if spec.session.isSet() {
		t.followSession(ctx, patience, spec.session)
		return
	}
	for _, line := range spec.Script {
		t.Replies = append(t.Replies, t.await(ctx, patience))
		if !t.Waiting {
			return
		}
		t.enter(line)
	}
	t.Replies = append(t.Replies, t.await(ctx, max(patience, spec.Linger)))
}

func (t *typist) followSession(ctx context.Context, patience time.Duration, session link) {
	defer session.close()
	lines := make(chan string)
	go func() {
		for scanner := bufio.NewScanner(session.in); scanner.Scan(); {
			select {
			case lines <- scanner.Text():
			case <-ctx.Done():
				return
			}
		}
	}()
	replies := json.NewEncoder(session.out)
	for {
		text := t.await(ctx, patience)
		if err := replies.Encode(Reply{text, t.Waiting}); err != nil || !t.Waiting {
			return
		}
		select {
		case line := <-lines:
			t.enter(line)
		case <-ctx.Done():
			return
		}
	}
}

// await returns what is printed until the program waits, or else until ctx ends. Waiting then says which.
func (t *typist) await(ctx context.Context, patience time.Duration) (reply []byte) {
	lastActive := time.Now()
	quietFor := max(patience, leastWaitForOutput)
	hear := func(ended bool) bool {
		printed := t.printed(ended)
		if len(printed) == 0 {
			return false
		}
		_, _ = t.output.Write(printed)
		reply = append(reply, printed[:min(len(printed), longestReply-len(reply))]...)
		lastActive, quietFor = time.Now(), patience
		return true
	}
	for nap := shortestNap; ; {
		time.Sleep(nap)
		nap = min(max(2*nap, shortestNap), longestNap)
		hear(false) // most replies are whole by now, and then take one look
		// These two are looked at before the last of the output, so that none comes after.
		ended := ctx.Err() != nil
		doing := t.activity()
		switch {
		case hear(ended):
			nap = 0
		case ended:
			t.Waiting = false
			return reply
		case doing == busy:
			lastActive = time.Now()
		case doing == reading || time.Since(lastActive) > quietFor:
			t.Waiting = true
			t.Paced = t.Paced && doing == reading
			return reply
		}
	}
}
