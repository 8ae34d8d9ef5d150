package download

import (
	"tabuleiro/internal/runner/bundle"
	"tabuleiro/internal/runner/submission"
)

// addIfSeparate is for a folder whose names tell nothing. It is a class unless it shows itself to be a project, or
// isEnough refuses the works that it would have.
func (c *Class) addIfSeparate(items []bundle.Item, isEnough func(*Class) bool) (isClass bool, err error) {
	var seen census
	inner := &Class{options: c.options}
	for _, item := range visible(items) {
		first := len(inner.Works)
		if err := inner.addEntry(item); err != nil {
			return false, err
		}
		seen.add(item, inner.Works[first:])
	}
	if len(visible(items)) == 0 || !seen.isClass(bundle.Has(items, ".git")) || !isEnough(inner) {
		return false, nil
	}
	c.Works = append(c.Works, inner.Works...)
	c.LeftOut = append(c.LeftOut, inner.LeftOut...)
	return true, nil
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

// add takes an item with the work that it gave, if any.
func (n *census) add(item bundle.Item, works []Work) {
	var w Work
	if len(works) > 0 {
		w = works[0]
	}
	if w.Submission.Executable {
		return
	}
	hasSource := len(works) > 0 && w.Problem == nil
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
