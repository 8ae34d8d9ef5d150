package savefile

import (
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
	data, err := disk.ReadStart(path, MaxSize+1)
	if err != nil {
		return Reading{}, ErrInFile.At(path, err)
	}
	reading, err := Read(data, playing)
	reading.Warning = ErrInFile.At(path, reading.Warning)
	return reading, ErrInFile.At(path, err)
}

// LoadStrict is Load for a file that must be in the standard layout, byte for byte.
func LoadStrict(path string, playing game.Game) (record.Record, error) {
	data, err := disk.ReadStart(path, MaxSize+1)
	if err != nil {
		return record.Record{}, ErrInFile.At(path, err)
	}
	r, err := Parse(data, playing)
	if err == nil {
		err = firstDifference(data, FormatWhole(r))
	}
	return r, ErrInFile.At(path, err)
}
