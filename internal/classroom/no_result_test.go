package classroom_test

import (
	"testing"

	"tabuleiro/internal/classroom"
	"tabuleiro/internal/classroom/tournament"
	"tabuleiro/internal/games"
)

func TestAGameThatNobodyCameToEndsWithNoWinnerUntilThatIsCleared(t *testing.T) {
	h := openHall(t, t.TempDir())
	e := classroom.Event{Tournament: tournament.Tournament{System: tournament.RoundRobin}}
	e = start(h, e, must(games.Parse("velha")), classroom.Guests("Ana", "Rui"))
	id := pair(t, h, e.ID, 0, nil).Rounds[0].Tables[0].Room
	for _, step := range []struct {
		given, inRoom tournament.Result
		ended         bool
	}{
		{tournament.FirstWon, tournament.FirstWon, true}, {tournament.None, "", true}, {"", "", false},
		{tournament.None, "", true}, {tournament.SecondWon, tournament.SecondWon, true}, {"", "", false},
	} {
		check(t, h.Decide(e.ID, 1, 1, step.given))
		table := must(h.Event(e.ID)).Rounds[0].Tables[0]
		if r := must(h.Get(id)); table.Result != step.given || r.Result() != step.inRoom || r.Ended() != step.ended {
			t.Errorf("%q leaves %+v and %+v", step.given, table, r)
		}
	}
}

func TestCorrectingOnlyItsPlayersLeavesATableVoid(t *testing.T) {
	h := openHall(t, t.TempDir())
	id := must(h.CreateEvent(swiss(""), must(games.Parse("velha")), classroom.Guests("Ana", "Rui"), ""))
	room := pair(t, h, id, 1, nil).Rounds[0].Tables[0].Room
	check(t, h.Decide(id, 1, 1, tournament.None))
	facts := classroom.Facts{Players: [2]classroom.Who{{Nickname: "Eva"}, {Nickname: "Rui"}}}
	check(t, h.Correct(classroom.CorrectRequest{ID: room, Facts: facts}))
	if table := must(h.Event(id)).Rounds[0].Tables[0]; table.Result != tournament.None {
		t.Errorf("the table is %+v", table)
	}
}
