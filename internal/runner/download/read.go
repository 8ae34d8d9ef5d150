package download

import (
	"errors"
	"fmt"
	"slices"
	"time"

	"tabuleiro/internal/base/fault"
	"tabuleiro/internal/base/lists"
	"tabuleiro/internal/runner/bundle"
	"tabuleiro/internal/runner/process"
	"tabuleiro/internal/runner/submission"
)

// Causes for not reading a class.
const (
	ErrDeadline fault.Code = "download.bad_deadline"
	ErrNotOne   fault.Code = "entrant.not_one"
	errSource   fault.Code = "download.bad"
	errDamaged  fault.Code = "download.damaged"
)

// DeadlineLayout is how a deadline is spelt.
const DeadlineLayout = "2006-01-02T15:04"

// ParseDeadline reads a local time that is spelt as 2027-05-03T23:59.
func ParseDeadline(text string) (time.Time, error) {
	deadline, err := time.ParseInLocation(DeadlineLayout, text, time.Local)
	if err != nil {
		return time.Time{}, ErrDeadline.With("text", fault.Quote(text))
	}
	return deadline, nil
}

// Read finds who handed in what. It builds nothing, and writes nothing. A download that is a zip stays open for as
// long as its works are in use.
func Read(sources []Source, options Options) (*Class, error) {
	class, err := readClass(sources, options)
	if err != nil || options.Bots == "" {
		return class, err
	}
	bots, err := readClass([]Source{{Path: options.Bots}}, options)
	if err != nil {
		return nil, err
	}
	return class, class.join(bots)
}

func readClass(sources []Source, options Options) (*Class, error) {
	c := &Class{options: options}
	var unnamed []bundle.Item
	for _, source := range sources {
		item, err := bundle.At(source.Path)
		if err == nil && source.Name != "" {
			err = c.addNamed(item, source.Name)
		}
		if err != nil {
			return nil, errSource.At(source.Path, err)
		}
		if source.Name == "" {
			unnamed = append(unnamed, item)
		}
	}
	// A shell may have spread a download's files over the command line.
	rest, err := c.addPlatforms(unnamed, len(unnamed) > 1)
	if err != nil {
		return nil, err
	}
	for _, item := range rest {
		if err := c.addSource(item, len(sources) == 1); err != nil {
			return nil, errSource.At(item.Path, err)
		}
	}
	giveNames(c.Works)
	c.Works = mergeGroups(c.Works)
	slices.SortFunc(c.Works, byName)
	return c, nil
}

func (c *Class) addNamed(item bundle.Item, name string) error {
	first := len(c.Works)
	if err := c.addSource(item, false); err != nil {
		return err
	}
	switch len(c.Works) - first {
	case 0:
	case 1:
		c.Works[first].Name = name
		c.Works[first].earlierNames = nil
	default:
		return ErrNotOne
	}
	return nil
}

// addSource adds a class, or else one submission. IsAlone says that the user named nothing else.
func (c *Class) addSource(item bundle.Item, isAlone bool) error {
	isClass, err := c.addIfClass(item, isAlone)
	if isClass || errors.Is(err, process.ErrMachine) || isAlone && errors.Is(err, bundle.ErrDamaged) {
		return err
	}
	w, err := c.readPlain(item) // which meets any other error again, and keeps it as the work's problem
	c.addPlain(w)
	return err
}

// readPlain returns a work that is named after its file or folder.
func (c *Class) readPlain(item bundle.Item) (Work, error) {
	s, _ := submission.Of(item)
	w := Work{Name: Tidy(s.Name()), Platform: Plain, Members: []Member{{Name: s.Name()}}}
	w.earlierNames = []string{releasedName(item)}
	err := c.summarize(&w, item)
	return w, err
}

// addPlain adds works that no platform named. It leaves out those that turn out to be nobody's.
func (c *Class) addPlain(works ...Work) {
	nobodys := []error{submission.ErrResults, submission.ErrNotProgram, errOwnDownload}
	for _, w := range works {
		if slices.ContainsFunc(nobodys, func(cause error) bool { return errors.Is(w.Problem, cause) }) {
			c.LeftOut = append(c.LeftOut, submission.Skipped{Path: w.Submission.Path, Cause: w.Problem})
		} else {
			c.Works = append(c.Works, w)
		}
	}
}

// summarize gives a work the submission that an item is. It fails only for what is not the student's doing.
func (c *Class) summarize(w *Work, item bundle.Item) error {
	w.Submission, w.Problem = submission.Of(item)
	if w.Problem != nil {
		return nil
	}
	if err := c.lookInto(w); err != nil {
		return err
	}
	if !item.OnDisk && w.hasDamage() && errors.Is(item.Verify(), bundle.ErrDamaged) {
		return errDamaged.With("name", fault.Escape(item.Name))
	}
	files := []bundle.Item{item}
	if item.IsFolder() {
		files, _ = item.Items() // a failure is already the work's problem
	}
	w.archive = onlyArchive(files)
	w.likeness = w.Hash
	if w.Hash == "" {
		for _, file := range files {
			w.likeness += fmt.Sprintln(file.Name, file.Size)
		}
	}
	return nil
}

// lookInto sums up a work's submission. It fails only for a fault of the machine's.
func (c *Class) lookInto(w *Work) error {
	w.Summary, w.Problem = w.Submission.Summarize(!c.options.NoSandbox)
	if errors.Is(w.Problem, process.ErrMachine) {
		return w.Problem
	}
	return nil
}

func (w *Work) hasDamage() bool {
	causes := []error{w.Problem, w.Programs[submission.Bot].Missing, w.Programs[submission.Interactive].Missing}
	for _, left := range w.LeftOut {
		causes = append(causes, left.Cause)
	}
	return errors.Is(errors.Join(causes...), bundle.ErrDamaged)
}

func onlyArchive(items []bundle.Item) string {
	archives := lists.Keep(visible(items), isArchive)
	if len(archives) != 1 {
		return ""
	}
	return bundle.Stem(archives[0].Name)
}

func isArchive(item bundle.Item) bool { return item.IsFile() && bundle.IsArchive(item.Name) }

func visible(items []bundle.Item) []bundle.Item {
	return lists.Keep(items, func(item bundle.Item) bool { return !bundle.IsHidden(item.Name) })
}
