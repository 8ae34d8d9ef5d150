package decisions

import (
	"crypto/sha256"
	"fmt"
	"maps"
	"strings"
)

// Ledger remembers which version of a group's work each decision was made about. It is kept apart from the
// lecturer's file, where a row that they added has no place for that.
//
// Its keys are a name and an item, and then a digest of what a row says.
type Ledger map[string]map[string]string

// Note records the decisions that are new or edited as being about some versions of the work, by name.
func (l Ledger) Note(all []Decision, versions map[string]string) {
	noted := Ledger{}
	for _, d := range all {
		if !d.Says() {
			continue
		}
		version, isKnown := l[d.subject()][d.digest()]
		if !isKnown {
			version = versions[d.Name]
		}
		if noted[d.subject()] == nil {
			noted[d.subject()] = map[string]string{}
		}
		noted[d.subject()][d.digest()] = version
	}
	// What the file says nothing of stays, in case an older copy of the file is put back.
	maps.Copy(l, noted)
}

// MarkStale sets IsStale in the decisions that were noted about other versions than these.
func (l Ledger) MarkStale(all []Decision, versions map[string]string) {
	for i, d := range all {
		version, isKnown := l[d.subject()][d.digest()]
		all[i].IsStale = isKnown && version != versions[d.Name]
	}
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
