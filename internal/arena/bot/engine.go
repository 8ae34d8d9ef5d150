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
	// LastTook is the time by the clock of its last move.
	LastTook time.Duration

	folder  string
	session *process.Session
	lines   chan string
	flooded bool // set before lines is closed
	heard   string
}

// Move implements Player.
func (e *Engine) Move(ctx context.Context, history record.Record) (game.Move, error) {
	if !history.Complete() {
		return "", ErrNoHistory
	}
	move, err := e.ask(ctx, history)
	if err == nil || e.session == nil {
		return move, err
	}
	var grace time.Duration
	if errors.Is(err, ErrDied) {
		grace = time.Second // for its own status to arrive
	}
	result, failure := e.stop(grace)
	switch {
	case ctx.Err() != nil:
		return "", ctx.Err()
	case failure != nil:
		return "", failure
	case errors.Is(err, process.ErrMachine):
		return "", err
	case e.flooded:
		err = e.Exceeded(process.Output, 0)
	case result.Passed != "":
		err = e.Exceeded(result.Passed, e.cpuPerMove())
	case errors.Is(err, ErrDied):
		err = withStatus(err, result)
	}
	return "", unlessDiskFull(&Forfeit{err, result.Output, e.heard})
}

// cpuPerMove is generous, since an engine times its move by the clock and also runs between its moves.
func (e *Engine) cpuPerMove() time.Duration { return 2*e.Time + time.Second }

func (e *Engine) ask(ctx context.Context, history record.Record) (game.Move, error) {
	if e.session == nil {
		if err := e.start(ctx, history.Game()); err != nil {
			return "", err
		}
	}
	position := "position startpos"
	if history.Len() > 0 {
		position += " moves " + game.Join(history.Moves(), " ")
	}
	e.session.Allow(e.cpuPerMove())
	began := time.Now()
	word, err := e.exchange(ctx, fmt.Sprintf("%s\ngo movetime %d", position, max(e.Time.Milliseconds(), 1)), "bestmove", e.wall())
	e.LastTook = time.Since(began)
	if err != nil {
		return "", err
	}
	move, _ := history.Game().ParseMove(word)
	if _, err := history.Play(move); err != nil {
		return "", ErrIllegal.With("cause", err)
	}
	return move, nil
}

func (e *Engine) start(ctx context.Context, g game.Game) (err error) {
	if e.folder, err = process.NewFolder(); err != nil {
		return err
	}
	if e.session, err = process.Start(process.Spec{Command: e.Command, Dir: e.folder, Variables: environment(g), CPU: startingTime}); err != nil {
		process.RemoveFolder(e.folder)
		return err
	}
	e.lines, e.flooded = make(chan string, 256), false
	go e.listen(e.session.Out)
	if _, err = e.exchange(ctx, "ugi", "ugiok", max(startingTime, e.wall())); err == nil {
		_, err = e.exchange(ctx, "setoption name game value "+g.Name()+"\nisready", "readyok", max(startingTime, e.wall()))
	}
	if err == nil {
		_, err = e.exchange(ctx, "uginewgame\nisready", "readyok", e.wall())
	}
	return err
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

// exchange sends lines, and returns the word after the one that it awaits.
func (e *Engine) exchange(ctx context.Context, send, awaited string, timeout time.Duration) (string, error) {
	// An engine that does not read must not block its referee. Stopping it ends this write.
	go fmt.Fprintln(e.session.In, send)
	ticker, stopwatch := time.NewTicker(50*time.Millisecond), process.NewStopwatch()
	defer ticker.Stop()
	for {
		select {
		case <-ctx.Done():
			return "", ctx.Err()
		case <-ticker.C:
			elapsed, err := stopwatch.Elapsed()
			if err != nil {
				return "", machine(err)
			}
			if elapsed > timeout {
				return "", ErrSilent.With("awaited", awaited, "wall", timeout.String())
			}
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
	process.RemoveFolder(e.folder)
	return result, err
}

// Close implements Player.
func (e *Engine) Close() {
	if e.session != nil {
		go fmt.Fprintln(e.session.In, "quit")
		_, _ = e.stop(200 * time.Millisecond)
	}
}
