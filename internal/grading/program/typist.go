package program

import (
	"context"
	"fmt"
	"path/filepath"
	"slices"
	"time"

	"tabuleiro/internal/runner/process"
)

const (
	// longPatience tells a pause from a wait, in a program that is seen to read when it waits.
	longPatience = 3 * time.Second
	mostOverruns = 4
	// Of what a run wrote, so many files are read, and so much of each.
	mostFiles, largestFile = 16, 16 << 10
)

// Typist runs one program many times, and types a script at each run. It never runs one script twice.
type Typist struct {
	// Greeting is a run in which nothing is typed.
	Greeting *Talk
	// Patience is how long this program must be quiet to be taken as waiting.
	Patience time.Duration
	// Opening has the lines that every run starts with. OpenWith sets it.
	Opening []string
	// Linger is how long a program that is not seen to read may take over the last line.
	Linger time.Duration

	subject  Subject
	ctx      context.Context
	runner   process.Runner
	talks    map[string]*Talk
	overruns int
	err      error
}

// NewTypist runs the program once, to see how it starts. Close must follow.
func NewTypist(ctx context.Context, subject Subject) *Typist {
	t := &Typist{subject: subject, ctx: ctx, Patience: longPatience, talks: map[string]*Talk{}}
	t.Greeting = t.Talk(nil, nil)
	if !t.Greeting.Paced {
		t.Patience = process.ShortPatience
	}
	return t
}

// Close returns the first fault of the machine's. After one, no verdict means anything.
func (t *Typist) Close() error {
	t.runner.Close()
	return t.err
}

// OpenWith sets the lines that every later run starts with.
func (t *Typist) OpenWith(lines []string) {
	t.Opening = lines
	t.overruns = 0
}

// Talk types some lines, with some files at hand.
func (t *Typist) Talk(lines []string, given map[string][]byte) *Talk {
	key := fmt.Sprintf("%q %q %q", t.Opening, lines, given)
	if known := t.talks[key]; known != nil {
		return known
	}
	notTried := &Talk{Lines: lines, Replies: []string{""}, notTried: true}
	if t.overruns >= mostOverruns || t.err != nil {
		return notTried
	}
	talk, err := t.run(lines, given)
	if err != nil {
		t.err = err
		return notTried
	}
	t.talks[key] = talk
	return talk
}

func (t *Typist) run(lines []string, given map[string][]byte) (*Talk, error) {
	folder, clearAway, err := t.runner.Folder(t.subject.Command)
	if err != nil {
		return nil, err
	}
	defer clearAway()
	spec, dataFiles, err := t.subject.Spec(folder, t.subject.Command)
	if err != nil {
		return nil, err
	}
	if err := process.WriteFiles(spec.Dir, given, 0o600); err != nil {
		return nil, err
	}
	script := slices.Concat(t.Opening, lines)
	spec.Typing = process.Typing{AtTerminal: true, Script: script, Patience: t.Patience, Linger: t.Linger}
	result, err := t.runner.Run(t.ctx, spec)
	if err == nil && result.WasKilled() { // the machine may have done that
		result, err = t.runner.Run(t.ctx, spec)
	}
	if err != nil {
		return nil, err
	}
	// A program may spin only after its last line, and the runs before that are still worth having.
	if result.Passed != "" && len(result.Replies) <= len(spec.Script) {
		t.overruns++
	}
	talk := newTalk(t.Opening, lines, result)
	talk.Files = map[string][]byte{}
	for _, name := range process.FilesLeft(spec.Dir) {
		isNew := given[name] == nil && !slices.Contains(dataFiles, name)
		if isNew && len(talk.Files) < mostFiles {
			talk.Files[name] = process.ReadLeft(filepath.Join(spec.Dir, name), largestFile)
		}
	}
	return talk, nil
}
