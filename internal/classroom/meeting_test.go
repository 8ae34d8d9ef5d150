package classroom_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"tabuleiro/internal/classroom"
	"tabuleiro/internal/game"
	"tabuleiro/internal/game/gametest"
)

func TestADesksCodeAlwaysOpensWhatIsOnIt(t *testing.T) {
	folder := t.TempDir()
	h := openHall(t, folder)
	desk, seen := h.Club().Desks[0], map[string]bool{}
	if _, err := h.Get(desk); !errors.Is(err, classroom.ErrEmptyDesk) {
		t.Errorf("before any meeting: %v", err)
	}
	fresh := func(step string) string {
		t.Helper()
		r, err := h.Get(strings.ToLower(desk))
		if err != nil || seen[r.ID] || r.Table != 1 || !r.Unplayed() {
			t.Fatalf("after %s, the desk has %+v: %v", step, r, err)
		}
		seen[r.ID] = true
		return r.ID
	}
	meet(t, h, "", 2)
	first, token := fresh("the start"), join(t, h, desk, classroom.Visitor{})
	must(h.Resign(first, token))
	must(h.Rematch(first, token))
	check(t, h.Remove(fresh("a rematch")))
	second := fresh("removing the rematch")
	if next := must(h.Get(must(h.Rematch(first, token)).Rematch)); next.Table != 0 {
		t.Error("a late rematch took the table back")
	}
	check(t, h.Remove(first))
	must(h.Play(second, join(t, h, desk, classroom.Visitor{}), "b2", 0))
	check(t, h.Clear(second))
	third := fresh("clearing")
	must(h.Play(third, join(t, h, desk, classroom.Visitor{}), "a1", 0))

	check(t, h.Close())
	h = openHallAt(t, folder, &clock{week})
	meet(t, h, "", 1)
	check(t, h.Tidy())
	fresh("a week")
	if _, err := h.Get(h.Club().Desks[1]); !errors.Is(err, classroom.ErrEmptyDesk) {
		t.Errorf("last week's second table: %v", err)
	}
	if len(must(h.Get(second)).Moves) != 1 || len(must(h.Get(third)).Moves) != 1 {
		t.Error("an unfinished game was lost")
	}
}

func TestARudeNicknameLeavesEveryGame(t *testing.T) {
	h := openHall(t, t.TempDir())
	earlier, loser := finish(t, h)
	rematch := must(h.Rematch(earlier, loser)).Rematch
	meet(t, h, "", 0)
	id, _ := create(t, h)
	check(t, h.RemoveNickname(id, game.First))
	if text := fmt.Sprint(all(h)); strings.Contains(text, "Inês") || must(h.Get(rematch)).Seats[0].Nickname != "Rui" {
		t.Error(text)
	}
}

func TestANicknameIsCountedAsPeopleCount(t *testing.T) {
	h, family := openHall(t, t.TempDir()), "👨\u200d👩\u200d👧"
	for count, fits := range map[int]bool{classroom.LongestNickname: true, classroom.LongestNickname + 1: false} {
		_, _, err := h.Create(gametest.Game(t, "velha"), classroom.Visitor{Nickname: strings.Repeat(family, count)})
		if (err == nil) != fits {
			t.Errorf("%d emoji: %v", count, err)
		}
	}
}
