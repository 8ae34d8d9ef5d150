package prompted

import (
	"bytes"
	"maps"
	"path"
	"slices"
	"strings"

	"tabuleiro/internal/base/fault"
	"tabuleiro/internal/game/record"
	"tabuleiro/internal/grading/program"
	"tabuleiro/internal/savefile"
)

// This file judges the files that a program saves.

// What is wrong with a file.
const (
	errNoFile     fault.Code = "program.no_file"
	errOtherGame  fault.Code = "program.other_game"
	errUnreadable fault.Code = "program.unreadable"
	errNoList     fault.Code = "program.no_list"
)

// The names of the files that are saved and loaded. A program may add an ending to them.
const savedName, middleName, givenName = "saida", "meio", "entrada"

// pathOf returns where a run wrote a file under a name, or "".
func pathOf(t *program.Talk, name string) string {
	for _, file := range slices.Sorted(maps.Keys(t.Files)) {
		if strings.HasPrefix(strings.TrimSpace(path.Base(file)), name) {
			return file
		}
	}
	return ""
}

// savedFile returns what a run wrote under a name, or nil.
func savedFile(t *program.Talk, name string) []byte { return t.Files[pathOf(t, name)] }

// copiesToLoad puts a file wherever the program may look for givenName.
func (x *examiner) copiesToLoad(file []byte) map[string][]byte {
	if file == nil {
		return nil
	}
	places := map[string][]byte{givenName: file, givenName + ".txt": file}
	if x.savedPath != "" {
		places[strings.Replace(x.savedPath, savedName, givenName, 1)] = file
	}
	return places
}

// likeness is how well a file holds a game.
type likeness int

const (
	missing likeness = iota
	wrong
	rightBoard
	// exact is all that the assignment asks of a file.
	exact
)

func (x *examiner) likenessOf(file []byte, want record.Record) likeness {
	if file == nil {
		return missing
	}
	got, err := savefile.Parse(file, x.Game)
	if err == nil && got.Extends(want) && want.Extends(got) {
		return exact
	}
	_, isSameBoard := savefile.Shows(string(file), want.Position())
	switch {
	case !isSameBoard:
		return wrong
	case x.commands.BoardOnly:
		return exact
	}
	return rightBoard
}

// faultOfFile says what is wrong with a run's file, which should hold a game.
func (x *examiner) faultOfFile(t *program.Talk, name string, want record.Record) error {
	file := savedFile(t, name)
	_, err := savefile.Parse(file, x.Game)
	switch {
	case len(file) == 0 && !t.Took(len(t.Lines)):
		return t.Stopped()
	case file == nil:
		return errNoFile
	case err != nil:
		return errUnreadable.With("cause", err)
	case x.likenessOf(file, want) == rightBoard:
		return errNoList
	}
	return errOtherGame
}

// judgeFile is for a file that should hold a game. It blames nothing that is also in the file which the
// program saves when that game's moves are just typed.
func (x *examiner) judgeFile(t *program.Talk, name string, want record.Record) program.Verdict {
	file := savedFile(t, name)
	got := x.likenessOf(file, want)
	if got == exact {
		return program.Passed
	}
	if !x.saves {
		return unjudged
	}
	plainFile := x.plainFile(want)
	plain := x.likenessOf(plainFile, want)
	switch {
	case plain >= rightBoard && bytes.Equal(plainFile, file):
		return program.Passed
	case plain < rightBoard || plain == got:
		return unjudged
	}
	return program.Failed(x.faultOfFile(t, name, want))
}
