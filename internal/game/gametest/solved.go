package gametest

import (
	"embed"
	"strings"
	"testing"

	"tabuleiro/internal/game"
	"tabuleiro/internal/game/record"
)

// solvedFiles has a file for each game, with values from solvers other than ours. A line is
// the moves, the value for the side to move, and the moves that keep it.
//
//go:embed testdata/positions
var solvedFiles embed.FS

// Solved is a position whose value is known.
type Solved struct {
	record.Record
	Value   string
	Keeping string
}

// SolvedGames names the games that have solved positions.
func SolvedGames() []string {
	files, _ := solvedFiles.ReadDir("testdata/positions")
	names := make([]string, len(files))
	for i, file := range files {
		names[i] = strings.ReplaceAll(strings.TrimSuffix(file.Name(), ".tsv"), "_", ":")
	}
	return names
}

// SolvedPositions returns all of a game's solved positions.
func SolvedPositions(t testing.TB, name string) []Solved {
	t.Helper()
	data, err := solvedFiles.ReadFile("testdata/positions/" + strings.ReplaceAll(name, ":", "_") + ".tsv")
	if err != nil {
		t.Fatal(err)
	}
	var positions []Solved
	for line := range strings.Lines(string(data)) {
		columns := strings.Split(strings.TrimSuffix(line, "\n"), "\t")
		positions = append(positions, Solved{Record(t, name, columns[0]), columns[1], columns[2]})
	}
	return positions
}

// SolvedSample is SolvedPositions under the build tag "long", and else some quick ones.
func SolvedSample(t testing.TB, name string) []Solved {
	t.Helper()
	var sample []Solved
	for i, s := range SolvedPositions(t, name) {
		if long || strings.HasPrefix(name, "velha") || s.Len() >= 13 && i%3 == 0 {
			sample = append(sample, s)
		}
	}
	return sample
}

// Minimax is the value of each position by the rules alone, for the side to move.
type Minimax map[game.Position]game.Value

// Value tries every move, but for those after a winning one.
func (m Minimax) Value(p game.Position, player game.Player) game.Value {
	if outcome := p.Outcome(); outcome.Over {
		return outcome.For(player)
	}
	best, known := m[p]
	if !known {
		for _, move := range p.Moves() {
			if best = max(best, m.Value(game.After(p, move), p.Turn())); best == game.Win {
				break
			}
		}
		m[p] = best
	}
	if player != p.Turn() {
		return best.Opposite()
	}
	return best
}
