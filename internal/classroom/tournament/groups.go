package tournament

import (
	"math/rand/v2"
	"slices"
	"strings"
)

// Split draws the fewest groups of at most some size, though never a group of one from more players. The groups'
// sizes differ by one at most, and so do their shares of each school.
func Split(players []Player, size int, lot *rand.Rand) [][]Player {
	count := max(1, min((len(players)+size-1)/size, len(players)/2))
	var schools []string
	bySchool := map[string][]int{}
	for _, i := range lot.Perm(len(players)) {
		school := strings.ToLower(players[i].School)
		if bySchool[school] == nil {
			schools = append(schools, school)
		}
		bySchool[school] = append(bySchool[school], i)
	}
	// They are dealt like cards, one school after another.
	groupOf, dealt := make([]int, len(players)), 0
	for _, school := range schools {
		for _, i := range bySchool[school] {
			groupOf[i] = dealt % count
			dealt++
		}
	}
	groups := make([][]Player, count)
	for i, player := range players {
		groups[groupOf[i]] = append(groups[groupOf[i]], player)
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
