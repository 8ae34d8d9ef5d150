package submission

import (
	"bytes"
	"maps"
)

// Snapshot is the content of a submission at one moment, with one of its programs chosen.
type Snapshot struct {
	*content
	role Role
	// folder is the one to build, or empty for an executable.
	folder    string
	sandboxed bool
	// isApart says that the other program was handed in apart. Other is its content, if that could be read.
	isApart bool
	other   *content
}

// Read takes a snapshot, to be built and run in the sandbox or not. A failure is the submission's, unless it is
// process.ErrMachine.
func (s Submission) Read(role Role, sandboxed bool) (Snapshot, error) {
	snapshot, err := s.snapshotOf(s.load(sandboxed), role)
	snapshot.sandboxed = sandboxed
	return snapshot, err
}

func (s Submission) snapshotOf(loaded parts, role Role) (Snapshot, error) {
	own := loaded.of[role]
	if own.err != nil {
		return Snapshot{content: contentOf(nil), role: role}, own.err
	}
	snapshot := Snapshot{content: own.content, role: role, isApart: loaded.areApart()}
	if snapshot.isApart {
		snapshot.other = loaded.of[role.other()].content
	}
	if s.sourceOf(role).Executable {
		return snapshot, nil
	}
	var err error
	snapshot.folder, err = snapshot.locate(role)
	return snapshot, err
}

// sourceOf is the submission that a role's program comes from.
func (s Submission) sourceOf(role Role) Submission {
	if role == Bot && s.bot != nil {
		return *s.bot
	}
	return s
}

func (s Snapshot) isExecutable() bool { return s.folder == "" }

// Hash tells one version of the program from another. An interactive one also changes with its data and its dialect.
func (s Snapshot) Hash() string {
	files := s.dataAndDialect()
	maps.Copy(files, s.files)
	return files.hash()
}

// IsIn reports whether the program chosen was handed in as a role's: in its folder, its archive or its download.
func (s Snapshot) IsIn(role Role) bool {
	if s.isApart {
		return role == s.role
	}
	return role.isIn(s.folder)
}

// isOwn reports whether a file may be part of the program chosen.
func (s Snapshot) isOwn(name string) bool {
	if s.role.isIn(s.folder) {
		return isUnder(name, s.folder)
	}
	return s.role == Bot || !Bot.isIn(name)
}

func (s Snapshot) ownFiles() []string { return s.below(".", s.isOwn) }

// Fingerprints are equal for source that differs only in spacing, comments and the names of its
// files. One is of all that was handed in, and the other of the program chosen.
func (s Snapshot) Fingerprints() (whole, own string) {
	isCode := func(name string) bool { return IsSource(name) || isOfC(name) || s.isExecutable() }
	all := s.bareHashes(s.below(".", isCode))
	if s.other != nil {
		maps.Copy(all, s.other.bareHashes(s.other.below(".", isCode)))
	}
	return all.hash(), s.bareHashes(keep(s.ownFiles(), isCode)).hash()
}

// bareHashes has an empty file for each of some, named by the hash of its code alone.
func (c *content) bareHashes(names []string) fileMap {
	hashes := fileMap{}
	for _, name := range names {
		bare := bytes.Join(bytes.Fields(withoutComments(name, c.files[name])), nil)
		hashes[fileMap{"": bare}.hash()] = nil
	}
	return hashes
}
