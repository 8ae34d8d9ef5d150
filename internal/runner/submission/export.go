package submission

import (
	"os"
	"path"
	"path/filepath"

	"tabuleiro/internal/base/disk"
	"tabuleiro/internal/base/fault"
	"tabuleiro/internal/runner/process"
)

// Export writes what the students wrote into a folder. A bot that was handed in apart goes in bot/.
func (s Snapshot) Export(folder string) error {
	var contents [2]*content
	contents[s.role] = s.content
	contents[s.role.other()] = s.other
	return export(folder, contents, s.isApart)
}

// Export writes the source of both programs into a folder, and nothing if there is none.
func (s Submission) Export(folder string) error {
	loaded := s.load(true)
	if err := loaded.machineFault(); err != nil {
		return err
	}
	contents := [2]*content{Bot: loaded.of[Bot].content, Interactive: loaded.of[Interactive].content}
	return export(folder, contents, loaded.areApart())
}

func export(folder string, contents [2]*content, areApart bool) error {
	written := map[string][]byte{}
	for role, c := range contents {
		if c == nil {
			continue
		}
		for _, name := range c.below(".", isNeeded) {
			switch {
			case !areApart:
				written[name] = c.files[name]
			case Role(role) == Bot && !Bot.isIn(name):
				written[path.Join(Bot.folderName(), name)] = c.files[name]
			case Role(role) == Bot || !Bot.isIn(name):
				written[name] = c.files[name]
			}
		}
	}
	return writeAll(folder, written, 0o644)
}

// writeAll blames any failure on the machine, since the names were checked as they were read.
func writeAll(folder string, files map[string][]byte, mode os.FileMode) error {
	for name, data := range files {
		if err := writeFile(filepath.Join(folder, filepath.FromSlash(name)), data, mode); err != nil {
			return cannotWrite(folder, err)
		}
	}
	return nil
}

func writeFile(path string, data []byte, mode os.FileMode) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	return os.WriteFile(path, data, mode)
}

func cannotWrite(folder string, err error) error {
	return process.MachineFault(disk.ErrWrite.With("path", fault.Escape(folder), "cause", fault.System(err)))
}
