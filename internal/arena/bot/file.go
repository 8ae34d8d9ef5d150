package bot

import (
	"context"
	"os"
	"path/filepath"

	"tabuleiro/internal/game/record"
	"tabuleiro/internal/runner/process"
	"tabuleiro/internal/savefile"
)

// The names that a file bot is given.
const (
	inName  = "in.txt"
	outName = "out.txt"
)

// shownFile is how much of a bot's file an answer keeps.
const shownFile = 4 << 10

// File is a bot that is run once for each move, as COMMAND IN OUT, in a fresh folder.
type File struct {
	Command process.Command
	Limits
	Runner *process.Runner
}

// Close implements Player.
func (*File) Close() {}

// Ask implements Player.
func (f *File) Ask(ctx context.Context, history record.Record) (Answer, error) {
	folder, clearAway, err := f.Runner.Folder(f.Command)
	if err != nil {
		return Answer{}, err
	}
	defer clearAway()
	if err := os.WriteFile(filepath.Join(folder, inName), savefile.Format(history), 0o600); err != nil {
		return Answer{}, process.MachineFault(err)
	}
	spec := specOf(f.Command.With(inName, outName), folder, history.Game())
	spec.CPU, spec.Wall = f.Time, f.wall()
	result, err := f.Runner.Run(ctx, spec)
	if err != nil {
		return Answer{}, err
	}
	out, err := process.Collect(filepath.Join(folder, outName), savefile.MaxSize+1)
	if err != nil {
		return Answer{}, err
	}
	wrote := string(out[:min(len(out), shownFile)])
	if result.Passed != "" {
		return blame(spec, result, result.Passed.Exceeded(spec.CPU, spec.Wall), wrote)
	}
	answer, err := judge(history, out, f.Strict)
	if err != nil {
		return blame(spec, result, withStatus(err, result), wrote)
	}
	answer.Took, answer.Wrote = result.CPU, wrote
	return answer, nil
}
