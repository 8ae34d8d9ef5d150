package tournament

import (
	"cmp"
	"math/rand/v2"
	"slices"

	"tabuleiro/internal/base/fault"
	"tabuleiro/internal/classroom/tournament/matching"
)

// This file settles a shared place by games. Those who share it all play each other, and are then ordered by those
// games alone. Any who are still level can play again.

// Causes that concern a play-off.
const (
	ErrNoTie      fault.Code = "tournament.no_tie"
	ErrPlayedOff  fault.Code = "tournament.played_off"
	ErrNotThrough fault.Code = "tournament.not_through"
)

// tie is the players who share a place, which may be just one, with the games of the play-off that they are in.
type tie struct {
	lines []Place
	games []Table
}

func (t tie) has(player int) bool {
	return slices.ContainsFunc(t.lines, func(line Place) bool { return line.Number == player })
}

func (t tie) haveMet(a, b int) bool {
	return slices.ContainsFunc(t.games, func(game Table) bool { return game.Has(a) && game.Has(b) })
}

func (t tie) isPlayedOut() bool { return len(t.games) == len(t.lines)*(len(t.lines)-1)/2 }

// byGames orders the players by their play-off.
func (t tie) byGames() []tie {
	scores := map[int]int{}
	for _, game := range t.games {
		for side, player := range game.Players {
			scores[player] += halfPoints[game.Result][side]
		}
	}
	for i := range t.lines {
		line := &t.lines[i]
		line.PlayOffs = append(line.PlayOffs, points(scores[line.Number]))
	}
	return rank(t.lines, func(a, b Place) int { return cmp.Compare(scores[b.Number], scores[a.Number]) })
}

// rank sorts some lines, and puts those that are level together.
func rank(lines []Place, compare func(a, b Place) int) (ties []tie) {
	slices.SortStableFunc(lines, compare)
	for i, line := range lines {
		if i == 0 || compare(lines[i-1], line) != 0 {
			ties = append(ties, tie{})
		}
		last := &ties[len(ties)-1]
		last.lines = append(last.lines, line)
	}
	return ties
}

// settle applies the play-offs. One between players whom a correction has since parted counts for nothing.
func (t *Tournament) settle(ties []tie) []tie {
	for _, round := range t.Rounds[t.Regular():] {
		for _, game := range round.Tables {
			a, b := game.Players[0], game.Players[1]
			at := slices.IndexFunc(ties, func(level tie) bool { return level.has(a) && level.has(b) })
			if game.Result == "" || at < 0 || ties[at].haveMet(a, b) {
				continue
			}
			ties[at].games = append(ties[at].games, game)
			if ties[at].isPlayedOut() {
				ties = slices.Replace(ties, at, at+1, ties[at].byGames()...)
			}
		}
	}
	return ties
}

// Regular counts the rounds before any play-off.
func (t *Tournament) Regular() int {
	if at := slices.IndexFunc(t.Rounds, func(r Round) bool { return r.PlayOff }); at >= 0 {
		return at
	}
	return len(t.Rounds)
}

// PlayOff adds a round among the players who share a place in a finished tournament, and have yet to meet for it.
// Who starts is drawn by lot.
func (t *Tournament) PlayOff(place int) error {
	if !t.Finished() {
		return ErrNotThrough
	}
	ties := t.ties()
	at := slices.IndexFunc(ties, func(level tie) bool { return level.lines[0].Place == place })
	if at < 0 || len(ties[at].lines) == 1 {
		return ErrNoTie
	}
	level, round := ties[at], Round{PlayOff: true}
	mates := matching.Heaviest(len(level.lines), func(a, b int) int64 {
		if level.haveMet(level.lines[a].Number, level.lines[b].Number) {
			return 0
		}
		return 1
	})
	for a, b := range mates {
		if a > b {
			continue
		}
		pair := [2]int{level.lines[a].Number, level.lines[b].Number}
		first := rand.IntN(2)
		round.Tables = append(round.Tables, Table{Players: [2]int{pair[first], pair[1-first]}})
	}
	t.Rounds = append(t.Rounds, round)
	return nil
}
