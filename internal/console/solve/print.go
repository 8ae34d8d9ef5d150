package solve

import (
	"encoding/json"
	"time"

	"tabuleiro/internal/game"
	"tabuleiro/internal/solver"
)

func valueName(p game.Position, value game.Value) string {
	if p.Outcome().Over {
		return "over"
	}
	return value.String()
}

func (j *Job) print(p game.Position, a solver.Analysis, elapsed time.Duration) error {
	inBook := !p.Outcome().Over && j.solver.Known(p, p.Turn()) != game.Unknown
	if j.JSON {
		return j.printJSON(p, a, inBook, elapsed)
	}
	j.ShowAnalysis(p, a)
	if p.Outcome().Over {
		return nil
	}
	id, nodes := "solve.by_search", j.solver.Nodes()
	switch {
	case inBook && nodes == 0:
		id = "solve.by_book"
	case inBook:
		id = "solve.by_both"
	}
	j.Terminal.Print(j.Say.Text(id, "nodes", j.Say.Count(nodes), "seconds", j.Say.Decimal(elapsed.Seconds(), 2)))
	return nil
}

// solution is what --json prints.
type solution struct {
	Game     string       `json:"game"`
	Player   game.Player  `json:"player"`
	Value    string       `json:"value"`
	Distance int          `json:"distance,omitempty"`
	Moves    []valuedMove `json:"moves"`
	Source   string       `json:"source"`
	Nodes    int64        `json:"nodes"`
	Seconds  float64      `json:"seconds"`
}

type valuedMove struct {
	Move     game.Move `json:"move"`
	Value    string    `json:"value"`
	Distance int       `json:"distance,omitempty"`
}

func (j *Job) printJSON(p game.Position, a solver.Analysis, inBook bool, elapsed time.Duration) error {
	found := solution{
		Game: p.Game().Name(), Player: p.Turn(), Value: valueName(p, a.Value), Distance: a.Distance.Moves,
		Moves: []valuedMove{}, Source: "search", Nodes: j.solver.Nodes(), Seconds: elapsed.Seconds(),
	}
	if inBook {
		found.Source = "book"
	}
	if !j.ValueOnly {
		for _, move := range p.Moves() {
			found.Moves = append(found.Moves, valuedMove{move, a.Moves[move].String(), a.Distances[move].Moves})
		}
	}
	return json.NewEncoder(j.Out).Encode(found)
}
