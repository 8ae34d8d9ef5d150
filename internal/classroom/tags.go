package classroom

import (
	"strconv"

	"tabuleiro/internal/classroom/roster"
	"tabuleiro/internal/classroom/tournament"
)

// This file tells apart the players who have one name. Tags are given before a list is split, so they hold for a
// whole day.

// tagNamesakes tags whoever shares a name, and has no tag yet.
func (e *Event) tagNamesakes() {
	byName := map[string][]*tournament.Player{}
	for i, player := range e.Players {
		if name := roster.Fold(player.Name); name != "" {
			byName[name] = append(byName[name], &e.Players[i])
		}
	}
	for _, namesakes := range byName {
		if len(namesakes) > 1 {
			tagEach(namesakes)
		}
	}
}

// tagEach gives each their school, if no other has it. The rest are numbered as in a class, where the first has no
// number.
func tagEach(namesakes []*tournament.Player) {
	schools, used := map[string]int{}, map[string]bool{}
	for _, player := range namesakes {
		schools[roster.Fold(player.School)]++
		used[player.Tag] = player.Tag != ""
	}
	for _, player := range namesakes {
		if player.Tag != "" {
			continue
		}
		if schools[roster.Fold(player.School)] == 1 {
			player.Tag = player.School
		}
		for number := 2; used[player.Tag]; number++ {
			player.Tag = strconv.Itoa(number)
		}
		used[player.Tag] = true
	}
}

// PlayersOf names a room's two players, with their tags if a tournament has paired two of one name.
func (h *Hall) PlayersOf(r Room) []string {
	names := []string{r.Seats[0].Nickname, r.Seats[1].Nickname}
	if r.Tournament == "" || !alike(names[0], names[1]) {
		return names
	}
	for side, player := range h.playersIn(r) {
		if player.Name == names[side] {
			names[side] = player.Label()
		}
	}
	return names
}
