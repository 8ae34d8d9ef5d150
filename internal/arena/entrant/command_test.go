//go:build unix

package entrant_test

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"tabuleiro/internal/arena/entrant"
)

// enterFolder makes a new folder the current one, with the file "my bot.py" and two folders in it.
func enterFolder(t *testing.T) string {
	t.Chdir(t.TempDir())
	err := errors.Join(os.WriteFile("my bot.py", nil, 0o600), os.Mkdir("classes", 0o700), os.Mkdir("quarto", 0o700))
	if err != nil {
		t.Fatal(err)
	}
	here, _ := filepath.Abs(".")
	return here
}

func TestOnlyTheWordsThatNameFilesAreMadeAbsolute(t *testing.T) {
	here := enterFolder(t)
	classes := here + "/classes"
	for argument, want := range map[string][]string{
		`ugi:sh "my bot.py" C:\x '' --depth=3`:   {"sh", here + "/my bot.py", `C:\x`, "", "--depth=3"},
		"file:sh -cp classes -p classes:classes": {"sh", "-cp", classes, "-p", classes + ":" + classes},
		"file:sh --game quarto classes":          {"sh", "--game", "quarto", "classes"},
	} {
		if e, err := entrant.ParseOne(argument); err != nil || !slices.Equal(e.Words, want) {
			t.Errorf("%s gives %q, %v", argument, e.Words, err)
		}
	}
}

func TestEachEntrantGetsANameOfItsOwn(t *testing.T) {
	enterFolder(t)
	entrants, _, err := entrant.Parse([]string{`ugi:sh "my bot.py"`, "Club", "club", "zé=file:sh"})
	var names []string
	for _, e := range entrants {
		names = append(names, e.Name)
	}
	if err != nil || !slices.Equal(names, []string{"my_bot.py", "club", "club-2", "zé"}) {
		t.Errorf("got %q, %v", names, err)
	}
}

func TestSplitUndoesJoin(t *testing.T) {
	words := []string{"a b", `C:\x y\`, `it's "$1"`, ""}
	if got, err := entrant.Split(entrant.Join(words)); err != nil || !slices.Equal(got, words) {
		t.Errorf("%s gives %q, %v", entrant.Join(words), got, err)
	}
}

func TestEntrantsThatAreRefused(t *testing.T) {
	for argument, want := range map[string]error{
		"best": entrant.ErrUnknown, "file:": entrant.ErrCommand, `ugi:sh "x`: entrant.ErrCommand,
		"a b=club": entrant.ErrName, "file:no-such-program": entrant.ErrNoProgram,
	} {
		if _, err := entrant.ParseOne(argument); !errors.Is(err, want) {
			t.Errorf("%s: got %v", argument, err)
		}
	}
}
