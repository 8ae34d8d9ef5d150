package submission

import (
	"path"
	"slices"
)

// Summary is what a submission holds, as far as that is known before any build.
type Summary struct {
	// Hash changes whenever the source of either program does. It is empty if neither was found.
	Hash string
	// Versions has a hash for each role, which a change in the other's folder leaves alone. It is empty for a
	// program that was not found.
	Versions [2]string
	// Programs has each role's. They are equal if one source must serve as both.
	Programs [2]Program
	// HasMain says that a program starts in some file.
	HasMain bool
	LeftOut []LeftOut
}

// Program is where one of a submission's two programs was found.
type Program struct {
	// Place is the archive and the folder that it is in, or empty at the top of the submission.
	Place string
	// Language is that of most of its source files, which Files counts. It is empty for an executable.
	Language string
	Files    int
	// Missing is why it was not found.
	Missing error
}

// Summarize reads a submission, as it would be for the sandbox or not. It fails if there is no source to choose from.
func (s Submission) Summarize(sandboxed bool) (Summary, error) {
	loaded := s.load(sandboxed)
	if loaded.haveNoSource() {
		return Summary{}, loaded.of[Interactive].err
	}
	summary := Summary{LeftOut: loaded.leftOut}
	hashes := fileMap{}
	for _, role := range roles {
		snapshot, err := s.snapshotOf(loaded, role)
		if err != nil {
			summary.Programs[role].Missing = err
			continue
		}
		summary.Programs[role] = snapshot.describe(loaded.of[role].archive)
		if role == Bot && snapshot.IsIn(Interactive) {
			summary.Programs[role] = Program{Missing: errNoBot}
		}
		if summary.Programs[role].Missing == nil {
			summary.Versions[role] = snapshot.version()
		}
		summary.HasMain = summary.HasMain || snapshot.hasMain()
		summary.Hash = snapshot.files.hash()
		hashes[role.folderName()] = []byte(summary.Hash)
	}
	if loaded.areApart() && len(hashes) > 0 {
		summary.Hash = hashes.hash()
	}
	return summary, nil
}

// version is a hash of all the source but that in the other program's folder. It leaves out the folders' names,
// which may change when the other program is added.
func (s Snapshot) version() string {
	other := s.role.other()
	mayUse := func(name string) bool { return s.isOwn(name) || !other.isIn(name) || other.isIn(s.folder) }
	hashes := fileMap{}
	for _, name := range s.below(".", mayUse) {
		hashes[fileMap{path.Base(name): s.files[name]}.hash()] = nil
	}
	return hashes.hash()
}

func (s Snapshot) hasMain() bool {
	return s.isExecutable() || slices.ContainsFunc(s.below(".", IsSource), s.canStart)
}

func (s Snapshot) describe(archive string) Program {
	program := Program{Place: archive}
	if s.role.isIn(s.folder) {
		program.Place = path.Join(archive, s.folder) + "/"
	}
	counts := map[string]int{}
	for _, name := range keep(s.ownFiles(), IsSource) {
		language := languages[extension(name)]
		counts[language]++
		program.Files++
		if counts[language] > counts[program.Language] {
			program.Language = language
		}
	}
	return program
}
