package tournament

import (
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"
	"time"

	"tabuleiro/internal/game/gametest"
)

func newTournament(system System, players, rounds int) *Tournament {
	return &Tournament{System: system, Planned: rounds, Draws: true, Players: make([]Player, players), Lot: 1}
}

func decideAll(t *Tournament, result func() Result) {
	for i := range t.Rounds[len(t.Rounds)-1].Tables {
		_, _ = t.Decide(len(t.Rounds), i+1, result())
	}
}

func byLot(random *rand.Rand) func() Result {
	return func() Result { return []Result{FirstWon, FirstWon, SecondWon, Drawn}[random.IntN(4)] }
}

// upset is what happens between rounds: somebody arrives, goes or comes back, or a result was wrong.
func upset(t *Tournament, random *rand.Rand) {
	switch random.IntN(8) {
	case 0:
		t.Players = append(t.Players, Player{})
	case 1, 2, 3:
		_ = t.SetStatus(1+random.IntN(len(t.Players)), []Status{Present, Present, Away, Left}[random.IntN(4)])
	case 4:
		_, _ = t.Decide(1+random.IntN(len(t.Rounds)+1), 1, byLot(random)())
	}
}

func TestAllPlayAllOnce(t *testing.T) {
	for seed := range gametest.Sized(100, 10_000) {
		random, players, calm := gametest.Seeded(seed), 2+seed%17, seed%2 == 0
		event := newTournament(RoundRobin, players, 0)
		for !event.AllPaired() {
			if err := event.Pair(nil); errors.Is(err, ErrNobody) {
				away := slices.IndexFunc(event.Players, func(p Player) bool { return p.Status == Away })
				event.Players[away].Status = Present
				continue
			}
			decideAll(event, byLot(random))
			if !calm && len(event.Rounds) < 8 {
				upset(event, random)
			}
		}
		for _, r := range event.records() {
			asScheduled := len(r.met) == players-1 && r.balance*r.balance <= 1 && len(event.Rounds) == (players-1)|1
			if len(r.opponents) != len(r.met) || calm && !asScheduled {
				t.Fatalf("seed %d: after %d rounds, one of %d players has %+v", seed, len(event.Rounds), players, r)
			}
		}
	}
}

// unevenness adds up the squares of the balances of those present.
func unevenness(t *Tournament, balance []int) (sum int) {
	for _, i := range t.present() {
		sum += balance[i] * balance[i]
	}
	return sum
}

func balances(t *Tournament) (all []int) {
	for _, r := range t.records() {
		all = append(all, r.balance)
	}
	return all
}

// evenest tries both sides of every game that those present have yet to play.
func evenest(t *Tournament) int {
	var games [][2]int
	for at, b := range t.present() {
		for _, a := range t.present()[:at] {
			if t.records()[a].met[b] == 0 {
				games = append(games, [2]int{a, b})
			}
		}
	}
	least, before := math.MaxInt, balances(t)
	for choice := range 1 << len(games) {
		balance := slices.Clone(before)
		for i, game := range games {
			balance[game[choice>>i&1]]++
			balance[game[1-choice>>i&1]]--
		}
		least = min(least, unevenness(t, balance))
	}
	return least
}

// playOn plays rounds for as long as one can be paired.
func playOn(t *Tournament, random *rand.Rand) {
	for t.Pair(nil) == nil {
		decideAll(t, byLot(random))
	}
}

func TestAllPlayAllHasTheEvenestSidesWithSomebodyAway(t *testing.T) {
	for seed := range gametest.Sized(60, 3000) {
		random := gametest.Seeded(seed)
		event := newTournament(RoundRobin, 4+random.IntN(4), 0)
		for range random.IntN(3) {
			_ = event.Pair(nil)
			decideAll(event, byLot(random))
		}
		away := 1 + random.IntN(len(event.Players))
		for _, status := range []Status{Away, Present} {
			_ = event.SetStatus(away, status)
			want := evenest(event)
			playOn(event, random)
			if got := unevenness(event, balances(event)); got != want {
				t.Fatalf("seed %d: the balances are %v, whose squares could add up to %d", seed, balances(event), want)
			}
		}
	}
}

