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

func (s *session) print(p game.Position, a solver.Analysis, elapsed time.Duration) error {
	inBook := !p.Outcome().Over && s.solver.Known(p, p.Turn()) != game.Unknown
	if s.JSON {
		return s.printJSON(p, a, inBook, elapsed)
	}
	s.Show(p, a)
	if p.Outcome().Over {
		return nil
	}
	id, nodes := "solve.by_search", s.solver.Nodes()
	switch {
	case inBook && nodes == 0:
		id = "solve.by_book"
	case inBook:
		id = "solve.by_both"
	}
	s.Print(s.Say.Text(id, "nodes", s.Say.Count(nodes), "seconds", s.Say.Decimal(elapsed.Seconds(), 2)))
	return nil
}

func (s *session) printJSON(p game.Position, a solver.Analysis, inBook bool, elapsed time.Duration) error {
	source := "search"
	if inBook {
		source = "book"
	}
	type valued struct {
		Move     game.Move `json:"move"`
		Value    string    `json:"value"`
		Distance int       `json:"distance,omitempty"`
	}
	moves := []valued{}
	for _, move := range p.Moves() {
		if !s.ValueOnly {
			moves = append(moves, valued{move, a.Moves[move].String(), a.Distances[move].Moves})
		}
	}
	return json.NewEncoder(s.Out).Encode(struct {
		Game     string      `json:"game"`
		Player   game.Player `json:"player"`
		Value    string      `json:"value"`
		Distance int         `json:"distance,omitempty"`
		Moves    []valued    `json:"moves"`
		Source   string      `json:"source"`
		Nodes    int64       `json:"nodes"`
		Seconds  float64     `json:"seconds"`
	}{p.Game().Name(), p.Turn(), valueName(p, a.Value), a.Distance.Moves, moves, source, s.solver.Nodes(), elapsed.Seconds()})
}
