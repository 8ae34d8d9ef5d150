package submission

import (
	"path"

	"tabuleiro/internal/runner/process"
)

// Export writes the source of both programs into a folder, and nothing if there is none. A bot that was handed
// in apart goes in bot/, in place of any that came with the other program.
func (s Submission) Export(folder string) error {
	loaded := s.load(true)
	if err := loaded.machineFault(); err != nil {
		return err
	}
	written := fileMap{}
	for _, role := range roles {
		c := loaded.of[role].content
		if c == nil {
			continue
		}
		for _, name := range c.below(".", isNeeded) {
			switch {
			case !loaded.areApart() || Bot.isIn(name) == (role == Bot):
				written[name] = c.files[name]
			case role == Bot:
				written[path.Join(Bot.folderName(), name)] = c.files[name]
			}
		}
	}
	return process.WriteFiles(folder, written, 0o644)
}
