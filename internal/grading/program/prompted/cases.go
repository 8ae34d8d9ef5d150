package prompted

import (
	"cmp"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"sync"

	"tabuleiro/internal/base/fault"
	"tabuleiro/internal/base/lists"
	"tabuleiro/internal/game"
	"tabuleiro/internal/game/record"
)

// This file draws the cases from a game's rules. They are the same on every run.

// cases are the games that a program is tried on.
type cases struct {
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
	// way tells a step along a row from one along a column.
	way string
	// distance is least for the nearest and earliest try.
	distance int
}

const shortGame, longestGame = 5, 24

// drawn keeps what has been drawn, since a whole class is tried on the same cases.
var drawn sync.Map

func drawOnce[T any](key string, draw func() T) T {
	once, _ := drawn.LoadOrStore(key, sync.OnceValue(draw))
	return once.(func() T)()
}

// casesOf finds the cases in random games.
func casesOf(g game.Game) cases {
	return drawOnce(g.Name(), func() cases {
		const gamesWithAttempts = 100
		start := record.New(g.Start())
		played := randomGames(start, 4000)
		c := cases{long: start}
		for _, r := range played {
			length := min(r.Len()-1, longestGame)
			if length > c.long.Len() {
				c.long = r.Prefix(length)
			}
		}
		c.finished = leastOfEach(played, kindOfEnding, record.Record.Len)
		c.illegal = attemptsIn(played[:min(len(played), gamesWithAttempts)])
		return c
	})
}

// endingsFrom has a way to go on from a game for each rule that can end it, and each winner.
func endingsFrom(r record.Record) []record.Record {
	return drawOnce(fmt.Sprint(r.Game().Name(), r.Moves()), func() []record.Record {
		return leastOfEach(randomGames(r, 1000), ruleAndWinner, record.Record.Len)
	})
}

// randomGames plays on from a game to its end about so many times, or fewer on a large board.
func randomGames(from record.Record, most int) []record.Record {
	const least, effort = 20, 500_000
	choices := len(from.Game().Start().Moves())
	random := rand.New(rand.NewPCG(1, 0))
	played := make([]record.Record, least+min(most, 1+effort/(choices*choices)))
	for i := range played {
		r := from
		for !r.Position().Outcome().Over {
			moves := r.Position().Moves()
			r, _ = r.Play(moves[random.IntN(len(moves))])
		}
		played[i] = r
	}
	return played
}

// leastOfEach has the first of the least items of each kind, in the order of the kinds.
func leastOfEach[T any](items []T, kindOf func(T) string, size func(T) int) []T {
	least := map[string]T{}
	for _, item := range items {
		kind := kindOf(item)
		if known, found := least[kind]; !found || size(item) < size(known) {
			least[kind] = item
		}
	}
	return lists.Map(slices.Sorted(maps.Keys(least)), func(kind string) T { return least[kind] })
}

// short returns so many moves of the long game, or as many as leave one more.
func (c cases) short(moves int) record.Record { return c.long.Prefix(min(moves, c.long.Len()-1)) }

func ruleAndWinner(r record.Record) string {
	return fmt.Sprint(r.Position().Ending()[0].ID, r.Position().Outcome().Winner)
}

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
	across := cmp.Compare(second.Column, first.Column)
	down := cmp.Compare(second.Row, first.Row)
	return fmt.Sprint(kind, across*across, across*down)
}

// attemptsIn has the nearest and earliest try of each cause of refusal, in each way.
func attemptsIn(played []record.Record) []attempt {
	var all []attempt
	for _, r := range played {
		for ply := 2; ply < min(r.Len()-1, longestGame); ply++ {
			all = append(all, attemptsAfter(r.Prefix(ply), r.Moves()[ply])...)
		}
	}
	kindOf := func(a attempt) string { return string(fault.Store(a.why).Code) + a.way }
	return leastOfEach(all, kindOf, func(a attempt) int { return a.distance })
}

// attemptsAfter tries nonsense, the last moves again, and the cells one and two steps on from the last.
func attemptsAfter(before record.Record, legal game.Move) (refused []attempt) {
	moves := before.Moves()
	try := func(word game.Move, way string, steps int) {
		_, why := before.Position().Play(word)
		isRepeated := steps > 0 && slices.Contains(moves, word)
		if why != nil && !isRepeated {
			refused = append(refused, attempt{before, word, legal, why, way, steps*longestGame + len(moves)})
		}
	}
	try("zz", "", 0)
	for _, earlier := range moves[max(len(moves)-3, 0):] {
		try(earlier, "", 0)
	}
	last, isCell := game.ParseCell(moves[len(moves)-1])
	if !isCell {
		last, isCell = game.ParseCell(moves[len(moves)-2])
	}
	for steps := 1; steps <= 2 && isCell; steps++ {
		try(game.Cell{Column: last.Column + steps, Row: last.Row}.Move(), "row", steps)
		try(game.Cell{Column: last.Column, Row: last.Row + steps}.Move(), "column", steps)
	}
	return refused
}
