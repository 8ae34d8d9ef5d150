package tournament

import (
	"errors"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"tabuleiro/internal/game/gametest"
)

func newTournament(system System, players, rounds int) *Tournament {
	return &Tournament{System: system, Planned: rounds, Draws: true, Players: make([]Player, players)}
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

// faults are those of a round, the gravest first: repeats, the bye's height, lopsided sides, score gaps and
// uneven sides.
func faults(before *Tournament, records []record, round Round) []int {
	f := make([]int, 5)
	if round.Bye != 0 {
		f[0] = records[round.Bye-1].byes
		f[1] = -slices.IndexFunc(before.Standings(), func(s Standing) bool { return s.Number == round.Bye })
	}
	for _, table := range round.Tables {
		a, b := records[table.Players[0]-1], records[table.Players[1]-1]
		f[0] += a.met[table.Players[1]-1]
		if a.balance+1 > 2 || b.balance-1 < -2 {
			f[2]++
		}
		f[3] += (a.score - b.score) * (a.score - b.score)
		f[4] += (a.balance+1)*(a.balance+1) + (b.balance-1)*(b.balance-1)
	}
	return f
}

func everyRound(left []int, round Round, visit func(Round)) {
	if len(left) == 0 {
		visit(round)
		return
	}
	if len(left)%2 == 1 {
		everyRound(left[1:], Round{Tables: round.Tables, Bye: left[0] + 1}, visit)
	}
	for i := 1; i < len(left); i++ {
		for _, players := range [][2]int{{left[0] + 1, left[i] + 1}, {left[i] + 1, left[0] + 1}} {
			tables := append(slices.Clip(round.Tables), Table{Players: players})
			everyRound(slices.Concat(left[1:i], left[i+1:]), Round{Tables: tables, Bye: round.Bye}, visit)
		}
	}
}

func seated(round Round) (indexes []int) {
	for _, table := range round.Tables {
		indexes = append(indexes, table.Players[0]-1, table.Players[1]-1)
	}
	if round.Bye != 0 {
		indexes = append(indexes, round.Bye-1)
	}
	return slices.Sorted(slices.Values(indexes))
}

func TestNoSwissPairingIsBetter(t *testing.T) {
	forced := 0
	for seed := range gametest.Sized(150, 20_000) {
		random := gametest.Seeded(seed)
		event := newTournament(Swiss, 2+random.IntN([]int{6, 30}[seed%2]), 1+random.IntN(7))
		for ; !event.AllPaired() && len(event.present()) > 1; upset(event, random) {
			before := *event
			if err := event.Pair(nil); err != nil {
				t.Fatal(seed, err)
			}
			round, records := event.Rounds[len(before.Rounds)], before.records()
			got := faults(&before, records, round)
			if !slices.Equal(seated(round), event.present()) || round.Forced != (got[0] > 0) {
				t.Fatalf("seed %d: %+v is for %v", seed, round, event.present())
			} else if round.Forced {
				forced++
			}
			if len(event.present()) <= 7 {
				everyRound(event.present(), Round{}, func(other Round) {
					if slices.Compare(faults(&before, records, other), got) < 0 {
						t.Fatalf("seed %d: %+v is better than %+v", seed, other, round)
					}
				})
			}
			decideAll(event, byLot(random))
		}
	}
	if forced == 0 {
		t.Error("no round had to repeat a pair")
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

func TestTieBreaks(t *testing.T) {
	event := newTournament(Swiss, 5, 3)
	for _, round := range [][][2]int{{{1, 2}, {3, 4}}, {{1, 3}, {5, 2}}, {{5, 1}, {2, 4}}} {
		if err := event.Pair(round); err != nil {
			t.Fatal(err)
		}
		decideAll(event, func() Result { return FirstWon })
	}
	_, _ = event.Decide(3, 1, Drawn)
	want := []Standing{
		{1, 1, 2.5, 5.5, 5.5, 2},
		{2, 5, 2.5, 3.5, 5.5, 0},
		{3, 3, 2, 3.5, 4, 0},
		{4, 2, 1, 6, 1, 2.5},
		{5, 4, 1, 3, 2, 0},
	}
	if got := event.Standings(); !slices.Equal(got, want) {
		t.Errorf("got %v", got)
	}
}

// BenchmarkPairing reports the slowest of nine rounds of 200 players.
func BenchmarkPairing(b *testing.B) {
	for _, system := range []System{Swiss, RoundRobin} {
		b.Run(string(system), func(b *testing.B) {
			var slowest time.Duration
			for b.Loop() {
				event := newTournament(system, 201, 9)
				for round := range 9 {
					began := time.Now()
					_ = event.Pair(nil)
					slowest = max(slowest, time.Since(began))
					decideAll(event, byLot(gametest.Seeded(round)))
				}
			}
			b.ReportMetric(slowest.Seconds(), "slowest-s")
		})
	}
}
