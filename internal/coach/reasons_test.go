package coach_test

import (
	"slices"
	"strings"
	"testing"

	"tabuleiro/internal/course"
	"tabuleiro/internal/game"
	"tabuleiro/internal/game/gametest"
	"tabuleiro/internal/game/record"
	"tabuleiro/internal/games"
	"tabuleiro/internal/games/quarto"
	"tabuleiro/internal/games/rastros"
	"tabuleiro/internal/i18n"
	"tabuleiro/internal/solver"
)

// claim is a reason given for a move, with all that is needed to check it.
type claim struct {
	game.Reason
	before, after game.Position
	move          game.Move
	value         func(game.Position) game.Value // for the player who moved
}

func (c claim) fact(name string) any { return c.Facts[slices.Index(c.Facts, any(name))+1] }
func (c claim) wins() bool           { return c.value(c.after) == game.Win }

func winningMoves(p game.Position) []game.Move {
	return slices.DeleteFunc(p.Moves(), func(move game.Move) bool {
		return game.After(p, move).Outcome().Winner != p.Turn()
	})
}

func everyMove(p game.Position, holds func(game.Position) bool) bool {
	return !slices.ContainsFunc(p.Moves(), func(move game.Move) bool { return !holds(game.After(p, move)) })
}

func givesTheWin(p game.Position) bool {
	return len(winningMoves(p)) > 0 || p.Outcome().Winner == p.Turn()
}

// forks reports whether the last move wins whatever the answer, on the next move.
func forks(p game.Position) bool { return !p.Outcome().Over && everyMove(p, givesTheWin) }

func safePieces(p game.Position) []game.Move {
	return slices.DeleteFunc(p.Moves(), func(piece game.Move) bool { return givesTheWin(game.After(p, piece)) })
}

func trapped(p game.Position) bool {
	return everyMove(p, func(placed game.Position) bool {
		return !placed.Outcome().Over && len(safePieces(placed)) == 0
	})
}

func neverReaches(p game.Position, goal game.Move) bool {
	diagram, seen := p.Diagram(), map[game.Cell]bool{}
	var visit func(game.Cell)
	visit = func(from game.Cell) {
		for i := range 9 {
			to := game.Cell{Column: from.Column + i%3 - 1, Row: from.Row + i/3 - 1}
			onBoard := min(to.Column, to.Row) >= 0 && max(to.Column, to.Row) < len(diagram)
			if onBoard && !seen[to] && diagram[len(diagram)-1-to.Row][to.Column] != "#" {
				seen[to] = true
				visit(to)
			}
		}
	}
	white, _ := game.ParseCell(p.(rastros.Position).White())
	visit(white)
	cell, _ := game.ParseCell(goal)
	return !seen[cell]
}

// answersEverything plays the pairing against every defence.
func answersEverything(c claim) bool {
	mates, seen := map[game.Move]game.Move{}, map[game.Position]bool{}
	for _, pair := range c.Pairs {
		mates[pair[0]], mates[pair[1]] = pair[1], pair[0]
	}
	goal := ownGoal(c)
	var holds func(p game.Position) bool
	holds = func(p game.Position) bool {
		if p.Outcome().Over || seen[p] || len(seen) > 3000 {
			return p.Outcome().For(c.before.Turn()) != game.Loss
		}
		seen[p] = true
		return everyMove(p, func(stepped game.Position) bool {
			white := stepped.(rastros.Position).White()
			if white == goal || slices.Contains(stepped.Moves(), goal) {
				return true
			}
			next, err := stepped.Play(mates[white])
			return err == nil && holds(next)
		})
	}
	return len(mates) == 2*len(c.Pairs) && len(mates) > 0 && holds(c.after) && c.wins()
}

func ownGoal(c claim) game.Move { return c.before.Game().(*rastros.Game).Goal(c.before.Turn()) }

// coversAll reports whether each cell in reach is drawn with a domino or a mark, or is the mover's goal.
func coversAll(c claim) bool {
	drawn := append(slices.Clone(c.Cells), ownGoal(c), c.move)
	for _, pair := range c.Pairs {
		drawn = append(drawn, pair[:]...)
	}
	size := len(c.after.Diagram())
	for i := range size * size {
		cell := game.Cell{Column: i % size, Row: i / size}.Move()
		if !slices.Contains(drawn, cell) && !neverReaches(c.after, cell) {
			return false
		}
	}
	return true
}

// onlyDefence reports whether every other move would lose at once.
func onlyDefence(p game.Position, move game.Move) bool {
	return !slices.ContainsFunc(p.Moves(), func(other game.Move) bool {
		return other != move && !givesTheWin(game.After(p, other))
	})
}

// forced reports whether the line wins, and any other step of the opponent's would lose at once.
func forced(c claim) bool {
	p := c.after
	for _, move := range c.Line {
		if p.Turn() != c.before.Turn() && !onlyDefence(p, move) {
			return false
		}
		p = game.After(p, move)
	}
	return p.Outcome().Winner == c.before.Turn()
}

