package bot

import (
	"bytes"
	"context"
	"os"
	"path/filepath"
	"runtime"
	"time"

	"tabuleiro/internal/base/fault"
	"tabuleiro/internal/game"
	"tabuleiro/internal/game/record"
	"tabuleiro/internal/runner/process"
	"tabuleiro/internal/savefile"
)

// Causes for refusing what a file bot wrote.
const (
	ErrNoFile  fault.Code = "forfeit.no_file"
	ErrInvalid fault.Code = "forfeit.invalid"
	ErrLayout  fault.Code = "forfeit.layout"
	ErrPassed  fault.Code = "forfeit.passed"
	ErrTwice   fault.Code = "forfeit.twice"
	ErrHistory fault.Code = "forfeit.history"
)

// The names that a file bot is given.
const (
	InName  = "in.txt"
	OutName = "out.txt"
)

// File is a bot that is run once for each move, as COMMAND IN OUT.
type File struct {
	Command process.Command
	Limits
	Runner *process.Runner
	// Last is about its last legal move.
	Last struct {
		CPU time.Duration
		// Layout is what Strict would have refused in Wrote.
		Layout error
		Wrote  string
	}
}

// Close implements Player.
func (*File) Close() {}

// Move implements Player.
func (f *File) Move(ctx context.Context, history record.Record) (game.Move, error) {
	result, wrote, err := f.run(ctx, history)
	if err != nil {
		return "", err
	}
	var move game.Move
	switch {
	case result.Passed != "":
		err = f.Exceeded(result.Passed, f.Time)
	case wrote == nil:
		err = withStatus(ErrNoFile, result)
	default:
		if move, err = f.judge(history, wrote); err != nil {
			err = withStatus(err, result)
		}
	}
	f.Last.CPU, f.Last.Wrote = result.CPU, string(wrote[:min(len(wrote), 4<<10)])
	if err != nil {
		return "", unlessDiskFull(&Forfeit{err, result.Output, f.Last.Wrote})
	}
	return move, nil
}

// run returns what the bot left as OUT in a fresh folder, or nil.
func (f *File) run(ctx context.Context, history record.Record) (result process.Result, wrote []byte, err error) {
	folder, err := process.NewFolder()
	if err != nil {
		return result, nil, err
	}
	defer process.RemoveFolder(folder)
	if err := os.WriteFile(filepath.Join(folder, InName), savefile.Format(history), 0o600); err != nil {
		return result, nil, machine(err)
	}
	result, err = f.Runner.Run(ctx, process.Spec{
		Command: f.Command.With(InName, OutName), Dir: folder, Variables: environment(history.Game()), CPU: f.Time, Wall: f.wall(),
	})
	return result, process.ReadLeft(filepath.Join(folder, OutName), savefile.MaxSize+1), err
}

// judge demands the same game with exactly one more move.
func (f *File) judge(history record.Record, wrote []byte) (game.Move, error) {
	if runtime.GOOS == "windows" { // where C's text mode writes these by itself
		wrote = bytes.ReplaceAll(wrote, []byte("\r\n"), []byte("\n"))
	}
	if move, taken := courseTakes(history, string(wrote)); taken {
		f.Last.Layout = nil
		return move, nil
	}
	got, err := savefile.Parse(wrote, history.Game())
	if err != nil {
		return "", ErrInvalid.With("cause", err)
	}
	if !history.Complete() { // a board alone is answered by a board alone
		for _, move := range history.Position().Moves() {
			if game.After(history.Position(), move) == got.Position() {
				got, _ = history.Play(move)
				break
			}
		}
	}
	switch {
	case got.Position() == history.Position():
		return "", ErrPassed
	case !got.Extends(history):
		return "", ErrHistory
	case got.Len() > history.Len()+1:
		return "", ErrTwice.With("moves", got.Len()-history.Len())
	}
	f.Last.Layout = savefile.CheckLayout(wrote, got)
	if f.Last.Layout != nil && f.Strict {
		return "", ErrLayout.With("cause", f.Last.Layout)
	}
	return got.Moves()[history.Len()], nil
}
