package download

import (
	"bytes"
	"maps"
	"slices"
	"strings"
	"time"

	"tabuleiro/internal/base/fault"
	"tabuleiro/internal/base/lazy"
	"tabuleiro/internal/base/text"
	"tabuleiro/internal/runner/bundle"
	"tabuleiro/internal/runner/submission"
)

// Blackboard's download has a file TITLE_USER_attempt_DATE_NAME for each that was handed in, and a receipt
// TITLE_USER_attempt_DATE.txt, which starts "Name: Ana Pinho (USER)". A group's name stands for USER.
var (
	blackboardName = lazy.Regexp(`^(.+_.+?)_(?:attempt|tentativa|intento)_(\d{4}(?:-\d\d){5})(?:_(.+)|\.txt)$`)
	shortNumber    = lazy.Regexp(`^\d{1,3}$`)
	receiptName    = lazy.Regexp(`^[^:\n]*:\s*(.*?)\s*\(([^()\s]+)\)`)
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
		match := blackboardName().FindStringSubmatch(item.Name)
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
	var chosen []*attempt
	for _, prefix := range prefixes {
		a := chooseAttempt(attempts[prefix], c.options.Deadline)
		a.Member = memberIn(a.receipt, prefix)
		a.isLate = isLate(a.date, c.options.Deadline)
		chosen = append(chosen, a)
	}
	nameTheRest(chosen)
	for _, a := range chosen {
		w := Work{Name: Tidy(a.ID), Platform: Blackboard, Date: a.date}
		if err := c.addPile(w, &a.pile); err != nil {
			return nil, err
		}
	}
	return rest, nil
}

func (a *attempt) take(item bundle.Item, file string) {
	if file == "" {
		a.receipt = item
		a.asDownloaded = append(a.asDownloaded, item)
		return
	}
	a.files = append(a.files, item.As(file))
	a.asDownloaded = append([]bundle.Item{item}, a.asDownloaded...)
}

func isLate(date, deadline time.Time) bool { return !deadline.IsZero() && date.After(deadline) }

// chooseAttempt returns the last attempt that is not late, or else the first. It notes the others as left out.
func chooseAttempt(attempts []*attempt, deadline time.Time) *attempt {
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

// memberIn asks a receipt where the title ends in TITLE_USER, since either may have underscores. The ID is empty if
// it does not say.
func memberIn(receipt bundle.Item, prefix string) Member {
	const longestLine = 300
	head, _ := receipt.Read(longestLine) // there may be none
	// The rest may end in half a letter, and so hide the encoding.
	firstLine, _, _ := bytes.Cut(head, []byte("\n"))
	match := receiptName().FindStringSubmatch(text.Decode(firstLine))
	if match == nil || !strings.HasSuffix(prefix, "_"+match[2]) {
		return Member{Prefix: prefix}
	}
	return Member{Name: match[1], ID: match[2], Prefix: prefix}
}

// nameTheRest finds USER where no receipt told it. It takes off the title that another's receipt shows, or else the
// one that all seem to share.
func nameTheRest(attempts []*attempt) {
	if len(attempts) == 0 {
		return
	}
	title := sharedTitle(attempts[0].Prefix, attempts[len(attempts)-1].Prefix)
	for _, a := range attempts {
		if a.ID != "" {
			title = strings.TrimSuffix(a.Prefix, a.ID)
		}
	}
	for _, a := range attempts {
		if a.ID != "" {
			continue
		}
		user, hasTitle := strings.CutPrefix(a.Prefix, title)
		if !hasTitle || title == "" {
			_, user, _ = strings.Cut(a.Prefix, "_")
		}
		a.Name, a.ID = user, user
	}
}

// sharedTitle is what the first and the last of the sorted prefixes start with, up to an underscore. It is empty
// for a lone user, where nothing shows how much of the prefix is the title.
func sharedTitle(first, last string) string {
	if first == last {
		return ""
	}
	parts, others := strings.SplitAfter(first, "_"), strings.SplitAfter(last, "_")
	shared := 0
	for shared < min(len(parts), len(others))-1 && parts[shared] == others[shared] {
		shared++
	}
	if shared > 1 && shortNumber().MatchString(parts[shared]) { // as in a_1 and Grupo_2
		shared--
	}
	return strings.Join(parts[:shared], "")
}