// ifPassed reports whether something would hold had the mover played on some other cell.
func ifPassed(c claim, holds func(game.Position) bool) bool {
	return len(c.before.Moves()) == 1 || slices.ContainsFunc(c.before.Moves(), func(other game.Move) bool {
		return other != c.move && holds(game.After(c.before, other))
	})
}

func nobodyWins(p game.Position, depth int) bool {
	if p.Outcome().Winner != game.Nobody {
		return false
	}
	return depth == 0 || everyMove(p, func(next game.Position) bool { return nobodyWins(next, depth-1) })
}

// cutsOff reports whether the move puts the marked cell out of reach.
func cutsOff(c claim) bool {
	return neverReaches(c.after, c.Cells[0]) && !neverReaches(c.before, c.Cells[0])
}

var checks = map[string]func(c claim) bool{
	"completes": func(c claim) bool {
		return c.after.Outcome().Winner == c.before.Turn() && slices.Contains(c.Cells, c.move)
	},
	"blocks": func(c claim) bool {
		return slices.Contains(c.Cells, c.move) && ifPassed(c, func(p game.Position) bool {
			return p.Outcome().Over || slices.Contains(winningMoves(p), c.move)
		})
	},
	"fork": func(c claim) bool { return len(c.Cells) > 1 && forks(c.after) },
	"stops_fork": func(c claim) bool {
		return everyMove(c.after, func(p game.Position) bool { return !forks(p) || len(p.Moves()) < 2 })
	},
	"run": func(c claim) bool {
		p := c.after
		for i, move := range c.Line {
			if i%2 == 0 && !onlyDefence(p, move) {
				return false
			}
			p = game.After(p, move)
		}
		return forks(p) && c.wins()
	},
	"prepares": func(c claim) bool {
		// Some idle answer exists on a board with room, and then the cell wins.
		return len(c.after.Moves()) < 16 || slices.ContainsFunc(c.after.Moves(), func(idle game.Move) bool {
			p, err := game.After(c.after, idle).Play(c.Cells[0])
			return err == nil && c.value(p) == game.Win
		})
	},
	"dead":   func(c claim) bool { return nobodyWins(c.after, 3) && c.value(c.after) == game.Draw },
	"centre": func(c claim) bool { return c.move == "b2" && c.before.Ply() < 2 && c.value(c.after) == game.Draw },
	"corner": func(c claim) bool {
		isCorner := slices.Contains([]game.Move{"a1", "a3", "c1", "c3"}, c.move)
		return isCorner && !slices.Contains(c.before.Moves(), "b2") && c.value(c.after) == game.Draw
	},
	"too_late": func(c claim) bool { return nobodyWins(c.after, len(c.after.Moves())) },
	"threatens": func(c claim) bool {
		return slices.Contains(c.after.Moves(), c.Cells[0]) && onlyDefence(c.after, c.Cells[0])
	},
	"spoils": func(c claim) bool {
		own := map[game.Player]string{game.First: "X", game.Second: "O"}[c.before.Turn()]
		return slices.Contains(c.Cells, c.move) && !slices.ContainsFunc(c.Cells, func(name game.Move) bool {
			cell, _ := game.ParseCell(name)
			return c.before.Diagram()[cell.Row][cell.Column] == own
		})
	},
	"leaves_open": func(c claim) bool { return slices.Contains(winningMoves(c.after), c.Cells[0]) },

	"quarto": func(c claim) bool {
		for _, name := range c.Cells {
			cell, _ := game.ParseCell(name)
			piece, _ := c.after.(quarto.Position).At(cell)
			for trait := quarto.Big; trait <= quarto.Empty; trait++ {
				isNamed := slices.Contains(c.fact("traits").([]game.Word), game.Word("trait."+trait.String()))
				if isNamed && !piece.Has(trait) {
					return false
				}
			}
		}
		return c.after.Outcome().Winner == c.before.Turn()
	},
	"sets_trap":   func(c claim) bool { return trapped(game.After(c.after, c.Cells[0])) && c.wins() },
	"traps_giver": func(c claim) bool { return trapped(c.after) && c.wins() },
	"safe_left": func(c claim) bool {
		return slices.Equal(safePieces(c.after), c.Cells) && c.fact("count") == len(c.Cells)
	},
	"safe_gift": func(c claim) bool {
		return slices.Equal(safePieces(c.before), c.Cells) && slices.Contains(c.Cells, c.move)
	},
	"runs_out":     func(c claim) bool { return c.wins() && c.fact("count") == len(c.Cells) && len(c.Cells) <= 5 },
	"must_block":   func(c claim) bool { return c.wins() && slices.Equal(safePieces(c.before), []game.Move{c.move}) },
	"counts_ahead": func(c claim) bool { return c.value(game.After(c.after, c.Cells[0])) == game.Win },
	"no_safe":      func(c claim) bool { return len(safePieces(c.after)) == 0 },
	"deadly":       func(c claim) bool { return slices.Contains(winningMoves(c.after), c.fact("cell").(game.Move)) },

	"goal":    func(c claim) bool { return c.after.(rastros.Position).OnGoal() == c.before.Turn() },
	"traps":   func(c claim) bool { return c.after.Outcome().Winner == c.before.Turn() },
	"funnels": func(c claim) bool { return forks(c.after) },
	"corridor": func(c claim) bool {
		p := c.after
		for _, move := range c.Line {
			if len(p.Moves()) != 1 {
				return false
			}
			p = game.After(p, move)
		}
		return p.Outcome().Winner == c.before.Turn() && c.fact("cells") == len(c.Line)
	},
	"opens":       func(c claim) bool { return c.before.Ply() == 0 && c.wins() },
	"cuts":        cutsOff,
	"cuts_own":    cutsOff,
	"stays_free":  func(c claim) bool { return neverReaches(c.before, c.Cells[0]) && c.wins() },
	"forces_trap": func(c claim) bool { return forced(c) && !slices.Contains(c.Line, ownGoal(c)) },
	"forces_goal": func(c claim) bool { return forced(c) && slices.Contains(c.Line, ownGoal(c)) },
	"wins_soon":   func(c claim) bool { return c.wins() && len(c.Pairs) == 0 && len(c.Line) > 0 },
	"pairs":       func(c claim) bool { return answersEverything(c) && coversAll(c) },
	"spare_step": func(c claim) bool {
		return answersEverything(c) && coversAll(c) && !neverReaches(c.after, ownGoal(c))
	},
	"pairs_near": func(c claim) bool {
		return answersEverything(c) && slices.Contains(c.Notes, "coach.never_gets_there")
	},
	"cuts_and_pairs": func(c claim) bool {
		return neverReaches(c.after, c.fact("goal").(game.Move)) && answersEverything(c) && coversAll(c)
	},
	"heads_for_pairs": func(c claim) bool { return c.wins() && len(c.Line) <= 2*c.fact("count").(int) },
	"wrong_goal":      func(c claim) bool { return c.after.Outcome().Winner == c.after.Turn() },
	"porch":           func(c claim) bool { return slices.Contains(winningMoves(c.after), c.Cells[0]) },
}

