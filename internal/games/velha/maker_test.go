package velha_test

import (
	"math/bits"
	"math/rand/v2"
	"slices"
	"testing"

	"tabuleiro/internal/game"
	"tabuleiro/internal/game/gametest"
	"tabuleiro/internal/games/velha"
	"tabuleiro/internal/solver"
)

// shuffled returns a board's cells in a random order, in two lists. Those of the first, Maker's,
// are up to a third of them, and leave two or more on every line.
func shuffled(g *velha.Game, random *rand.Rand) (maker, rest []int) {
	columns, rows, length := g.Size()
	cells, taken := random.Perm(columns*rows), map[int]bool{}
	wanted := random.IntN(len(cells)/3 + 1)
	for _, cell := range cells {
		taken[cell] = len(maker) < wanted
		for _, line := range velha.Lines(g) {
			taken[cell] = taken[cell] && count(line, func(on int) bool { return taken[on] }) <= length-2
		}
		if taken[cell] {
			maker = append(maker, cell)
		} else {
			rest = append(rest, cell)
		}
	}
	return maker, rest
}

func count(cells []int, test func(int) bool) (count int) {
	for _, cell := range cells {
		if test(cell) {
			count++
		}
	}
	return count
}

func bitsOf(cells []int) (set uint64) {
	for _, cell := range cells {
		set |= 1 << cell
	}
	return set
}

// plainMaker is minimax for the Maker-Breaker game, with none of the prover's rules.
type plainMaker struct {
	lines []uint64
	known map[[2]uint64]bool
}

func newPlainMaker(g *velha.Game) plainMaker {
	m := plainMaker{known: map[[2]uint64]bool{}}
	for _, line := range velha.Lines(g) {
		m.lines = append(m.lines, bitsOf(line))
	}
	return m
}

// open returns the cells of the lines that Breaker has not entered, and whether Maker has filled one.
func (m plainMaker) open(maker, breaker uint64) (cells uint64, filled bool) {
	for _, line := range m.lines {
		if line&breaker == 0 {
			cells, filled = cells|line, filled || line&^maker == 0
		}
	}
	return cells, filled
}

// wins reports whether Maker, to move, wins.
func (m plainMaker) wins(maker, breaker uint64) bool {
	cells, _ := m.open(maker, breaker)
	key := [2]uint64{cells, cells & maker}
	won, known := m.known[key]
	if known {
		return won
	}
	for moves := cells &^ maker; moves != 0 && !won; moves &= moves - 1 {
		next := maker | moves&-moves
		_, filled := m.open(next, breaker)
		won = true
		for blocks := cells &^ next; blocks != 0 && won && !filled; blocks &= blocks - 1 {
			won = m.wins(next, breaker|blocks&-blocks)
		}
	}
	m.known[key] = won
	return won
}

// A wrong rule shows where Maker only just wins. So Breaker is given marks one by one, and minimax
// checks the first position that it is said to hold, and the one before.
func TestBreakerHoldsOnlyWhereMinimaxDoes(t *testing.T) {
	var holds, wins, givenUp int
	for g := range boards(t, 8, 3, 6) {
		if len(velha.Lines(g)) > 128 {
			continue
		}
		blocking, err := solver.New(velha.Blocking(g), solver.Options{})
		if err != nil {
			t.Fatal(err)
		}
		defer blocking.Close()
		random := gametest.Seeded(1)
		for range gametest.Sized(15, 250) {
			maker, rest := shuffled(g, random)
			plain, blocks := newPlainMaker(g), 0
			affordable := func(blocks int) bool {
				cells, _ := plain.open(bitsOf(maker), bitsOf(rest[:blocks]))
				return bits.OnesCount64(cells&^bitsOf(maker)) <= gametest.Sized(12, 13)
			}
			for !affordable(blocks) {
				blocks++
			}
			for held := false; !held; blocks++ {
				p := velha.Marked(g, maker, rest[:blocks])
				held = blocking.AtLeast(t.Context(), p, game.First, game.Win) == solver.No
				switch won := plain.wins(bitsOf(maker), bitsOf(rest[:blocks])); {
				case held && won:
					t.Fatalf("%s %v: Breaker is said to hold", g.Name(), p.Diagram())
				case held:
					holds++
				case won:
					wins++
				default:
					givenUp++
				}
			}
		}
	}
	t.Log(holds, wins, givenUp)
	if wins < holds/4 || givenUp > holds/100 {
		t.Errorf("%d holds, %d wins, and %d holds given up", holds, wins, givenUp)
	}
}

// A pairing can be checked by the rules alone, so this reaches boards that minimax cannot.
func TestPairingsBlockEveryLine(t *testing.T) {
	checked := 0
	for g := range boards(t, gametest.Sized(7, 12), 3, 7) {
		random := gametest.Seeded(1)
		for range gametest.Sized(2, 6) {
			maker, rest := shuffled(g, random)
			for blocks := range len(rest) {
				claims := velha.Claims(velha.Marked(g, maker, rest[:blocks]))
				for _, claim := range claims {
					breaker := slices.Concat(rest[:blocks], claim.Block)
					if !isPairing(g, claim.Pairs, slices.Concat(maker, claim.Move), breaker) {
						t.Fatalf("%s, Maker on %v and Breaker on %v: %+v", g.Name(), maker, rest[:blocks], claim)
					}
				}
				checked += len(claims)
				if claims != nil {
					break
				}
			}
		}
	}
	if checked < 1000 {
		t.Errorf("only %d pairings were checked", checked)
	}
}

// isPairing reports whether the marks and pairs are disjoint, and every line has a pair or a mark of Breaker's.
func isPairing(g *velha.Game, pairs [][]int, maker, breaker []int) bool {
	columns, rows, _ := g.Size()
	uses, blocked, partner := make([]int, columns*rows), make([]bool, columns*rows), make([]int, columns*rows)
	for _, cell := range slices.Concat(maker, breaker, slices.Concat(pairs...)) {
		uses[cell]++
	}
	for _, cell := range breaker {
		blocked[cell] = true
	}
	for cell := range partner {
		partner[cell] = -1
	}
	for _, pair := range pairs {
		if len(pair) != 2 {
			return false
		}
		partner[pair[0]] = pair[1]
	}
	for _, line := range velha.Lines(g) {
		if count(line, func(cell int) bool { return blocked[cell] || slices.Contains(line, partner[cell]) }) == 0 {
			return false
		}
	}
	return slices.Max(uses) <= 1
}
