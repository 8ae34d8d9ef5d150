package velha_test

import (
	"slices"
	"strings"
	"testing"

	"tabuleiro/internal/game"
	"tabuleiro/internal/game/gametest"
	"tabuleiro/internal/games/velha"
)

func TestPublishedCounts(t *testing.T) {
	positions, classes, results := map[game.Position]bool{}, map[string]bool{}, map[game.Player]int{}
	var walk func(p game.Position)
	walk = func(p game.Position) {
		if !positions[p] {
			positions[p], classes[leastImage(p.Diagram())] = true, true
		}
		if outcome := p.Outcome(); outcome.Over {
			results[outcome.Winner]++
		}
		for _, move := range p.Moves() {
			walk(game.After(p, move))
		}
	}
	walk(gametest.Game(t, "velha").Start())
	got := []int{len(positions), len(classes), results[game.First], results[game.Second], results[game.Nobody]}
	if want := []int{5478, 765, 131184, 77904, 46080}; !slices.Equal(got, want) {
		t.Errorf("positions, classes, wins, losses and draws are %v, want %v", got, want)
	}
}

func leastImage(d game.Diagram) string {
	var images []string
	for range 4 {
		transposed := game.NewDiagram(3, 3, func(column, line int) string { return d[column][line] })
		d = game.NewDiagram(3, 3, func(column, line int) string { return transposed[line][2-column] })
		images = append(images, strings.Join(transposed.Lines(), ""), strings.Join(d.Lines(), ""))
	}
	return slices.Min(images)
}

func TestEndings(t *testing.T) {
	for _, c := range []struct {
		about, game, moves string
		want               game.Outcome
		cells              string
	}{
		{"the last mark makes a line", "velha", "a1 b1 c1 a2 b2 c2 b3 a3 c3", game.WonBy(game.First), "a1 b2 c3"},
		{"a longer line", "velha:5x3:3", "a1 a2 b1 b3 d1 d2 e1 e3 c1", game.WonBy(game.First), "a1 b1 c1 d1 e1"},
		{"lines do not wrap", "velha:4x3:3", "c1 a3 d1 c3 a2", game.Outcome{}, ""},
		{"a full board", "velha", "a1 b2 c3 b1 b3 a3 c1 c2 a2", game.Outcome{Over: true}, ""},
	} {
		p := gametest.Position(t, c.game, c.moves).(velha.Position)
		if cells := game.Join(p.WinningCells(), " "); p.Outcome() != c.want || cells != c.cells {
			t.Errorf("%s: %v on %q", c.about, p.Outcome(), cells)
		}
	}
}
