package classroom_test

import (
	"testing"
	"time"

	"tabuleiro/internal/classroom"
	"tabuleiro/internal/game"
)

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func join(t *testing.T, h *classroom.Hall, id string, v classroom.Visitor) (token string) {
	t.Helper()
	token, _, err := h.Join(id, v)
	check(t, err)
	return token
}

// finish has Inês beat Rui, who resigns.
func finish(t *testing.T, h *classroom.Hall) (id, loser string) {
	t.Helper()
	id, winner := create(t, h)
	loser = join(t, h, id, classroom.Visitor{Nickname: "Rui"})
	must(h.Play(id, winner, "b2", 0))
	must(h.Resign(id, loser))
	return id, loser
}

// result is what the teacher's results say of a game.
type result struct {
	names   [2]string
	outcome game.Outcome
	date    time.Time
}

func resultOf(r classroom.Room) result {
	return result{[2]string{r.Seats[0].Nickname, r.Seats[1].Nickname}, r.Outcome(), r.Updated}
}

func TestAFinishedGameKeepsItsPlayersResultAndDate(t *testing.T) {
	h := openHall(t, t.TempDir())
	id, _ := finish(t, h)
	want := resultOf(must(h.Get(id)))
	unchanged := func(step string) {
		t.Helper()
		if got := resultOf(must(h.Get(id))); got != want {
			t.Fatalf("after %s, %v became %v", step, want, got)
		}
	}
	check(t, h.FreeAll())
	unchanged("freeing the seats")
	token := join(t, h, id, classroom.Visitor{Player: game.First, Nickname: "Zé"})
	unchanged("joining with a name")
	join(t, h, id, classroom.Visitor{})
	unchanged("joining with no name")
	must(h.Rematch(id, token))
	unchanged("a rematch")
	check(t, h.RemoveNickname(id, game.Second))
	want.names[1] = ""
	unchanged("removing a name")
}

func TestOnlyPlayChangesTheDateOfAGameUnderWay(t *testing.T) {
	h := openHall(t, t.TempDir())
	id, token := create(t, h)
	date := must(h.Play(id, token, "b2", 0)).Updated
	check(t, h.FreeAll())
	token = join(t, h, id, classroom.Visitor{Player: game.Second, Nickname: "Rui"})
	if got := must(h.Get(id)).Updated; !got.Equal(date) {
		t.Errorf("%v became %v", date, got)
	}
	before := time.Now()
	if got := must(h.Play(id, token, "a1", 1)).Updated; got.Before(before) {
		t.Errorf("a move at %v left the date at %v", before, got)
	}
}

func TestARematchNamesWhoeverHoldsTheSeatEvenAfterARestart(t *testing.T) {
	for name, c := range map[string]struct {
		visitor classroom.Visitor
		unname  bool
		want    string
	}{
		"a newcomer":                    {classroom.Visitor{Player: game.First, Nickname: "Zé"}, false, "Zé"},
		"a newcomer with no name":       {classroom.Visitor{}, false, ""},
		"the player, on another device": {classroom.Visitor{Player: game.First}, false, "Inês"},
		"the player, unnamed":           {classroom.Visitor{Player: game.First}, true, ""},
		"a newcomer after one unnamed":  {classroom.Visitor{Nickname: "Zé"}, true, "Zé"},
	} {
		folder := t.TempDir()
		h := openHall(t, folder)
		id, loser := finish(t, h)
		check(t, h.Free(id, game.First))
		token := join(t, h, id, c.visitor)
		if c.unname {
			check(t, h.RemoveNickname(id, game.First))
		}
		check(t, h.Close())
		h = openHall(t, folder)
		next := must(h.Get(must(h.Rematch(id, loser)).Rematch))
		if got := resultOf(next).names; got != [2]string{"Rui", c.want} || must(next.SeatOf(token)) != game.Second {
			t.Errorf("%s: the rematch is between %q", name, got)
		}
	}
}
