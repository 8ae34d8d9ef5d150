package submission

import (
	"os"
	"path/filepath"
	"slices"
)

// This file tells a class from one submission, and reads the class's folder.

// Find returns the submission at a path, or else those in the folder there.
func Find(path string) (found []Submission, skipped []Skipped, err error) {
	path, _ = filepath.Abs(path)
	attempts, names := lastAttempts(path, visibleIn(path))
	add := func(s Submission, err error) {
		if err != nil {
			skipped = append(skipped, Skipped{s, err})
		} else {
			found = append(found, s)
		}
	}
	for _, a := range attempts {
		add(a.submission())
	}
	for _, name := range names {
		s, err := One(filepath.Join(path, name))
		if err == nil && s.loose != nil && ending(name) != ".py" && !definesMain(name, headOf(s.Path, mostSource)) {
			err = ErrNoSource.With("found", "")
		}
		add(s, err)
	}
	if len(attempts) > 0 || len(found)+len(skipped) > 0 && isClass(path, names, found) {
		return found, skipped, nil
	}
	whole, err := One(path)
	return []Submission{whole}, nil, err
}

// isClass is true of any folder that does not look like a project. A stray source file, or one
// group that called itself "bot", does not make a class one entrant. But a student's own
// repository may well have a few other folders of source.
func isClass(path string, names []string, found []Submission) bool {
	const mostInOne = 3
	var sources, projects, archives, programs int
	var isProject bool
	for _, name := range names {
		if isSource(name) && !slices.ContainsFunc(found, func(s Submission) bool { return s.Executable && filepath.Base(s.Path) == name }) {
			sources++
		}
		isProject = isProject || isBuildFile(name)
	}
	for _, s := range found {
		name := filepath.Base(s.Path)
		switch {
		case s.loose != nil && definesMain(name, headOf(s.Path, mostSource)) && !usualMain.MatchString(name):
			programs++
		case s.loose == nil && !s.Executable:
			projects++
		}
		if isArchive(name) {
			archives++
		}
		isProject = isProject || !s.Executable && (Bot.owns(name) || Interactive.owns(name) || name == "src")
	}
	if _, notRepository := os.Stat(filepath.Join(path, ".git")); notRepository == nil {
		return !isProject && sources == 0
	}
	return projects > mostInOne || archives > 1 || !isProject && (sources == 0 || programs == sources && programs+projects > 1 && (programs > 1 || archives > 0))
}
