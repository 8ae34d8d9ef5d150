package tournament

import (
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"tabuleiro/internal/game/gametest"
)

// everyRound visits each way to seat some players, with the lower index first at each table.
func everyRound(left []int, round Round, visit func(Round)) {
	if len(left) == 0 {
		visit(round)
		return
	}
	if len(left)%2 == 1 {
		everyRound(left[1:], Round{Tables: round.Tables, Bye: left[0] + 1}, visit)
	}
	for i := 1; i < len(left); i++ {
		tables := append(slices.Clip(round.Tables), Table{Players: [2]int{left[0] + 1, left[i] + 1}})
		everyRound(slices.Concat(left[1:i], left[i+1:]), Round{Tables: tables, Bye: round.Bye}, visit)
	}
}

// pairsOf is a set of a round's pairs and its bye, among at most seven players.
func pairsOf(round Round) (set uint64) {
	for _, table := range round.Tables {
		set |= 1 << (8*min(table.Players[0], table.Players[1]) + max(table.Players[0], table.Players[1]))
	}
	return set | 1<<round.Bye&^1
}

// longestWayOn tries every sequence of some rounds, up to a most, in which no pair is used already.
func longestWayOn(rounds []Round, used uint64, most int) (longest int) {
	for i, round := range rounds {
		if longest < most && pairsOf(round)&used == 0 {
			longest = max(longest, 1+longestWayOn(rounds[i+1:], used|pairsOf(round), most-1))
		}
	}
	return longest
}

func repeatsIn(round Round, records []record) (repeats int) {
	if round.Bye != 0 {
		repeats = records[round.Bye-1].byes
	}
	for _, table := range round.Tables {
		repeats += records[table.Players[0]-1].met[table.Players[1]-1]
	}
	return repeats
}

// sideFaults says whether a table is lopsided, and what it adds to the gaps for a run of sides in a late round.
func sideFaults(before *Tournament, first, second record) []int {
	unbalanced := first.balance+1 > 2 || second.balance-1 < -2
	thirdRunning := first.run+1 > 2 || second.run-1 < -2
	isLate := before.Planned-len(before.Rounds) <= 2
	switch {
	case unbalanced, thirdRunning && !isLate:
		return []int{1, 0}
	case thirdRunning:
		return []int{0, 7}
	}
	return []int{0, 0}
}

func leastSideFaults(before *Tournament, a, b record) []int {
	return slices.MinFunc([][]int{sideFaults(before, a, b), sideFaults(before, b, a)}, slices.Compare)
}

// faults are those of one round among all, the gravest first: repeats, later rounds that must repeat, the bye's
// score, lopsided sides whoever starts, and score gaps.
func faults(before *Tournament, round Round, all []Round) []int {
	records, used := before.records(), pairsOf(round)
	for _, earlier := range before.Rounds {
		used |= pairsOf(earlier)
	}
	f := []int{repeatsIn(round, records), -longestWayOn(all, used, before.Planned-len(before.Rounds)-1), 0, 0, 0}
	if round.Bye != 0 {
		f[2] = records[round.Bye-1].score
	}
	for _, table := range round.Tables {
		a, b := records[table.Players[0]-1], records[table.Players[1]-1]
		sides := leastSideFaults(before, a, b)
		f[3] += sides[0]
		f[4] += sides[1] + (a.score-b.score)*(a.score-b.score)
	}
	return f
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

// betterRound searches all rounds of a small group for one with lesser faults.
func betterRound(before *Tournament, round Round) (better Round, found bool) {
	var all []Round
	everyRound(before.present(), Round{}, func(other Round) { all = append(all, other) })
	got := faults(before, round, all)
	for _, other := range all {
		if slices.Compare(faults(before, other, all), got) < 0 {
			return other, true
		}
	}
	return Round{}, false
}

func checkRound(t *testing.T, seed int, before *Tournament, round Round) {
	records := before.records()
	if !slices.Equal(seated(round), before.present()) || round.Forced != (repeatsIn(round, records) > 0) {
		t.Fatalf("seed %d: %+v is for %v", seed, round, before.present())
	}
	for _, table := range round.Tables {
		a, b := records[table.Players[0]-1], records[table.Players[1]-1]
		if !slices.Equal(sideFaults(before, a, b), leastSideFaults(before, a, b)) {
			t.Fatalf("seed %d: the wrong player starts at %+v", seed, table)
		}
	}
	if len(before.Players) > 7 {
		return
	}
	if better, found := betterRound(before, round); found {
		t.Fatalf("seed %d: %+v is better than %+v", seed, better, round)
	}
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
			round := event.Rounds[len(before.Rounds)]
			checkRound(t, seed, &before, round)
			if round.Forced {
				forced++
			}
			decideAll(event, byLot(random))
		}
	}
	if forced == 0 {
		t.Error("no round had to repeat a pair")
	}
}