func fiveForThreeRounds(t *testing.T) *Tournament {
	event := newTournament(Swiss, 5, 3)
	for _, round := range [][][2]int{{{1, 2}, {3, 4}}, {{1, 3}, {5, 2}}, {{5, 1}, {2, 4}}} {
		if err := event.Pair(round); err != nil {
			t.Fatal(err)
		}
		decideAll(event, func() Result { return FirstWon })
	}
	_, _ = event.Decide(3, 1, Drawn)
	return event
}

func TestAByeCountsAsAGameAgainstAnEqual(t *testing.T) {
	want := []Place{
		{1, 5, 2.5, 6, 5.5, 2.5, nil},
		{2, 1, 2.5, 5.5, 5.5, 2, nil},
		{3, 3, 2, 5.5, 4, 2, nil},
		{4, 2, 1, 6, 1, 2.5, nil},
		{5, 4, 1, 4, 2, 1, nil},
	}
	if got := fiveForThreeRounds(t).Standings(); !reflect.DeepEqual(got, want) {
		t.Errorf("got %v", got)
	}
}

func TestOnlyAFinishedTournamentKeepsItsPlaces(t *testing.T) {
	finished, underWay := fiveForThreeRounds(t), fiveForThreeRounds(t)
	finished.KeepPlaces()
	want := []Place{
		{1, 1, 2.5, 5.5, 5.5, 2, nil},
		{2, 5, 2.5, 3.5, 5.5, 0, nil},
		{3, 3, 2, 3.5, 4, 0, nil},
		{4, 2, 1, 6, 1, 2.5, nil},
		{5, 4, 1, 3, 2, 0, nil},
	}
	if got := finished.Standings(); !reflect.DeepEqual(got, want) {
		t.Errorf("got %v", got)
	}
	_, _ = underWay.Decide(3, 1, "")
	underWay.KeepPlaces()
	_, _ = underWay.Decide(3, 1, Drawn)
	if got := underWay.Standings(); got[0].Number != 5 {
		t.Errorf("got %v", got)
	}
}

func TestAResultCanBeNoneOrCleared(t *testing.T) {
	event := newTournament(Swiss, 2, 1)
	event.Draws = false
	_ = event.Pair(nil)
	for _, step := range []struct {
		result   Result
		err      error
		points   float64
		awaiting bool
	}{
		{FirstWon, nil, 1, false}, {"", nil, 0, true}, {Drawn, ErrResult, 0, true}, {"0", ErrResult, 0, true},
		{None, nil, 0, false},
	} {
		_, err := event.Decide(1, 1, step.result)
		points := event.Standings()[0].Points
		if !errors.Is(err, step.err) || points != step.points || event.Awaiting() != step.awaiting {
			t.Errorf("%q gives %v points: %v", step.result, points, err)
		}
	}
}

// BenchmarkPairing reports the slowest round: of 200 players, and of a group that looks as far ahead as any does.
func BenchmarkPairing(b *testing.B) {
	for _, c := range []struct {
		system          System
		players, rounds int
	}{{Swiss, 201, 9}, {RoundRobin, 201, 9}, {Swiss, 16, 15}} {
		b.Run(fmt.Sprint(c.system, "-", c.players), func(b *testing.B) {
			var slowest time.Duration
			random := gametest.Seeded(1)
			for b.Loop() {
				event := newTournament(c.system, c.players+1, c.rounds)
				_ = event.SetStatus(1, Away)
				for range c.rounds {
					began := time.Now()
					_ = event.Pair(nil)
					slowest = max(slowest, time.Since(began))
					decideAll(event, byLot(random))
				}
			}
			b.ReportMetric(slowest.Seconds(), "slowest-s")
		})
	}
}
