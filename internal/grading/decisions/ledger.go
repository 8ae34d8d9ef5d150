package decisions

import (
	"crypto/sha256"
	"fmt"
	"maps"
	"strings"
)

// Version tells one state of a group's two programs from another.
type Version struct {
	Program string `json:"program"`
	Bot     string `json:"bot"`
}

// Ledger remembers which version of a group's program, or of its bot, each decision was made about. It is kept apart
// from the lecturer's file, where a row that they added has no place for that.
//
// Its keys are a name and an item, and then a digest of what a row says. Several rows may say the same, as when one
// confirms another, so there is a version for each, the oldest first.
type Ledger map[string]map[string][]string

// Note records the decisions that are new or edited as being about the work that was marked, and sets IsStale in all
// that are not about today's. Both have a version by each name.
func (l Ledger) Note(all []Decision, marked, today map[string]Version) {
	alike := map[[2]string][]*Decision{}
	for i, d := range all {
		if d.Says() {
			said := [2]string{d.subject(), d.digest()}
			alike[said] = append(alike[said], &all[i])
		}
	}
	noted := Ledger{}
	for said, rows := range alike {
		subject, digest := said[0], said[1]
		versions := l[subject][digest]
		versions = versions[max(0, len(versions)-len(rows)):] // a row that was deleted is taken for the oldest
		for i, d := range rows {
			if i == len(versions) {
				versions = append(versions, d.partOf(marked[d.Name]))
			}
			d.IsStale = versions[i] != d.partOf(today[d.Name])
		}
		if noted[subject] == nil {
			noted[subject] = map[string][]string{}
		}
		noted[subject][digest] = versions
	}
	// What the file says nothing of stays, in case an older copy of the file is put back.
	maps.Copy(l, noted)
}

func (d Decision) partOf(v Version) string {
	if d.isOfBot {
		return v.Bot
	}
	return v.Program
}

func (d Decision) subject() string { return d.Name + " " + d.Item }

// digest is the same however a spreadsheet spells the number and the line ends.
func (d Decision) digest() string {
	said := strings.Join(strings.Fields(d.Comment), " ")
	if d.Value != nil {
		said = fmt.Sprint(*d.Value, "\n", said)
	}
	return fmt.Sprintf("%.8x", sha256.Sum256([]byte(said)))
}
