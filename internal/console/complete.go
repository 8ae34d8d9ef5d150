package console

import (
	"cmp"
	"os"
	"path/filepath"
	"strings"

	"tabuleiro/internal/base/fault"
	"tabuleiro/internal/base/lists"
	"tabuleiro/internal/game"
)

// complete implements terminal.Completer with the commands, the legal moves and file names.
func (d *dialogue) complete(start string) []string {
	var lines []string
	if word, name, found := strings.Cut(start, " "); found {
		if c, _ := d.findCommand(word); c.argument == fileArgument {
			lines = lists.Map(pathsBeside(name), func(path string) string { return word + " " + path })
		}
	} else {
		lines = strings.Fields(game.Join(d.state.Position().Moves(), " "))
		for _, c := range d.commands() {
			if start != "" { // on an empty line, the moves are what is wanted
				lines = append(lines, c.names...)
			}
		}
	}
	return lists.Keep(lines, func(line string) bool { return strings.HasPrefix(line, start) })
}

// pathsBeside lists what is in the folder of a partly typed path.
func pathsBeside(partial string) []string {
	folder, _ := filepath.Split(partial)
	entries, _ := os.ReadDir(resolve(cmp.Or(folder, ".")))
	var paths []string
	for _, entry := range entries {
		path := folder + entry.Name()
		if entry.IsDir() {
			path += string(filepath.Separator)
		}
		if path == fault.Escape(path) {
			paths = append(paths, path)
		}
	}
	return paths
}
