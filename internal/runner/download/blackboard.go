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

func (c *Class) addBlackboard(items []bundle.Item) (rest []bundle.Item, err error) {
	var attempts piles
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
		attempts.of(Member{Prefix: prefix}, date).takeFromBlackboard(item, file)
	}
	chosen := chooseAttempts(attempts, c.options.Deadline)
	for _, a := range chosen {
		a.readReceipt()
	}
	nameTheRest(chosen)
	return rest, c.addPiles(Blackboard, chosen)
}

func (p *pile) takeFromBlackboard(item bundle.Item, file string) {
	if file == "" {
		p.receipt = item
		p.asDownloaded = append(p.asDownloaded, item)
		return
	}
	p.files = append(p.files, item.As(file))
	p.asDownloaded = append([]bundle.Item{item}, p.asDownloaded...)
}

// chooseAttempts returns each user's last attempt that is not late, or else the first, in the order of their
// prefixes. It notes the others as left out.
func chooseAttempts(attempts piles, deadline time.Time) piles {
	slices.SortFunc(attempts, func(a, b *pile) int { return a.date.Compare(b.date) })
	chosen := map[string]*pile{}
	for _, a := range attempts {
		a.isLate = !deadline.IsZero() && a.date.After(deadline)
		earlier := chosen[a.Prefix]
		if earlier != nil && a.isLate {
			earlier.leaveOut(a.date.Format(shownDate), errLateAttempt)
			continue
		}
		if earlier != nil {
			a.leftOut = earlier.leftOut
			a.leaveOut(earlier.date.Format(shownDate), errEarlierAttempt)
		}
		chosen[a.Prefix] = a
	}
	return slices.SortedFunc(maps.Values(chosen), func(a, b *pile) int { return strings.Compare(a.Prefix, b.Prefix) })
}

// readReceipt names the member, if it can. Only a receipt shows where the title ends in TITLE_USER, since either may
// have underscores.
func (p *pile) readReceipt() {
	const longestLine = 300
	head, _ := p.receipt.Read(longestLine) // there may be none
	// The rest may end in half a letter, and so hide the encoding.
	firstLine, _, _ := bytes.Cut(head, []byte("\n"))
	match := receiptName().FindStringSubmatch(text.Decode(firstLine))
	if match != nil && strings.HasSuffix(p.Prefix, "_"+match[2]) {
		p.Name, p.ID = match[1], match[2]
	}
}

// nameTheRest finds USER where no receipt told it. It takes off the title that another's receipt shows, or else the
// one that all seem to share.
func nameTheRest(attempts piles) {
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
