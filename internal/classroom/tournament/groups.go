package tournament

import (
	"math/rand/v2"
	"slices"
	"strings"

	"tabuleiro/internal/base/lists"
)

// Split draws the fewest groups of at most some size, though never a group of one from more players. The groups'
// sizes differ by one at most, and so do their shares of each school.
func Split(players []Player, size int, lot *rand.Rand) [][]Player {
	count := max(1, min((len(players)+size-1)/size, len(players)/2))
	// They are dealt like cards, one school after another, in the order in which the lot first draws each.
	deck, turns := lot.Perm(len(players)), map[string]int{}
	schools := lists.Map(players, func(p Player) string { return strings.ToLower(p.School) })
	for turn, i := range slices.Backward(deck) {
		turns[schools[i]] = turn
	}
	slices.SortStableFunc(deck, func(a, b int) int { return turns[schools[a]] - turns[schools[b]] })
	groups := make([][]Player, count)
	for i, player := range players {
		group := slices.Index(deck, i) % count
		groups[group] = append(groups[group], player)
	}
	return groups
}

// FitRounds plans no more Swiss rounds than it takes for everybody to meet.
func (t *Tournament) FitRounds() { t.Planned = min(t.Planned, (len(t.Players)-1)|1) }

// Best returns so many players from the top, without those who have left. If the last of them shares a place with
// the next, it returns that place instead.
func (t *Tournament) Best(count int) (best []Player, sharedPlace int) {
	lines := slices.DeleteFunc(t.Standings(), func(s Place) bool { return t.Players[s.Number-1].Status == Left })
	if count < len(lines) && lines[count-1].Place == lines[count].Place {
		return nil, lines[count].Place
	}
	for _, line := range lines[:min(count, len(lines))] {
		player := t.Players[line.Number-1]
		player.Status = Present
		best = append(best, player)
	}
	return best, 0
}
