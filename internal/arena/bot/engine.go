package bot

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"strings"
	"time"

	"tabuleiro/internal/base/fault"
	"tabuleiro/internal/game"
	"tabuleiro/internal/game/record"
	"tabuleiro/internal/runner/process"
)

// Causes that concern a UGI engine.
const (
	ErrDied      fault.Code = "forfeit.died"
	ErrSilent    fault.Code = "forfeit.silent"
	ErrNoHistory fault.Code = "process.no_history"
)

const (
	startingTime = 10 * time.Second
	longestLine  = 1 << 20
)

// Engine is a UGI engine. It starts in a fresh folder when it is first asked to move.
type Engine struct {
	Command process.Command
	Limits

	spec    process.Spec
	session *process.Session
	lines   chan string
	flooded bool // set before lines is closed
	// heard is the start of its last line.
	heard string
	// silence is the cause of its forfeit if it does not answer the last question in time.
	silence error
}

// Ask implements Player.
func (e *Engine) Ask(ctx context.Context, history record.Record) (Answer, error) {
	if !history.Complete() {
		return Answer{}, ErrNoHistory
	}
	if e.session == nil {
		if err := e.start(history.Game()); err != nil {
			return Answer{}, err
		}
		if err := e.greet(ctx, history.Game()); err != nil {
			return e.fail(ctx, err)
		}
	}
	began := time.Now()
	move, err := e.bestMove(ctx, history)
	if err != nil {
		return e.fail(ctx, err)
	}
	return Answer{Move: move, Took: time.Since(began)}, nil
}

// fail stops an engine whose dialogue went wrong, and finds out whose fault that was.
func (e *Engine) fail(ctx context.Context, cause error) (Answer, error) {
	defer process.RemoveFolder(e.spec.Dir)
	var grace time.Duration
	if errors.Is(cause, ErrDied) {
		grace = time.Second // for its own status to arrive
	}
	result, err := e.stop(grace)
	switch {
	case ctx.Err() != nil:
		return Answer{}, ctx.Err()
	case err != nil:
		return Answer{}, err
	case result.Passed == process.Wall:
		cause = e.silence
	case e.flooded:
		cause = process.Output.Exceeded(e.cpuPerMove(), e.wall())
	case result.Passed != "":
		cause = result.Passed.Exceeded(e.cpuPerMove(), e.wall())
	case errors.Is(cause, ErrDied):
		return blame(e.spec, result, withStatus(cause, result), e.heard)
	}
	result.Status = "" // it was we who ended it
	return blame(e.spec, result, cause, e.heard)
}

// cpuPerMove is generous, since an engine times its move by the clock and also runs between its moves.
func (e *Engine) cpuPerMove() time.Duration { return 2*e.Time + time.Second }

func (e *Engine) start(g game.Game) error {
	folder, err := process.NewFolder()
	if err != nil {
		return err
	}
	e.spec = specOf(e.Command, folder, g)
	e.spec.CPU = startingTime
	e.session, err = process.Start(e.spec)
	if err != nil {
		process.RemoveFolder(folder)
		return err
	}
	e.lines, e.flooded = make(chan string, 256), false
	go e.listen(e.session.Out)
	return nil
}

func (e *Engine) greet(ctx context.Context, g game.Game) error {
	patience := max(startingTime, e.wall())
	if _, err := e.exchange(ctx, "ugi", "ugiok", patience); err != nil {
		return err
	}
	if _, err := e.exchange(ctx, "setoption name game value "+g.Name()+"\nisready", "readyok", patience); err != nil {
		return err
	}
	_, err := e.exchange(ctx, "uginewgame\nisready", "readyok", e.wall())
	return err
}

// PositionLine is how UGI spells a game.
func PositionLine(history record.Record) string {
	if history.Len() == 0 {
		return "position startpos"
	}
	return "position startpos moves " + game.Join(history.Moves(), " ")
}

func (e *Engine) bestMove(ctx context.Context, history record.Record) (game.Move, error) {
	e.session.Allow(e.cpuPerMove())
	question := fmt.Sprintf("%s\ngo movetime %d", PositionLine(history), max(e.Time.Milliseconds(), 1))
	word, err := e.exchange(ctx, question, "bestmove", e.wall())
	if err != nil {
		return "", err
	}
	move, _ := history.Game().ParseMove(word)
	if _, err := history.Play(move); err != nil {
		return "", ErrIllegal.With("cause", err)
	}
	return move, nil
}

func (e *Engine) listen(out io.Reader) {
	defer close(e.lines)
	limited := &io.LimitedReader{R: out, N: process.MostOutput}
	lines := bufio.NewScanner(limited)
	lines.Buffer(nil, longestLine)
	for lines.Scan() {
		e.lines <- lines.Text()
	}
	e.flooded = limited.N == 0 || errors.Is(lines.Err(), bufio.ErrTooLong)
}

// exchange sends lines, and returns the word after the one that it awaits. The session keeps the time, since
// it can leave out what the engine spends waiting for a core.
func (e *Engine) exchange(ctx context.Context, send, awaited string, patience time.Duration) (string, error) {
	e.silence = ErrSilent.With("awaited", awaited, "wall", patience.String())
	e.session.Hurry(patience)
	defer e.session.Hurry(0)
	// An engine that does not read must not block its referee. Stopping it ends this write.
	go fmt.Fprintln(e.session.In, send)
	ended := e.session.Ended()
	var lastCall <-chan time.Time
	for {
		select {
		case <-ctx.Done():
			return "", ctx.Err()
		case <-ended: // its last lines may still be on their way, or a stray child may hold its output open
			ended, lastCall = nil, time.After(time.Second)
		case <-lastCall:
			return "", ErrDied.With("awaited", awaited)
		case line, open := <-e.lines:
			if !open {
				return "", ErrDied.With("awaited", awaited)
			}
			e.heard = line[:min(len(line), 200)]
			if words := append(strings.Fields(line), "", ""); words[0] == awaited {
				return words[1], nil
			}
		}
	}
}

func (e *Engine) stop(grace time.Duration) (process.Result, error) {
	result, err := e.session.Stop(grace)
	for open := true; open; { // drained, so that the listener ends
		_, open = <-e.lines
	}
	e.session = nil
	return result, err
}

// Close implements Player.
func (e *Engine) Close() {
	if e.session != nil {
		go fmt.Fprintln(e.session.In, "quit")
		_, _ = e.stop(200 * time.Millisecond)
		process.RemoveFolder(e.spec.Dir)
	}
}
