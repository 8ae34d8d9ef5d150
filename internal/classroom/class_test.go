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
	id := must(h.SaveClass("", "", "5.º A", newcomers(names...)))
	return *must(h.Club().Class(id))
}

func TestAPupilIsFoundByName(t *testing.T) {
	class := enrol(openHall(t, t.TempDir()), "João", "Íris Lima", "João")
	if class.Named("iris").ID != class.Pupils[1].ID || class.Named("João").ID != "" || class.Named("").ID != "" {
		t.Error("a name was matched wrongly")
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
	e := must(h.CreateEvent(swiss(class.ID), gametest.Game(t, "velha"), []string{"Anastácia", "Rogério"}, ""))
	room := must(h.Pair(e.ID, 1, nil)).Rounds[0].Tables[0].Room
	playOut(t, h, room, class.Pupils)
	must(h.RecordDeeds(class.Pupils[0].Card, "tablet", 0, misses(1)))
	stored := func(text string) bool {
		return slices.ContainsFunc(must(filepath.Glob(filepath.Join(folder, "rooms.db*"))), func(path string) bool {
			return !strings.HasSuffix(path, "-shm") && bytes.Contains(must(os.ReadFile(path)), []byte(text))
		})
	}
	check(t, h.ErasePupil(class.Pupils[0].ID))
	if stored("Anastácia") || stored(class.Pupils[0].Card) {
		t.Error("erasing a pupil took too little")
	}
	if !stored("Rogério") || len(must(h.Report(class.Pupils[1].ID)).Games) != 1 {
		t.Error("erasing a pupil took too much")
	}
	check(t, h.EraseClass(class.ID))
	if stored("Rogério") || len(all(h)) > 0 || len(must(h.Events())) > 0 {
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
	report := must(h.Report(ana.ID))
	w := report.Weeks
	if len(w) != 3 || w[0].Work[classroom.Missed] != 3 || len(w[1].Work) != 0 ||
		w[2].Lost != 1 || w[2].Work[classroom.Threw] != 1 {
		t.Errorf("the weeks are %+v", w)
	}
	if len(report.Needs) != 1 || report.Needs[0].ID != "dominoes" {
		t.Errorf("she needs %v", report.Needs)
	}
	if len(must(h.Find(classroom.Query{Unreviewed: true}))) > 0 {
		t.Error("the game is still to be reviewed")
	}
	c.ahead = 5 * week
	if len(must(h.Report(ana.ID)).Needs) > 0 {
		t.Error("old misses still count")
	}
}
