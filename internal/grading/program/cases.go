package program

import (
	"cmp"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"

	"tabuleiro/internal/base/fault"
	"tabuleiro/internal/game"
	"tabuleiro/internal/game/record"
)

// This file draws the cases from a game's rules. They are the same on every run.

// Cases are the games that a program is tried on.
type Cases struct {
	game game.Game
	// long is a game that is not over. The short cases are its first moves.
	long     record.Record
	illegal  []attempt
	finished []record.Record
}

// attempt is a word that may not be played after some moves, and a move that may.
type attempt struct {
	before      record.Record
	word, legal game.Move
	why         error
}

const shortGame, longestGame = 5, 24

// CasesOf finds them in random games.
func CasesOf(g game.Game) Cases {
	c := Cases{game: g, long: record.New(g.Start())}
	endings, random := map[string]record.Record{}, rand.New(rand.NewPCG(1, 0))
	var samples []record.Record
	for i := range min(4000, 1+500_000/(len(g.Start().Moves())*len(g.Start().Moves()))) + 20 {
		r := record.New(g.Start())
		for moves := r.Position().Moves(); len(moves) > 0; moves = r.Position().Moves() {
			r, _ = r.Play(moves[random.IntN(len(moves))])
		}
		if known, found := endings[kindOfEnding(r)]; !found || r.Len() < known.Len() {
			endings[kindOfEnding(r)] = r
		}
		if length := min(r.Len()-1, longestGame); length > c.long.Len() {
			c.long = r.Prefix(length)
		}
		if i < 100 {
			samples = append(samples, r)
		}
	}
	for _, kind := range slices.Sorted(maps.Keys(endings)) {
		c.finished = append(c.finished, endings[kind])
	}
	c.illegal = attemptsIn(samples)
	return c
}

// short returns so many moves of the long game, or as many as leave one more.
func (c Cases) short(moves int) record.Record { return c.long.Prefix(min(moves, c.long.Len()-1)) }

func sign(n int) int { return cmp.Compare(n, 0) }

// kindOfEnding tells apart the rule that ended a game, its winner, and who moved last. It also has the
// direction of a winning line, or whether a lone cell is at an edge.
func kindOfEnding(r record.Record) string {
	end := r.Position()
	kind := fmt.Sprint(end.Ending()[0].ID, end.Outcome().Winner, r.At(r.Len()-1).Turn())
	cells := end.WinningCells()
	if len(cells) == 0 {
		return kind
	}
	first, _ := game.ParseCell(cells[0])
	if len(cells) == 1 {
		last := len(end.Diagram()) - 1
		return fmt.Sprint(kind, first.Row%last == 0 || first.Column%last == 0)
	}
	second, _ := game.ParseCell(cells[1])
	across, down := sign(second.Column-first.Column), sign(second.Row-first.Row)
	return fmt.Sprint(kind, across*across, across*down)
}

// attemptsIn has the earliest try of each cause of refusal. One that depends on where a cell lies
// gets a try along the row and one along the column.
func attemptsIn(samples []record.Record) (attempts []attempt) {
	found, closest := map[string]attempt{}, map[string]int{}
	for _, r := range samples {
		for ply := 2; ply < min(r.Len()-1, longestGame); ply++ {
			moves := r.Moves()[:ply]
			try := func(word game.Move, way string, steps int) {
				if _, why := r.At(ply).Play(word); why != nil {
					kind, distance := string(fault.Store(why).Code)+way, steps*longestGame+ply
					if best, known := closest[kind]; !known || distance < best {
						found[kind], closest[kind] = attempt{r.Prefix(ply), word, r.Moves()[ply], why}, distance
					}
				}
			}
			try("zz", "", 0)
			for _, earlier := range moves[max(ply-3, 0):] {
				try(earlier, "", 0)
			}
			last, isCell := game.ParseCell(moves[ply-1])
			if !isCell {
				last, isCell = game.ParseCell(moves[ply-2])
			}
			for steps := 1; steps <= 2 && isCell; steps++ {
				for way, cell := range map[string]game.Cell{"row": {Column: last.Column + steps, Row: last.Row}, "column": {Column: last.Column, Row: last.Row + steps}} {
					if !slices.Contains(moves, cell.Move()) {
						try(cell.Move(), way, steps)
					}
				}
			}
		}
	}
	for _, kind := range slices.Sorted(maps.Keys(found)) {
		attempts = append(attempts, found[kind])
	}
	return attempts
}
