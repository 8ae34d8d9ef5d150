package course

import (
	"tabuleiro/internal/coach"
	"tabuleiro/internal/game"
)

// win and draw are played to the end.
func win(name, moves string) Step  { return Step{Game: name, Moves: moves, Goal: game.Win} }
func draw(name, moves string) Step { return Step{Game: name, Moves: moves, Goal: game.Draw} }

// ask practises a rule: any move that fits a pattern is right, whatever comes of it.
func ask(name, moves, pattern string) Step {
	return Step{Game: name, Moves: moves, Goal: game.Loss, Limit: 1, Asked: pattern}
}

// oneMove ends a step after its first right move.
func (s Step) oneMove() Step {
	s.Limit = 1
	return s
}

func (s Step) aided() Step {
	s.Aided = true
	return s
}

// The kinds of reason that need no lesson.
var (
	rastrosPlain = []string{"goal", "wrong_goal", "porch", "traps"}
	quartoPlain  = []string{"quarto", "deadly"}
	velhaPlain   = []string{
		"completes", "leaves_open", "blocks", "threatens", "spoils", "dead", "too_late", "centre", "corner",
	}
)

var rastrosLessons = []Lesson{
	{
		ID: "moving", Board: "rastros:5",
		Ideas: []string{"goal", "traps"},
		Steps: []Step{
			ask("rastros:7", "", "*"),
			ask("rastros:5", "c4 c3", "[bd][24]"),
			ask("rastros:5", "c5 b5 b4 a5", "a4"),
			win("rastros:5", "c3 c2 d1 d2 c1 b1"),
		},
	},
	{
		ID: "goals", Board: "rastros:5",
		Ideas:   []string{"goal", "funnels", "forces_goal"},
		Teaches: []string{"goal", "wrong_goal", "funnels", "forces_goal", "wins_soon"},
		Steps: []Step{
			win("rastros:5", "c5 b4 a4 b3 a3 a2"),
			win("rastros:5", "c4 d3 e4"),
			win("rastros:5", "c3 c2 b3 a3"),
			win("rastros:5", "c4 c3 c2 c1"),
		},
	},
	{
		ID: "beside", Board: "rastros:6",
		Ideas:   []string{"porch"},
		Teaches: []string{"porch"},
		Steps: []Step{
			win("rastros:5", "e3 e4").oneMove(),
			win("rastros:5", "c4 b3 b4 c5").oneMove(),
			win("rastros:5", "d3 c2 b3 a4 a3 b4 c5 d5").oneMove(),
			win("rastros:5", "d3 c2 b1 c1 d2 e3"),
		},
	},
	{
		ID: "trapping", Board: "rastros:6",
		Ideas:   []string{"traps", "forces_trap"},
		Teaches: []string{"traps", "forces_trap"},
		Steps: []Step{
			win("rastros:5", "c5 b4 a4 b5"),
			win("rastros:5", "e3 d2 e2 d1"),
			win("rastros:5", "c5 b5 c4 c3 b4 b3"),
			win("rastros:5", "e3 e2 e1 d2 d3 c4 c3 b4 a3 a4"),
		},
	},
	{
		ID: "corridors", Board: "rastros:6",
		Ideas:   []string{"corridor"},
		Teaches: []string{"corridor"},
		Steps: []Step{
			win("rastros:6", "d5 c6 b6 b5 b4 b3 a2 a3"),
			win("rastros:6", "c4 d5 d6 c6 b5 a5 a4 b3 a3 b4"),
			win("rastros:6", "d5 d6 c6 c5 c4 d3 c3 d2 c2 b3 a3 b4 a5 a6"),
			win("rastros:6", "e4 f5 f4 f3 f2 e1 d1 d2 e3 d3 c2 b3 a3 b4 b5 b6"),
		},
	},
	{
		ID: "cutting", Board: "rastros:6",
		Ideas:   []string{"cuts", "cuts_and_pairs"},
		Teaches: []string{"cuts", "cuts_own", "stays_free"},
		Steps: []Step{
			win("rastros:6", "d3 c3 c2 b3 a4 b4 c4 c5 b5 c6"),
			win("rastros:6", "c4 b5 a4 a3 b3 c3 c2 d3 e2 f3 f2 e3"),
			win("rastros:6", "c5 c6 d6 d5 c4 d3 c2 d1 c1 d2"),
		},
	},
	{
		ID: "dominoes", Board: "rastros:6",
		Ideas:    []string{"pairs", "pairs_near"},
		Teaches:  []string{"pairs", "pairs_near", "cuts_and_pairs", "heads_for_pairs"},
		Dominoes: true,
		Steps: []Step{
			win("rastros:6", "c4 b5 a4 a3 b3 c3 c2 d3 e2 f3 f2 e3 d2 d1").aided(),
			win("rastros:6", "d5 d6 c5 b4 c3 c2 c1 d1 d2 e1 e2 d3 c4 b5").aided(),
			win("rastros:6", "e3 d3 c2 c3 b3 a3 b4 c4 b5 c6 c5 d5 e4 f3 e2 f1"),
			win("rastros:6", "e4 e3 f3 e2 e1 d1 c2 b3 a3 a4 b4 a5 b6 c5 c6 d5"),
		},
	},
	{
		ID: "spare", Board: "rastros:6",
		Ideas:    []string{"spare_step"},
		Teaches:  []string{"spare_step", "opens", "pairs", "pairs_near"},
		Dominoes: true,
		Steps: []Step{
			win("rastros:5", "c5 d5 c4 b4 c3 c2 b1 c1"),
			win("rastros:5", "c5 d5 c4 c3 b2 c1 b1 c2"),
			win("rastros:5", "d3 e3 e2 d2 c3 b4 b5 c4"),
			win("rastros:7", "").oneMove(),
		},
	},
}

