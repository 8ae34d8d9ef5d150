package download

import (
	"errors"
	"slices"

	"tabuleiro/internal/base/fault"
	"tabuleiro/internal/base/lists"
	"tabuleiro/internal/runner/bundle"
	"tabuleiro/internal/runner/process"
	"tabuleiro/internal/runner/submission"
)

// This file tells a class from one submission.

const errOwnDownload fault.Code = "download.inside"

const (
	mostEntries = 2_000_000 // a class of git clones has many
	// mostWrappers is how many folders and archives may lie around a download.
	mostWrappers = 4
	// mostInProject is how many other folders of source one student's project is taken to have.
	mostInProject = 3
)

var limits = bundle.Limits{Entries: mostEntries, Wanted: submission.MayRead}

// open lists a folder or an archive. Anything else has no items.
func open(item bundle.Item) (items []bundle.Item, release func(), err error) {
	release = func() {}
	if isArchive(item) {
		item, release, err = item.Unpack(limits)
		if err != nil {
			return nil, nil, err
		}
	}
	items, err = item.Items()
	return items, release, err
}

// addIfClass adds the works of a folder or an archive, unless that is one submission.
func (c *Class) addIfClass(source bundle.Item, isAlone bool) (isClass bool, err error) {
	// The candidates for works are what a folder holds, or what an archive does inside any wrappers.
	var candidates []bundle.Item
	item, isWrapper := source, true
	for depth := 0; isWrapper && depth <= mostWrappers; depth++ {
		items, release, err := open(item)
		if err != nil && depth == 0 || errors.Is(err, process.ErrMachine) {
			return false, err
		}
		if err != nil || submission.IsResults(items) {
			break
		}
		defer func() {
			if !isClass { // a class's works go on reading from the archive
				release()
			}
		}()
		if isPlainlyClass(items) {
			return true, c.addEntries(items)
		}
		if depth == 0 || !source.IsFolder() {
			candidates = items
		}
		item, isWrapper = onlyWrapperIn(items)
	}
	if !source.IsFolder() && !isAlone { // an archive among others is one group's
		return false, nil
	}
	return c.addIfSeparate(source, candidates)
}

// onlyWrapperIn returns the only folder or archive among some items, if no source lies beside it.
func onlyWrapperIn(items []bundle.Item) (inner bundle.Item, found bool) {
	items = slices.DeleteFunc(visible(items), func(item bundle.Item) bool {
		contents, _ := item.Items()
		return submission.IsResults(contents) || !item.IsFolder() && !isArchive(item) && !submission.IsSource(item.Name)
	})
	if len(items) != 1 || items[0].IsFile() && !isArchive(items[0]) {
		return bundle.Item{}, false
	}
	return items[0], true
}

// isPlainlyClass reports whether the names of some items, or their being clones, say that they are a class.
func isPlainlyClass(items []bundle.Item) bool {
	isPlatforms := slices.ContainsFunc(visible(items), isOfMoodleOrBlackboard) || isOfCanvas(visible(items))
	return isPlatforms || lists.Count(items, isClone) > 1 && !bundle.Has(items, ".git")
}

func isOfMoodleOrBlackboard(item bundle.Item) bool {
	return moodleName().MatchString(item.Name) || blackboardName().MatchString(item.Name)
}

func isClone(item bundle.Item) bool {
	items, _ := item.Items()
	return bundle.Has(items, ".git")
}

// addEntries adds what is in a class's folder.
func (c *Class) addEntries(items []bundle.Item) error {
	rest, err := c.addPlatforms(visible(items), true)
	if err != nil {
		return err
	}
	works, err := lists.TryMap(rest, c.readEntry)
	c.addPlain(works...)
	return err
}

// addPlatforms adds the items that a platform has named, and returns the others.
func (c *Class) addPlatforms(items []bundle.Item, mayBeCanvas bool) (rest []bundle.Item, err error) {
	if mayBeCanvas && isOfCanvas(items) {
		return c.addCanvas(items)
	}
	rest, err = c.addBlackboard(items)
	if err != nil {
		return nil, err
	}
	return c.addMoodle(rest)
}

// readEntry returns the work of an item of a class's that no platform named.
func (c *Class) readEntry(item bundle.Item) (Work, error) {
	if isDownload(item) { // such as the zip that the others came out of
		return Work{Submission: submission.Submission{Path: item.Path}, Problem: errOwnDownload}, nil
	}
	w, err := c.readPlain(item)
	if isClone(item) {
		w.Platform = Git
	}
	if isLoneSource(item, w) && !w.HasMain {
		w.Problem = submission.ErrNoSource
		w.Summary = submission.Summary{}
	}
	return w, err
}

func isDownload(item bundle.Item) bool {
	items, release, err := open(item)
	if err != nil {
		return false
	}
	defer release()
	return slices.ContainsFunc(visible(items), isOfMoodleOrBlackboard) || len(items) > 1 && isOfCanvas(visible(items))
}

func isLoneSource(item bundle.Item, w Work) bool {
	return item.IsFile() && submission.IsSource(item.Name) && !w.Submission.Executable
}
