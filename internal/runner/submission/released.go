package submission

import (
	"maps"
	"path"
)

// This file serves the migration of a folder of results from release 4b8e4aa, which hashed the C files alone.

// WasReleasedAs reports whether that release would have given the program this hash.
func (s Snapshot) WasReleasedAs(hash string) bool {
	root := s.folder
	if Bot.owns(root) {
		root = path.Dir(root)
	}
	files := s.files.within(root)
	maps.DeleteFunc(files, func(name string, _ []byte) bool { return !isOfC(name) })
	return files.hash() == hash
}
