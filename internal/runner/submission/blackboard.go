package submission

import (
	"maps"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"tabuleiro/internal/base/fault"
)

// Blackboard's download has a file TITLE_USER_attempt_DATE_NAME for each that was handed in, and
// a receipt TITLE_USER_attempt_DATE.txt.
var (
	attemptName = regexp.MustCompile(`^(.+_.+?)_(?:attempt|tentativa|intento)_(\d{4}(?:-\d\d){5})(?:_(.+)|\.txt)$`)
	receiptUser = regexp.MustCompile(`\(([^()\s]+)\)`)
)

// attempt is all that one student handed in at one time.
type attempt struct {
	user, date, receipt string
	// files has the path of each by the name that the student gave it.
	files map[string]string
}

// lastAttempts returns each student's, and the names that are not Blackboard's.
func lastAttempts(folder string, names []string) (attempts []*attempt, others []string) {
	latest := map[string]*attempt{}
	for _, name := range names {
		parts := attemptName.FindStringSubmatch(name)
		if parts == nil {
			others = append(others, name)
			continue
		}
		who, date, own := parts[1], parts[2], parts[3]
		if latest[who] == nil || latest[who].date < date {
			latest[who] = &attempt{date: date, files: map[string]string{}}
		}
		if a := latest[who]; a.date == date && own == "" {
			a.receipt = filepath.Join(folder, name)
		} else if a.date == date {
			a.files[own] = filepath.Join(folder, name)
		}
	}
	all := slices.Sorted(maps.Keys(latest))
	for _, who := range all {
		latest[who].user = userOf(who, all, latest[who].receipt)
		attempts = append(attempts, latest[who])
	}
	return attempts, others
}

// userOf takes the title off TITLE_USER. Either may have underscores, so it asks the receipt, or
// else leaves out what all the sorted names share.
func userOf(who string, all []string, receipt string) string {
	if parts := receiptUser.FindSubmatch(headOf(receipt, 300)); parts != nil && strings.HasSuffix(who, "_"+string(parts[1])) {
		return string(parts[1])
	}
	shared, first, last := 0, all[0], all[len(all)-1]
	for shared < min(len(first), len(last)) && first[shared] == last[shared] {
		shared++
	}
	if end := strings.LastIndex(who[:shared], "_"); end >= 0 {
		return who[end+1:]
	}
	return who[strings.LastIndex(who, "_")+1:]
}

func (a *attempt) submission() (s Submission, err error) {
	names := slices.Sorted(maps.Keys(a.files))
	archives := slices.DeleteFunc(slices.Clone(names), func(name string) bool { return !isArchive(name) && !slices.Contains(otherArchives, ending(name)) })
	s = Submission{Path: a.receipt, loose: a.files}
	if len(names) > 0 {
		s.Path = a.files[names[0]]
	}
	switch len(archives) {
	case 0:
		err = s.hasSource()
	case 1:
		s, err = examine(a.files[archives[0]])
	default:
		err = ErrSeveralZips.With("names", fault.Quote(strings.Join(archives, ", ")))
	}
	s.name = a.user
	return s, err
}
