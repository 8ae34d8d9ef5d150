package classroom_test

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"tabuleiro/internal/classroom"
	"tabuleiro/internal/course/progress"
	"tabuleiro/internal/engine"
	"tabuleiro/internal/game/gametest"
	"tabuleiro/internal/play"
)

func enrol(h *classroom.Hall, names ...string) classroom.Class {
	id := must(h.SaveClass(classroom.SaveClassRequest{Name: "5.º A", Pupils: newcomers(names...)}))
	return *must(h.Club().Class(id))
}

func TestASignatureIsCertainOnlyIfItIsAWholeNameAndPartOfNoOther(t *testing.T) {
	class := enrol(openHall(t, t.TempDir()), "João", "Íris Lima", "João", "Rui", "Ana Sá", "Ana Sá Reis")
	for signature, want := range map[string]struct{ certain, likely string }{
		"iris":       {"", "Íris Lima"},
		"LIMA, Iris": {"Íris Lima", "Íris Lima"},
		"João":       {"", "João|João (2)"},
		"joao (2)":   {"João (2)", "João|João (2)"},
		"Rui":        {"Rui", "Rui"},
		"Rui Matos":  {"", "Rui"},
		"Ana Sá":     {"", "Ana Sá|Ana Sá Reis"},
		"":           {"", ""},
	} {
		id, likely := class.Signatory(signature)
		certain := ""
		if at := slices.IndexFunc(class.Pupils, func(p classroom.Pupil) bool { return p.ID == id }); at >= 0 {
			certain = class.Pupils[at].Name
		}
		if got := strings.Join(namesOf(likely), "|"); certain != want.certain || got != want.likely {
			t.Errorf("%q is certainly %q, and may be %q", signature, certain, got)
		}
	}
}

func TestTwoClassesOrTwoClassmatesCannotHaveOneName(t *testing.T) {
	h := openHall(t, t.TempDir())
	class := enrol(h, "Ana", "Rui")
	if _, err := h.SaveClass(classroom.SaveClassRequest{Name: " 5.º a"}); !errors.Is(err, classroom.ErrClassName) {
		t.Errorf("a second class gives %v", err)
	}
	renamed := classroom.Named{ID: class.Pupils[1].ID, Name: "ANA"}
	if err := h.RenamePupil(renamed); !errors.Is(err, classroom.ErrPupilName) {
		t.Errorf("a second Ana gives %v", err)
	}
	other := must(h.SaveClass(classroom.SaveClassRequest{Name: "5.º B", Pupils: newcomers("Ana")}))
	move := classroom.MovePupilRequest{ID: class.Pupils[0].ID, Class: other}
	if err := h.MovePupil(move); !errors.Is(err, classroom.ErrPupilName) {
		t.Errorf("moving Ana gives %v", err)
	}
}

// playOut has the first of two pupils throw a win away, and lose.
func playOut(t *testing.T, h *classroom.Hall, id string, pupils []classroom.Pupil) {
	t.Helper()
	tokens := []string{
		join(t, h, id, classroom.Visitor{Card: pupils[0].Card}),
		join(t, h, id, classroom.Visitor{Card: pupils[1].Card}),
	}
	for ply, move := range strings.Fields("a1 a2 b1 b2 c3 c2") {
		must(h.Play(id, tokens[ply%2], move, ply))
	}
}

func TestACardGivesItsPupilTheirSeatUntilItIsReplaced(t *testing.T) {
	h := openHall(t, t.TempDir())
	ana := enrol(h, "Ana").Pupils[0]
	id, _ := create(t, h)
	token := join(t, h, id, classroom.Visitor{Card: strings.ToLower(ana.Card), Nickname: "other"})
	again := join(t, h, id, classroom.Visitor{Card: ana.Card})
	if again != token || must(h.Get(id)).Seats[1].Nickname != "Ana" {
		t.Error("the card did not give the same seat on another device")
	}
	check(t, h.ReplaceCard(ana.ID))
	if _, _, err := h.Join(id, classroom.Visitor{Card: ana.Card}); !errors.Is(err, classroom.ErrCard) {
		t.Errorf("the old card gives %v", err)
	}
	join(t, h, id, classroom.Visitor{Card: h.Club().Classes[0].Pupils[0].Card})
	if _, err := must(h.Get(id)).SeatOf(token); err == nil {
		t.Error("the old card's token still has the seat")
	}
}

func TestErasingLeavesNoTraceOnTheDisk(t *testing.T) {
	folder := t.TempDir()
	h := openHall(t, folder)
	class := enrol(h, "Anastácia", "Rogério")
	meet(t, h, class.ID, 1)
	e := start(h, swiss(class.ID), gametest.Game(t, "velha"), class.Entrants("Anastácia", "Rogério"))
	room := pair(t, h, e.ID, 1, [][2]int{{1, 2}}).Rounds[0].Tables[0].Room
	playOut(t, h, room, class.Pupils)
	must(h.RecordDeeds(class.Pupils[0].Card, "tablet", 0, misses(1)))
	stored := func(text string) bool {
		return slices.ContainsFunc(must(filepath.Glob(filepath.Join(folder, "rooms.db*"))), func(path string) bool {
			return !strings.HasSuffix(path, "-shm") && bytes.Contains(must(os.ReadFile(path)), []byte(text))
		})
	}
	check(t, h.Erase(classroom.Erasure{Pupil: class.Pupils[0].ID}))
	if stored("Anastácia") || stored(class.Pupils[0].Card) {
		t.Error("erasing a pupil took too little")
	}
	if !stored("Rogério") || len(must(h.Report(class.Pupils[1])).Games) != 1 {
		t.Error("erasing a pupil took too much")
	}
	check(t, h.Erase(classroom.Erasure{Class: class.ID}))
	if stored("Rogério") || len(must(h.Find(classroom.Query{Played: true}))) > 0 || len(h.Events()) > 0 {
		t.Error("something of the class is left")
	}
}

