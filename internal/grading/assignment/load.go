package assignment

import (
	"embed"
	"os"
	"slices"
	"strings"

	"tabuleiro/internal/base/disk"
	"tabuleiro/internal/base/fault"
	"tabuleiro/internal/base/lists"
	"tabuleiro/internal/base/text"
	"tabuleiro/internal/game"
)

// Why a file is refused.
const (
	errUnknown    fault.Code = "assignment.unknown"
	errUnreadable fault.Code = "assignment.unreadable"
	errTooLong    fault.Code = "assignment.too_long"
)

// largestFile is the most that an assignment or a dialect may take, in bytes.
const largestFile = 64 << 10

// Released is the assignment of a folder of marks that names none.
const Released = "prompt"

// BuiltIn lists the built-in assignments.
var BuiltIn = []string{Released, "prompt-basics", "hackathon", "two-players"}

//go:embed builtin
var builtInFiles embed.FS

// DefaultFor names the assignment that is usually set for a game.
func DefaultFor(g game.Game) string {
	switch g.Family() {
	case "velha":
		return "hackathon"
	case "quarto":
		return "two-players"
	}
	return Released
}

// BuiltInFile returns the file of the built-in assignment of a name, or nil if there is none.
func BuiltInFile(name string) []byte {
	data, _ := builtInFiles.ReadFile("builtin/" + name + ".toml")
	return data
}

// Load returns the built-in assignment of a name, or else reads the file at that path.
func Load(name string) (Assignment, error) {
	if data := BuiltInFile(name); data != nil {
		return Parse(name, data)
	}
	_, err := os.Stat(name)
	if os.IsNotExist(err) {
		return Assignment{}, errUnknown.With("name", fault.Escape(name), "known", strings.Join(BuiltIn, ", "))
	}
	return LoadFile(name)
}

// LoadFile reads the assignment at a path.
func LoadFile(path string) (Assignment, error) {
	data, err := ReadFile(path)
	if err != nil {
		return Assignment{}, err
	}
	return Parse(path, data)
}

// ReadFile reads enough of an assignment or a dialect to parse it, or to tell that it is too long.
func ReadFile(path string) ([]byte, error) {
	data, err := disk.ReadStart(path, largestFile+1)
	return data, errUnreadable.At(path, err)
}

// Parse reads an assignment. An error names the path, and the line.
func Parse(path string, data []byte) (Assignment, error) {
	a := Assignment{Typing: Typing{Cell: "{column:a}{row:1}", Piece: "{size:b/t}{colour:l/d}{shape:s/c}{top:f/e}"}}
	if err := decode(path, data, &a, a.validate); err != nil {
		return Assignment{}, err
	}
	a.Text = text.Decode(data)
	a.Rubric = a.Rubric.within(a.Has)
	return a.withoutNeedlessChecks(), nil
}

// WithDialect returns the assignment as it is typed in a dialect, or as it was if that is faulty. An error names the
// path, and the line.
func (a Assignment) WithDialect(path string, data []byte) (Assignment, error) {
	typing := a.Typing
	// Decoding writes into a list that is already there.
	typing.Start, typing.Pieces = slices.Clone(typing.Start), slices.Clone(typing.Pieces)
	if err := decode(path, data, &typing, func(doc *document) { typing.validate(doc, "") }); err != nil {
		return a, err
	}
	a.Typing = typing
	return a.withoutNeedlessChecks(), nil
}

func (a Assignment) withoutNeedlessChecks() Assignment {
	if !a.Typing.SecondGame {
		a.Checks = lists.Keep(a.Checks, func(check string) bool { return check != "again" })
	}
	return a
}
