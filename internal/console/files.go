package console

import (
	"os"
	"path/filepath"
	"strings"

	"tabuleiro/internal/base/fault"
	"tabuleiro/internal/base/lazy"
	"tabuleiro/internal/game/record"
	"tabuleiro/internal/savefile"
)

func (d *dialogue) save(name string) error {
	path := resolve(name)
	if err := d.confirmReplacing(path, name); err != nil {
		return err
	}
	if err := savefile.Save(path, d.state.Shown()); err != nil {
		return err
	}
	d.saved = d.state.Shown()
	d.note("console.saved", "path", fault.Escape(path))
	return nil
}

// confirmReplacing asks if saving over a file would lose something.
func (d *dialogue) confirmReplacing(path, name string) error {
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() || info.Size() == 0 {
		return nil
	}
	old, err := savefile.Load(path, d.state.Game())
	switch {
	case err != nil:
		return d.confirm("console.replace_other", "path", fault.Escape(name))
	case old.Position() == old.Game().Start(), d.state.Shown().Extends(old.Record):
		return nil
	case old.Len() == 0 && old.Position() == d.saved.Position():
		return nil // the board that this game was last saved as
	}
	return d.confirm("console.replace_moves", "path", fault.Escape(name))
}

func (d *dialogue) load(name string) error {
	path := resolve(name)
	loaded, err := d.read(path)
	if err != nil {
		return err
	}
	if !loaded.Extends(d.state.History) && d.hasUnsavedMoves() {
		if err := d.confirm("console.discard"); err != nil {
			return err
		}
	}
	d.note("console.loaded", "path", fault.Escape(path))
	d.open(loaded)
	d.seat("")
	return nil
}

func (d *dialogue) read(path string) (record.Record, error) {
	reading, err := savefile.Load(path, d.state.Game())
	if reading.Warning != nil {
		d.note("file.warning", "cause", reading.Warning)
	}
	return reading.Record, err
}

func (d *dialogue) hasUnsavedMoves() bool { return !d.saved.Extends(d.state.History) }

var escaped = lazy.Regexp(`\\([^\pL\d])`)

// resolve makes a full path of a typed name. No shell stands in between, so it undoes the
// quotes or the backslashes that dropping a file on a terminal adds, and expands "~".
func resolve(name string) string {
	if last := len(name) - 1; last > 1 && name[0] == name[last] && (name[0] == '"' || name[0] == '\'') {
		name = name[1:last]
	} else if _, err := os.Lstat(name); err != nil && filepath.Separator != '\\' {
		name = escaped().ReplaceAllString(name, "$1")
	}
	if rest, found := strings.CutPrefix(name, "~/"); found {
		if home, err := os.UserHomeDir(); err == nil {
			name = filepath.Join(home, rest)
		}
	}
	if full, err := filepath.Abs(name); err == nil {
		return full
	}
	return name
}