func misses(count int) []progress.Deed {
	miss := progress.Deed{Kind: progress.Missed, Game: "rastros:7", Lesson: "dominoes", Day: "1970-01-01"}
	return slices.Repeat([]progress.Deed{miss}, count)
}

func TestARecordCountsEachDeedAndGameOnceInItsWeek(t *testing.T) {
	c := &clock{}
	h := openHallAt(t, t.TempDir(), c)
	class := enrol(h, "Ana", "Rui")
	ana := class.Pupils[0]
	for _, sent := range [][2]int{{0, 2}, {0, 3}, {0, 1}, {2, 1}} {
		must(h.RecordDeeds(ana.Card, "tablet", sent[0], misses(sent[1])))
	}
	c.ahead = 2 * week
	meet(t, h, class.ID, 1)
	playOut(t, h, h.Club().Desks[0], class.Pupils)
	adviser := play.NewAdviser(play.Local{Engine: &engine.Engine{Random: gametest.Seeded(1)}})
	r := must(h.Find(classroom.Query{Unreviewed: true}))[0]
	for range 2 {
		check(t, h.NoteReview(r.ID, must(adviser.Review(t.Context(), r.Record(), nil)).Moves))
	}
	report := must(h.Report(ana))
	w := report.Weeks()
	if len(w) != 3 || w[2].Missed != 3 || w[1].Totals != (classroom.Totals{}) ||
		w[0].Lost != 1 || w[0].Thrown != 1 {
		t.Errorf("the weeks are %+v", w)
	}
	if len(report.Needs()) != 1 || report.Needs()[0].ID != "dominoes" {
		t.Errorf("she needs %v", report.Needs())
	}
	if len(must(h.Find(classroom.Query{Unreviewed: true}))) > 0 {
		t.Error("the game is still to be reviewed")
	}
	c.ahead = 5 * week
	if len(must(h.Report(ana)).Needs()) > 0 {
		t.Error("old misses still count")
	}
}

func TestACorrectedGameTakesItsMistakesToTheRightRecord(t *testing.T) {
	h := openHall(t, t.TempDir())
	class := enrol(h, "Ana", "Rui", "Eva")
	meet(t, h, class.ID, 1)
	playOut(t, h, h.Club().Desks[0], class.Pupils)
	adviser := play.NewAdviser(play.Local{Engine: &engine.Engine{Random: gametest.Seeded(1)}})
	thrown := func() (counts [3]int) {
		for _, r := range must(h.Find(classroom.Query{Unreviewed: true})) {
			check(t, h.NoteReview(r.ID, must(adviser.Review(t.Context(), r.Record(), nil)).Moves))
		}
		for i, pupil := range class.Pupils {
			counts[i] = must(h.Report(pupil)).Term(classroom.Period{}).Thrown
		}
		return counts
	}
	before := thrown()
	players := [2]classroom.Who{{Pupil: class.Pupils[2].ID}, {Pupil: class.Pupils[1].ID}}
	check(t, h.Correct(classroom.CorrectRequest{ID: must(h.OnDesk(1)).ID, Facts: classroom.Facts{Players: players}}))
	if after := thrown(); before != [3]int{1, 0, 0} || after != [3]int{0, 0, 1} {
		t.Errorf("the wins thrown away were %v, and are %v", before, after)
	}
}

func TestATermCountsWhatIsInItAndWhatImproved(t *testing.T) {
	c := &clock{}
	h := openHallAt(t, t.TempDir(), c)
	class := enrol(h, "Ana")
	ana, first := class.Pupils[0], classroom.DayOf(c.now())
	meet(t, h, class.ID, 1)
	meet(t, h, class.ID, 1)
	must(h.RecordDeeds(ana.Card, "tablet", 0, misses(3)))
	c.ahead = week
	meet(t, h, class.ID, 1)
	solved := progress.Deed{Kind: progress.Solved, Game: "rastros:7", Lesson: "dominoes"}
	must(h.RecordDeeds(ana.Card, "tablet", 3, []progress.Deed{solved, solved, misses(1)[0]}))

	report := must(h.Report(ana))
	whole, gains := report.Term(classroom.Period{}), report.Gains(classroom.Period{})
	if whole.Meetings != 2 || len(gains) != 1 {
		t.Fatalf("the whole term is %+v", whole)
	}
	gain := gains[0]
	if gain.Lesson.ID != "dominoes" || gain.Half != 3 || gain.Before != 0 || gain.After != 2 {
		t.Errorf("she went from %d to %d in %d", gain.Before, gain.After, gain.Half)
	}
	early := report.Term(classroom.Period{To: first})
	if early.Meetings != 1 || early.Missed != 3 || len(report.Gains(classroom.Period{To: first})) != 0 {
		t.Errorf("its first day is %+v", early)
	}
}
