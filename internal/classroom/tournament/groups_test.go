package tournament

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"
)

func TestGroupsAreEvenInSizeAndInEachSchool(t *testing.T) {
	for seed := range uint64(300) {
		random := rand.New(rand.NewPCG(seed, 1))
		players, size := make([]Player, 2+random.IntN(80)), 2+random.IntN(14)
		for i := range players {
			players[i] = Player{Name: fmt.Sprint(i), School: fmt.Sprint("school ", random.IntN(1+i/3))}
		}
		groups := Split(players, size, random)
		shares := map[string][]int{"all": make([]int, len(groups))}
		drawn := map[string]bool{}
		for i, group := range groups {
			shares["all"][i] = len(group)
			for _, player := range group {
				if shares[player.School] == nil {
					shares[player.School] = make([]int, len(groups))
				}
				shares[player.School][i]++
				drawn[player.Name] = true
			}
		}
		sizes := shares["all"]
		if len(drawn) != len(players) || len(slices.Concat(groups...)) != len(players) ||
			slices.Min(sizes) < 2 || slices.Max(sizes) > max(size, 3) || (len(groups)-1)*size >= len(players) {
			t.Fatalf("seed %d: %d players in groups of %d gave %v", seed, len(players), size, sizes)
		}
		for school, counts := range shares {
			if slices.Max(counts)-slices.Min(counts) > 1 {
				t.Fatalf("seed %d: %s is spread as %v", seed, school, counts)
			}
		}
	}
}

func placesOf(t *Tournament) []int {
	places := make([]int, len(t.Players))
	for _, line := range t.Standings() {
		places[line.Number-1] = line.Place
	}
	return places
}

// allDrawn is a finished all-play-all in which everybody is level.
func allDrawn(players int) *Tournament {
	event := newTournament(RoundRobin, players, 0)
	for event.Pair(nil) == nil {
		decideAll(event, func() Result { return Drawn })
	}
	return event
}

func TestAPlayOffOrdersATieOnlyOnceAllInItHaveMet(t *testing.T) {
	event := allDrawn(3)
	for range 3 {
		if _, shared := event.Best(1); shared != 1 || !slices.Equal(placesOf(event), []int{1, 1, 1}) {
			t.Fatalf("too soon, the places are %v", placesOf(event))
		}
		if err := event.PlayOff(1); err != nil || !errors.Is(event.PlayOff(1), ErrNotThrough) {
			t.Fatalf("a play-off was refused, or began during another: %v", err)
		}
		table := &event.Rounds[len(event.Rounds)-1].Tables[0]
		table.Result = SecondWon // the higher number wins
		if table.Players[0] > table.Players[1] {
			table.Result = FirstWon
		}
	}
	if !slices.Equal(placesOf(event), []int{3, 2, 1}) || event.Standings()[0].Points != 1 {
		t.Errorf("the standings are %v", event.Standings())
	}
	if err := event.PlayOff(1); !errors.Is(err, ErrNoTie) {
		t.Errorf("with no tie: %v", err)
	}
	event.Players = append(event.Players, Player{})
	if err := event.Validate(); !errors.Is(err, ErrPlayedOff) {
		t.Errorf("with a latecomer: %v", err)
	}
}

func TestADrawnPlayOffIsPlayedAgainAndACorrectionStandsAboveIt(t *testing.T) {
	event := allDrawn(2)
	for _, result := range []Result{Drawn, FirstWon} {
		if err := event.PlayOff(1); err != nil {
			t.Fatal(err)
		}
		decideAll(event, func() Result { return result })
	}
	winner := event.Rounds[2].Tables[0].Players[0]
	if places := placesOf(event); places[winner-1] != 1 || places[2-winner] != 2 {
		t.Errorf("%d won, and the places are %v", winner, places)
	}
	game := &event.Rounds[0].Tables[0]
	game.Result = []Result{SecondWon, FirstWon}[slices.Index(game.Players[:], winner)]
	if places := placesOf(event); places[winner-1] != 2 {
		t.Errorf("%d lost after all, and the places are %v", winner, places)
	}
}
