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
	key    string
	isMade bool
	// ruleset is the descriptor of the rules in Landlock's form, and held has all those to close with the cell.
	ruleset uintptr
	held    []int
	// temp is empty where the system lets no user mount.
	temp privateTemp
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

// takeCell returns an idle one for some rules, or else one that is yet to be made.
func takeCell(rules Rules) *cell {
	key := keyOf(rules)
	at := slices.IndexFunc(idleCells, func(c *cell) bool { return c.key == key })
	if at < 0 {
		return &cell{key: key}
	}
	c := idleCells[at]
	idleCells = slices.Delete(idleCells, at, at+1)
	return c
}

// enter gives the calling thread the cell's temporary folders. The first time, it makes them and the ruleset.
func (c *cell) enter(rules Rules) error {
	if c.isMade {
		return c.temp.enter()
	}
	c.isMade = true // one that fails is closed
	if mayMount() {
		if err := c.mountTemp(rules); err != nil {
			return err
		}
	}
	rules.Write = slices.Concat(rules.Write, c.temp.folders)
	return c.makeRuleset(rules)
}

// open returns a descriptor that is closed with the cell.
func (c *cell) open(path string, mode int) (int, error) {
	descriptor, err := unix.Open(path, mode|unix.O_CLOEXEC, 0)
	if err == nil {
		c.held = append(c.held, descriptor)
	}
	return descriptor, err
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
	for _, descriptor := range c.held {
		unix.Close(descriptor)
	}
}