func TestASmallGroupNeverRepeatsAPairWhileEverybodyStays(t *testing.T) {
	for seed := range gametest.Sized(1, 20) {
		for players := 2; players <= 16; players++ {
			for rounds := 1; rounds <= (players-1)|1; rounds++ {
				event := newTournament(Swiss, players, rounds)
				playOn(event, gametest.Seeded(seed))
				isForced := func(round Round) bool { return round.Forced }
				if len(event.Rounds) != rounds || slices.ContainsFunc(event.Rounds, isForced) {
					t.Fatalf("seed %d: %d players have the rounds %+v", seed, players, event.Rounds)
				}
			}
		}
	}
}

func TestTheFirstRoundIsDrawnOnce(t *testing.T) {
	event, other := newTournament(Swiss, 40, 3), newTournament(Swiss, 40, 3)
	event.Lot, other.Lot = 0, 0
	_, _ = event.Pair(nil), other.Pair(nil)
	first := event.Rounds[0]
	event.Rounds = nil
	_ = event.Pair(nil)
	if !reflect.DeepEqual(event.Rounds[0], first) || reflect.DeepEqual(other.Rounds[0], first) {
		t.Errorf("%v was drawn again as %v, and another tournament has %v", first, event.Rounds, other.Rounds)
	}
}

func TestTheLotFavoursNobody(t *testing.T) {
	const players, draws = 5, 2500
	times := map[[2]int]int{}
	for lot := range uint32(draws) {
		event := newTournament(Swiss, players, 1)
		event.Lot = 1 + lot
		_ = event.Pair(nil)
		for _, table := range event.Rounds[0].Tables {
			times[table.Players]++
		}
	}
	const pairs, expected = players * (players - 1), 2 * draws / (players * (players - 1))
	for pair, got := range times {
		if len(times) != pairs || got < expected*3/4 || got > expected*5/4 {
			t.Errorf("of %d pairs, %v was drawn %d times, and not about %d", len(times), pair, got, expected)
		}
	}
}

func TestSchoolmatesMeetInTheFirstRoundOnlyIfTheyMust(t *testing.T) {
	for seed := range gametest.Sized(200, 5000) {
		random := gametest.Seeded(seed)
		event := newTournament(Swiss, 2+random.IntN(20), 3)
		sizes, largest := map[string]int{}, 0
		for i := range event.Players {
			school := []string{"", "Vale", "Vale", "Vale", "Serra", "Rio"}[random.IntN(6)]
			event.Players[i].School = school
			if school != "" {
				sizes[school]++
				largest = max(largest, sizes[school])
			}
		}
		_ = event.Pair(nil)
		together := 0
		for _, table := range event.Rounds[0].Tables {
			a, b := event.Players[table.Players[0]-1], event.Players[table.Players[1]-1]
			if a.School != "" && a.School == b.School {
				together++
			}
		}
		if want := max(0, largest-(len(event.Players)+1)/2); together != want {
			t.Fatalf("seed %d: %d tables have schoolmates, and %d must", seed, together, want)
		}
	}
}

// fairness adds up some events.
type fairness struct{ games, gaps, players, twoFromEven, threeFromEven, threeRunning float64 }

// play adds an event of 8 to 40 players of random strengths. Between equals, the first wins three games in four.
func (f *fairness) play(random *rand.Rand, pair func(*Tournament)) {
	event := newTournament(Swiss, 8+random.IntN(33), 4+random.IntN(4))
	strengths := make([]float64, len(event.Players))
	for i := range strengths {
		strengths[i] = random.NormFloat64()
	}
	ranThrice := map[int]bool{}
	for !event.AllPaired() {
		records := event.records()
		pair(event)
		tables := event.Rounds[len(event.Rounds)-1].Tables
		for i, table := range tables {
			a, b := table.Players[0]-1, table.Players[1]-1
			f.games++
			f.gaps += math.Abs(points(records[a].score - records[b].score))
			odds := 3 * math.Exp(strengths[a]-strengths[b])
			tables[i].Result = SecondWon
			if random.Float64() < odds/(1+odds) {
				tables[i].Result = FirstWon
			}
		}
		for i, r := range event.records() {
			if r.run*r.run >= 9 {
				ranThrice[i] = true
			}
		}
	}
	f.threeRunning += float64(len(ranThrice))
	for _, r := range event.records() {
		f.players++
		if r.balance*r.balance >= 4 {
			f.twoFromEven++
		}
		if r.balance*r.balance >= 9 {
			f.threeFromEven++
		}
	}
}

func fairnessOf(events int, pair func(*Tournament)) (f fairness) {
	for seed := range events {
		f.play(gametest.Seeded(seed), pair)
	}
	return f
}

func TestSidesAreFairAndScoresClose(t *testing.T) {
	gametest.Long(t)
	f := fairnessOf(1000, func(event *Tournament) { _ = event.Pair(nil) })
	t.Logf("%.0f games: mean gap %.4f; %.1f%% end two or more from even sides, %.1f%% three; %.1f%% had three running",
		f.games, f.gaps/f.games, 100*f.twoFromEven/f.players, 100*f.threeFromEven/f.players,
		100*f.threeRunning/f.players)
	const peersGap = 0.1233 // bbpPairings, in the same events
	if f.threeRunning/f.players >= 0.01 || f.gaps/f.games > peersGap {
		t.Error("sides are too uneven, or scores too far apart")
	}
}
