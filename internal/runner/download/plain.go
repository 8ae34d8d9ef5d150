package download

import (
	"errors"

	"tabuleiro/internal/base/lists"
	"tabuleiro/internal/runner/bundle"
	"tabuleiro/internal/runner/submission"
)

// addIfSeparate is for a source whose names tell nothing. Its items are a class, unless they show themselves to be
// a project.
func (c *Class) addIfSeparate(source bundle.Item, items []bundle.Item) (isClass bool, _ error) {
	works, err := lists.TryMap(visible(items), c.readEntry)
	if err != nil || len(works) == 0 {
		return false, err
	}
	var seen census
	for i, item := range visible(items) {
		seen.add(item, works[i])
	}
	isClass = seen.isClass(bundle.Has(items, ".git"))
	if isClass && !source.IsFolder() { // an archive is most often one group's, so it takes more to make it a class
		programs := lists.Count(works, func(w Work) bool { return w.HasMain })
		isClass = programs > mostInProject || programs > 1 && !readsAsOne(source)
	}
	if isClass {
		c.addPlain(works...)
	}
	return isClass, nil
}

// readsAsOne reports whether an archive has a program that can be told from any others in it.
func readsAsOne(item bundle.Item) bool {
	s, _ := submission.Of(item)
	_, err := s.Read(submission.Bot, true)
	return !errors.Is(err, submission.ErrWhichMain) && !errors.Is(err, submission.ErrSeveralZips)
}

// census counts what is at the top of a folder.
type census struct {
	// parts belong to a project: its build file, its src/ or bot/, main.c, or source with no main.
	parts int
	// programs are lone files of source with a main, and archives have source and are not named as parts.
	programs, archives int
	// packed are all the folders and archives that have source.
	packed int
}

// add takes an item with the work that it gave.
func (n *census) add(item bundle.Item, w Work) {
	if w.Submission.Executable {
		return
	}
	hasSource := w.Problem == nil
	isNamedAsPart := submission.IsPartOfProject(item.Name) && (hasSource || item.IsFile())
	switch {
	case isNamedAsPart || isLoneSource(item, w) && !w.HasMain:
		n.parts++
	case isLoneSource(item, w):
		n.programs++
	case isArchive(item) && hasSource:
		n.archives++
	}
	if hasSource && !isLoneSource(item, w) {
		n.packed++
	}
}

// isClass allows a large class a stray file, or a group that called itself "bot". A repository is allowed none.
func (n census) isClass(isRepository bool) bool {
	if isRepository {
		return n.parts+n.programs == 0
	}
	if n.packed > mostInProject || n.archives > 1 {
		return true
	}
	isOneProgram := n.programs == 1 && n.archives == 0
	return n.parts == 0 && !isOneProgram
}
