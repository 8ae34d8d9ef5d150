package savefile

import (
	"io"
	"os"

	"tabuleiro/internal/base/disk"
	"tabuleiro/internal/base/fault"
	"tabuleiro/internal/game"
	"tabuleiro/internal/game/record"
)

// MaxSize is the size of the largest file that is read.
const MaxSize = 1 << 20

// Causes that concern a file as a whole.
const (
	ErrInFile   fault.Code = "file.in_file"
	ErrTooLarge fault.Code = "file.too_large"
)

// Save replaces a file with a game, atomically.
func Save(path string, r record.Record) error { return disk.Replace(path, Format(r)) }

// Load reads the game in a file. See Read for playing.
func Load(path string, playing game.Game) (Reading, error) {
	data, err := readFile(path)
	if err != nil {
		return Reading{}, inFile(path, err)
	}
	reading, err := Read(data, playing)
	reading.Warning = inFile(path, reading.Warning)
	return reading, inFile(path, err)
}

// LoadStrict is Load for a file that must be in the standard layout, byte for byte.
func LoadStrict(path string, playing game.Game) (record.Record, error) {
	data, err := readFile(path)
	if err != nil {
		return record.Record{}, inFile(path, err)
	}
	r, err := Parse(data, playing)
	if err != nil {
		return r, inFile(path, err)
	}
	return r, inFile(path, firstDifference(data, FormatWhole(r)))
}

// readFile reads just enough of a file for Parse to know that it is too large.
func readFile(path string) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, fault.System(err)
	}
	defer file.Close()
	if info, err := file.Stat(); err == nil && info.IsDir() {
		return nil, fault.ErrFolder
	}
	data, err := io.ReadAll(io.LimitReader(file, MaxSize+1))
	return data, fault.System(err)
}

func inFile(path string, err error) error {
	if err == nil {
		return nil
	}
	return ErrInFile.With("path", fault.Escape(path), "cause", err)
}