func TestEveryReasonIsTrueAndCanBeSaid(t *testing.T) {
	met := map[string]int{}
	firstPlies := map[string]int{
		"velha": 0, "velha:4x4:3": 0, "velha:4": 4, "velha:5x5:4": 2,
		"quarto": 12, "quarto:squares": 12,
		"rastros:5": 0, "rastros:6": 3, "rastros": 18,
	}
	for name, from := range firstPlies {
		g := gametest.Game(t, name)
		exact := gametest.Solver(t, g, solver.Options{})
		for seed := range gametest.Sized(12, 150) {
			r := gametest.LongGame(g, gametest.Seeded(seed))
			for ply := from; ply < r.Len(); ply++ {
				checkReasons(t, exact, r.Prefix(ply), met)
			}
		}
	}
	for name, rare := range map[string]string{"rastros:7": "", "velha": "a1 b1 c1 a3 b3 c3"} {
		r := gametest.Record(t, name, rare)
		checkReasons(t, gametest.Solver(t, r.Game(), solver.Options{}), r, met)
	}
	for kind := range checks {
		if met[kind] == 0 {
			t.Errorf("%s was never met", kind)
		}
	}
	t.Log(met)
}

// checkReasons checks the merit and the flaw of each move at the end of a history, and counts their kinds.
func checkReasons(t *testing.T, exact *solver.Solver, r record.Record, met map[string]int) {
	p := r.Position()
	value := func(later game.Position) game.Value { return exact.Value(t.Context(), later, p.Turn()) }
	check := func(move game.Move, reason game.Reason, ifFinal game.Value) {
		if reason.Kind == "" {
			return
		}
		met[reason.Kind]++
		c := claim{reason, p, game.After(p, move), move, value}
		if !checks[reason.Kind](c) || reason.Final && value(c.after) != ifFinal {
			t.Fatalf("%s %v: %s is no %+v", p.Game().Name(), r.Moves(), move, reason)
		}
		if met[reason.Kind] > 5 {
			return
		}
		track := course.TrackOf(p.Game().Family())
		_, hasLesson := course.Teaching(p.Game(), reason.Kind)
		if !hasLesson && !slices.Contains(track.Plain, reason.Kind) {
			t.Errorf("nothing teaches %s", reason.Kind)
		}
		for _, id := range append([]string{"why." + reason.Kind}, reason.Notes...) {
			checkSaid(t, c, id)
		}
		if ifFinal == game.Win { // only a merit is hinted at
			checkSaid(t, c, "clue."+reason.Kind)
		}
	}
	for _, move := range p.Moves() {
		for merit := new(p.Merit(move)); merit != nil; merit = merit.Plainer {
			check(move, *merit, game.Win)
		}
		check(move, p.Flaw(move), game.Loss)
	}
}

func checkSaid(t *testing.T, c claim, id string) {
	english := i18n.New(i18n.English)
	facts := append([]any{"move", c.move, "player", game.First, "other", game.Second}, c.Facts...)
	said := english.Phrases(english.Sides(games.FamilyOf(c.before.Game())), game.Say(id, facts...))
	if said == id || strings.Contains(said, "<no value>") {
		t.Errorf("%s is said as %q", id, said)
	}
}
