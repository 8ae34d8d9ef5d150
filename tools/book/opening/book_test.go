package opening_test

import (
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"sync"
	"testing"

	"tabuleiro/internal/engine"
	"tabuleiro/internal/game"
	"tabuleiro/internal/game/gametest"
	"tabuleiro/internal/games"
	"tabuleiro/internal/solver"
	"tabuleiro/tools/book/opening"
)

var booked = []string{"rastros:7", "rastros", "quarto", "quarto:squares"}

func method(g game.Game) *solver.Method { return games.MethodOf(g) }

func positionsOf(g game.Game) (positions []game.Position) {
	for _, key := range slices.Sorted(maps.Keys(method(g).Book.Entries())) {
		positions = append(positions, g.Start().Restore(key))
	}
	return positions
}

func TestEntriesAgreeWithEachOther(t *testing.T) {
	for _, name := range booked {
		g := gametest.Game(t, name)
		exact, derived := gametest.Solver(t, g, solver.Options{}), 0
		positions := positionsOf(g)
		for i, p := range positions {
			if p.Ply() > 2 && i%gametest.Sized(len(positions)/1000+1, 1) != 0 {
				continue
			}
			value, best, complete := exact.Known(p, p.Turn()), game.Unknown, true
			for _, move := range p.Moves() {
				after := exact.Known(game.After(p, move), p.Turn())
				best, complete = max(best, after), complete && after != game.Unknown
			}
			if value == game.Unknown || best > value || complete && best != value {
				t.Fatalf("%s %v is a %v, but its best move a %v", name, p.Diagram(), value, best)
			}
			if complete {
				derived++
			}
		}
		if derived < 5 {
			t.Errorf("%s: only %d entries follow from others", name, derived)
		}
	}
}

func TestBooksFitInAMegabyte(t *testing.T) {
	size := 0
	for _, name := range booked {
		g := gametest.Game(t, name)
		file, err := os.ReadFile(filepath.Join("../../../internal/games", g.Family(), solver.BookPath(g)))
		if err != nil {
			t.Fatal(err)
		}
		size += len(file)
	}
	if size > 1e6 {
		t.Errorf("the books take %d bytes", size)
	}
}

func TestEntriesProveAgain(t *testing.T) {
	for _, name := range booked {
		g := gametest.Game(t, name)
		positions, prover := positionsOf(g), gametest.Solver(t, g, solver.Options{NoBook: true, Threads: 2})
		slices.SortFunc(positions, func(a, b game.Position) int { return b.Ply() - a.Ply() })
		positions = positions[:len(positions)/gametest.Sized(50, 2)+1] // the later, the cheaper
		for _, i := range gametest.Seeded(1).Perm(len(positions))[:min(len(positions), gametest.Sized(1, 15))] {
			p := positions[i]
			if got, want := prover.Value(t.Context(), p, p.Turn()), method(g).Book.Find(p).Value; got != want {
				t.Errorf("%s %v is a %v, but the book says %v", name, p.Diagram(), got, want)
			}
		}
	}
}

func TestBooksHaveTheKnownOpenings(t *testing.T) {
	seven := gametest.Position(t, "rastros:7", "")
	got := gametest.Solver(t, seven.Game(), solver.Options{}).Analyse(t.Context(), seven, nil)
	if game.Join(got.Keeping(), " ") != "d4 d5 e4 e6 f5" {
		t.Errorf("rastros:7 is won by %v", got.Keeping())
	}
	exact := gametest.Solver(t, gametest.Game(t, "rastros"), solver.Options{})
	for _, moves := range []string{"", "d4 c3", "e4 f5", "d5 e6", "f4 e4", "d6 d5", "f5 f6", "f6 e6"} {
		if got := exact.Known(gametest.Position(t, "rastros", moves), game.Second); got != game.Win {
			t.Errorf("rastros %s is a %v for player 2", moves, got)
		}
	}
}

// TestPerfectIsNeverLeftWithoutAProof walks every line that an opponent can choose, through
// the book and on by perfect's own moves, until the proofs are easy.
func TestPerfectIsNeverLeftWithoutAProof(t *testing.T) {
	small := []string{"velha", "velha:4", "velha:5", "rastros:5", "rastros:6"}
	// Small games are easy from the start, so their walk goes on up to these plies all the same.
	onTo := gametest.Sized(map[string]int{"velha": 9, "velha:4": 4, "velha:5": 3, "rastros:5": 25, "rastros:6": 4},
		map[string]int{"velha": 9, "velha:4": 16, "velha:5": 7, "rastros:5": 25, "rastros:6": 12})
	for _, name := range gametest.Sized(small, append(small, booked...)) {
		t.Run(name, func(t *testing.T) { walk(t, name, onTo[name]) })
	}
}

// walk goes on up to a ply even where the proofs are easy.
func walk(t *testing.T, name string, onTo int) {
	g := gametest.Game(t, name)
	m := method(g)
	for _, player := range []game.Player{game.First, game.Second} {
		value := gametest.Solver(t, g, solver.Options{}).Value(t.Context(), g.Start(), player)
		if value == game.Loss {
			continue
		}
		var lock sync.Mutex
		var inBook, searched, costliest int64
		movesToFollow := func(exact *solver.Solver, p game.Position) ([]game.Move, error) {
			var f engine.HoldingProof
			moves, worth := engine.BookMoves(m.Book, p)
			if moves == nil {
				f = engine.ProveHolding(t.Context(), exact, p, m.MoveNodes)
			}
			lock.Lock()
			defer lock.Unlock()
			costliest = max(costliest, f.Nodes)
			switch {
			case moves != nil && worth >= value:
				inBook++
				return moves, nil
			case f.Verdict != solver.Yes:
				return nil, fmt.Errorf("no proof for %v", p.Diagram())
			}
			searched++
			if f.Nodes <= m.MoveNodes/engine.EasyShare && p.Ply() >= onTo {
				return nil, nil
			}
			return f.Holding[:1], nil
		}
		err := opening.Walk(t.Context(), g, player, solver.Options{Memory: engine.MoveMemory}, movesToFollow)
		if err != nil {
			t.Errorf("%s as player %d: %v", name, player, err)
		}
		t.Logf("%s as player %d: %d positions in the book, %d searched, the costliest %d%% of a move",
			name, player, inBook, searched, 100*costliest/m.MoveNodes)
	}
}