var quartoLessons = []Lesson{
	{
		ID: "traits", Board: "quarto",
		Ideas: []string{"quarto"},
		Steps: []Step{
			ask("quarto", "", "b???"),
			ask("quarto", "", "?dc?"),
			ask("quarto", "", "t??e"),
			win("quarto", "blsf a1 bdcf b1 blce c1 tdse a3 tlcf b4 tdsf d2 bdse"),
		},
	},
	{
		ID: "giving", Board: "quarto",
		Ideas:   []string{"quarto", "deadly"},
		Teaches: []string{"quarto"},
		Steps: []Step{
			ask("quarto", "blsf", "??"),
			ask("quarto", "blsf b2", "????"),
			win("quarto", "blce b1 tdsf d2 tlcf a1 tlce b2 tdse d3 bdse c3 tdcf a4 bdsf d4 blcf c1 blsf"),
			win("quarto",
				"tlsf d4 tdce d3 bdse a4 bdcf a3 blcf c1 blse b4 blce c4 tlcf c3 tdsf d2 bdsf d1 tdse c2 blsf"),
			draw("quarto", "blsf a2 blcf c1 blce d1 tlse d2 tdse a1 blse c3 tdce b3 tlcf b2 tdcf b4").oneMove(),
		},
	},
	{
		ID: "safe", Board: "quarto",
		Ideas:   []string{"deadly", "no_safe"},
		Teaches: []string{"deadly", "no_safe", "safe_gift", "safe_left"},
		Steps: []Step{
			ask("quarto", "tlsf a1 tdce b1 tlce c1", "b???"),
			draw("quarto", "tdse a2 blse c4 tlsf b1 bdsf b3 tdcf a1 blce d1 tdce d4 blcf c1 tdsf c3").oneMove(),
			win("quarto", "bdcf c4 tdsf d2 tlce d1 bdse c3 bdce a2 blce b3 bdsf a4 tdse d4 blse b2").oneMove(),
			draw("quarto", "blsf a2 blcf c1 blce d1 tlse d2 tdse a1 blse c3 tdce b3 tlcf b2 tdcf b4 bdsf d3 bdse").
				oneMove(),
		},
	},
	{
		ID: "counting", Board: "quarto",
		Ideas:   []string{"runs_out"},
		Teaches: []string{"runs_out", "counts_ahead", "must_block"},
		Steps: []Step{
			win("quarto", "tdsf b3 blcf a1 blse c3 blce c2 tdcf a4 blsf d2 tlce a2 bdsf c1 tdse a3 tdce b2 tlcf d3"),
			win("quarto", "bdsf c4 blce c1 tdcf c3 bdce c2 blsf d4 blse a1 tlsf d3 tlse a4 bdcf a2 tlcf b1 tdce b4"),
			win("quarto", "bdse c3 bdcf b2 blcf a1 tdse b3 tlse d2 tdsf d1 tlcf d4 blce c4 bdsf d3 tlce a3 tdcf b4"),
		},
	},
	{
		ID: "none", Board: "quarto",
		Ideas:   []string{"traps_giver", "sets_trap"},
		Teaches: []string{"traps_giver", "sets_trap"},
		Steps: []Step{
			win("quarto",
				"blcf b3 tdce d4 bdse d2 tlce b1 tlcf a1 tdsf d3 tlse c3 blce d1 bdsf b2 tdse c1 tdcf a4 blse b4"),
			win("quarto", "tlce a2 tdcf d4 bdce b4 blce a3 tlsf d1 bdse a4 blcf b3 tlcf c2 blsf c4 tdsf a1 bdsf d3"),
			win("quarto", "bdcf c4 tdsf d2 tlce d1 bdse c3 bdce a2 blce b3 bdsf a4 tdse d4 blse b2 blcf d3 tlcf"),
			win("quarto", "blce b4 tdcf c4 tlcf c3 blse c2 bdce a4 tlsf b1 tlse a1 blsf d2 bdse"),
		},
	},
}

