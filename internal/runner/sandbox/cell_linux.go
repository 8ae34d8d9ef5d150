//go:build amd64 || arm64

package sandbox

import (
	"fmt"
	"slices"

	"golang.org/x/sys/unix"
)

// cell is what the kernel is given for one set of rules. Making one costs more than a quick bot's move, so it
// serves the same rules again, for as long as no program has left anything in it.
type cell struct {
	key     string
	ruleset int
	// temp is nil where the system lets no user mount.
	temp *privateTemp
}

// mostCells is enough for the bots of a usual class.
const mostCells = 64

// idleCells ends with the one that was used last. A supervisor runs one program at a time, so it needs no lock.
var idleCells []*cell

// keyOf tells some rules from any others, and from the same ones once a file that they name has been replaced.
func keyOf(rules Rules) string {
	key := fmt.Sprintf("%q %q %d", rules.Read, rules.Write, rules.Version)
	for _, path := range slices.Concat(rules.Read, rules.Write) {
		var file unix.Stat_t
		_ = unix.Stat(path, &file) // one that is missing has zeros
		key += fmt.Sprint(" ", file.Dev, file.Ino)
	}
	return key
}

// enterCell gives the calling thread the temporary folders of a cell for some rules.
func enterCell(rules Rules) (*cell, error) {
	key := keyOf(rules)
	at := slices.IndexFunc(idleCells, func(c *cell) bool { return c.key == key })
	if at < 0 {
		return newCell(key, rules)
	}
	c := idleCells[at]
	idleCells = slices.Delete(idleCells, at, at+1)
	if err := c.temp.enter(); err != nil {
		c.close()
		return nil, err
	}
	return c, nil
}

func newCell(key string, rules Rules) (*cell, error) {
	c := &cell{key: key}
	var err error
	if mayMount() {
		c.temp, err = mountPrivateTemp(rules)
		if err != nil {
			return nil, err
		}
		rules.Write = slices.Concat(rules.Write, c.temp.folders)
	}
	c.ruleset, err = newRuleset(rules)
	if err != nil {
		c.temp.close()
		return nil, err
	}
	return c, nil
}

// release is for a cell whose processes have all ended.
func (c *cell) release() {
	if c.temp.hasChanged() {
		c.close()
		return
	}
	idleCells = append(idleCells, c)
	if len(idleCells) > mostCells {
		idleCells[0].close()
		idleCells = idleCells[1:]
	}
}

func (c *cell) close() {
	unix.Close(c.ruleset)
	c.temp.close()
}
