package download

import (
	"maps"
	"regexp"
	"slices"
	"strings"
	"time"

	"tabuleiro/internal/base/fault"
	"tabuleiro/internal/base/text"
	"tabuleiro/internal/runner/bundle"
	"tabuleiro/internal/runner/submission"
)

// Blackboard's download has a file TITLE_USER_attempt_DATE_NAME for each that was handed in, and a receipt
// TITLE_USER_attempt_DATE.txt, which starts "Name: Ana Pinho (USER)". A group's name stands for USER.
var (
	blackboardName = regexp.MustCompile(`^(.+_.+?)_(?:attempt|tentativa|intento)_(\d{4}(?:-\d\d){5})(?:_(.+)|\.txt)$`)
	receiptName    = regexp.MustCompile(`^[^:\n]*:\s*(.*?)\s*\(([^()\s]+)\)`)
)

const (
	blackboardDate = "2006-01-02-15-04-05"
	shownDate      = time.DateTime

	errEarlierAttempt fault.Code = "download.earlier_attempt"
	errLateAttempt    fault.Code = "download.late_attempt"
)

// attempt is all that one student handed in at one time.
type attempt struct {
	pile
	date    time.Time
	receipt bundle.Item
}

func (c *Class) addBlackboard(items []bundle.Item) (rest []bundle.Item, err error) {
	attempts := map[string][]*attempt{} // by TITLE_USER
	for _, item := range items {
		match := blackboardName.FindStringSubmatch(item.Name)
		if match == nil {
			rest = append(rest, item)
			continue
		}
		prefix, file := match[1], match[3]
		date, err := time.ParseInLocation(blackboardDate, match[2], time.Local)
		if err != nil {
			rest = append(rest, item)
			continue
		}
		at := slices.IndexFunc(attempts[prefix], func(a *attempt) bool { return a.date.Equal(date) })
		if at < 0 {
			at = len(attempts[prefix])
			attempts[prefix] = append(attempts[prefix], &attempt{date: date})
		}
		attempts[prefix][at].take(item, file)
	}
	prefixes := slices.Sorted(maps.Keys(attempts))
	for _, prefix := range prefixes {
		a := counted(attempts[prefix], c.options.Deadline)
		a.Member = memberOf(prefix, prefixes, a.receipt)
		w := Work{Name: Tidy(a.ID), Platform: Blackboard, Date: a.date, Late: isLate(a.date, c.options.Deadline)}
		if err := c.addPile(w, &a.pile); err != nil {
			return nil, err
		}
	}
	return rest, nil
}

func (a *attempt) take(item bundle.Item, file string) {
	if file == "" {
		a.receipt = item
		a.handed = append(a.handed, item)
		return
	}
	a.files = append(a.files, item.As(file))
	a.handed = append([]bundle.Item{item}, a.handed...)
}

func isLate(date, deadline time.Time) bool { return !deadline.IsZero() && date.After(deadline) }

// counted returns the last attempt that is not late, or else the first. It notes the others as left out.
func counted(attempts []*attempt, deadline time.Time) *attempt {
	slices.SortFunc(attempts, func(a, b *attempt) int { return a.date.Compare(b.date) })
	chosen := attempts[0]
	for _, a := range attempts {
		if !isLate(a.date, deadline) {
			chosen = a
		}
	}
	for _, a := range attempts {
		left := submission.LeftOut{Name: a.date.Format(shownDate), Cause: errEarlierAttempt}
		if a.date.After(chosen.date) {
			left.Cause = errLateAttempt
		}
		if a != chosen {
			chosen.leftOut = append(chosen.leftOut, left)
		}
	}
	return chosen
}

// memberOf takes the title off TITLE_USER. Either may have underscores, so it asks the receipt, or else leaves out
// what all the prefixes share. Those are sorted.
func memberOf(prefix string, all []string, receipt bundle.Item) Member {
	const firstLines = 300
	head, _ := receipt.Read(firstLines) // there may be none
	match := receiptName.FindStringSubmatch(text.Decode(firstLine(head)))
	if match != nil && strings.HasSuffix(prefix, "_"+match[2]) {
		return Member{Name: match[1], ID: match[2], Prefix: prefix}
	}
	first, last := all[0], all[len(all)-1]
	shared := 0
	for shared < min(len(first), len(last)) && first[shared] == last[shared] {
		shared++
	}
	end := strings.LastIndex(prefix[:shared], "_")
	if end < 0 {
		end = strings.LastIndex(prefix, "_")
	}
	return Member{Name: prefix[end+1:], ID: prefix[end+1:], Prefix: prefix}
}

// firstLine drops the rest, which may end in half a letter and so hide the encoding.
func firstLine(head []byte) []byte {
	line, _, _ := strings.Cut(string(head), "\n")
	return []byte(line)
}