var velhaLessons = []Lesson{
	{
		ID: "lines", Board: "velha",
		Ideas:   []string{"completes", "leaves_open"},
		Teaches: []string{"completes", "leaves_open", "blocks", "threatens", "spoils"},
		Steps: []Step{
			win("velha", "a1 a2 b1 b2"),
			win("velha", "a1 b1 c3 b3"),
			draw("velha", "a1 b2 b1").oneMove(),
			draw("velha", "b2 a1 a3").oneMove(),
		},
	},
	{
		ID: "double", Board: "velha",
		Ideas:   []string{"fork"},
		Teaches: []string{"fork"},
		Steps: []Step{
			win("velha", "b1 a2 a1 c1"),
			win("velha", "a3 c1 a1 a2"),
			win("velha", "c2 b1 b3 a2"),
		},
	},
	{
		ID: "defence", Board: "velha",
		Ideas:   []string{"stops_fork", coach.Holds},
		Teaches: []string{"stops_fork", coach.Holds, "dead", "too_late", "centre", "corner"},
		Steps: []Step{
			draw("velha", "a1").oneMove(),
			draw("velha", "b2").oneMove(),
			draw("velha", "a1 b2 c3"),
			draw("velha", "b2 a1 c3"),
		},
	},
	{
		ID: "runs", Board: "velha:6x5:4",
		Ideas:   []string{"run"},
		Teaches: []string{"run", "prepares", "fork"},
		Steps: []Step{
			win("velha:6x5:4", "c3 c2 d3 d2"),
			win("velha:6x5:4", "d3 c2 e3 b3 d2 d4 f4 c1"),
			win("velha:6x5:4", "c4 d2 d5 c2 a2 b3 d4 e4"),
			win("velha:6x5:4", "d4 c2 e3 e2 d2 d3"),
		},
	},
}
