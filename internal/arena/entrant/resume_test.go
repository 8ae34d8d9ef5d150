package entrant

import (
	"strings"
	"testing"

	. "tabuleiro/internal/runner/bundle/bundletest" //nolint:revive // tables of Files read better unqualified
)

// resumed reads a class as a run does, in a folder that has some entrants.
func resumed(class string, stored ...Entrant) []Entrant {
	entrants, _, err := Parse([]string{class})
	entrants = Resume(Must(entrants, err), stored)
	for i := range entrants {
		Must(entrants[i].Identify())
	}
	return entrants
}

func TestAHashOfTheFirstReleaseIsMigratedOnce(t *testing.T) {
	// Release 4b8e4aa gave these files this hash, which leaves out the Makefile.
	class := Files{"g1/bot.c": "int main(void) { return 0; }", "g1/Makefile": "all:"}.Write(t.TempDir())
	released := Entrant{Name: "g1", Kind: Submission, Hash: "4e68d407eaf2e39acc46adf1"}
	migrated := resumed(class, released)[0]
	if again := resumed(class, migrated)[0]; migrated.Hash != released.Hash || again.Hash != released.Hash {
		t.Errorf("its games are lost, as it became %s and then %s", migrated.Hash, again.Hash)
	}
	Files{"g1/Makefile": "all: bot"}.Write(class)
	if resumed(class, migrated)[0].Hash == released.Hash {
		t.Error("after the migration, a change to the Makefile goes unnoticed")
	}
}

func TestANameThatAReleaseCutIsKept(t *testing.T) {
	long := strings.Repeat("a", 70)
	class := Files{long + "_12_assignsubmission_file/bot.c": "int main(void) {}"}.Write(t.TempDir())
	if got := resumed(class)[0].Name; got != long[:61]+"_12" {
		t.Errorf("a new folder has %s", got)
	}
	if got := resumed(class, Entrant{Name: long[:64], Kind: Submission})[0].Name; got != long[:64] {
		t.Errorf("a released folder has %s", got)
	}
}
