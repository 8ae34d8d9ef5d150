package coach_test

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"tabuleiro/internal/coach"
	"tabuleiro/internal/course"
	"tabuleiro/internal/engine"
	"tabuleiro/internal/game"
	"tabuleiro/internal/game/gametest"
	"tabuleiro/internal/game/record"
	"tabuleiro/internal/games"
	"tabuleiro/internal/i18n"
	"tabuleiro/internal/solver"
)

func TestHintsSayAndDrawWhatAChildWouldCheck(t *testing.T) {
	english := i18n.New(i18n.English)
	for _, c := range []struct{ name, moves, says, never string }{
		{"rastros:7", "f5 g5 f4 g3 f2 g1 f1", "ends up trapped", "domino"},
		{"rastros:7", "f4 f3 e2 d2 c3 d4 e3 f2 g1 f1 e1 d1", "", "domino|close the way|cuts off"},
		{"rastros:7", "d4 c3 b3 c4 b4 c5 d5 e6 e7 f7", "No other move is any better", "careful"},
		{"quarto", "bdcf a2 blse c2 tlcf b3 tdse d2 tlce b1 bdsf b2 tdcf d3 bdce a3", "", "pieces are safe"},
	} {
		p, teacher := gametest.Position(t, c.name, c.moves), newCoach(t, c.name)
		hint, _ := teacher.Hint(t.Context(), p)
		sides := english.Sides(games.FamilyOf(p.Game()))
		said := english.Phrases(sides, slices.Concat(hint.Clue, hint.Offer, hint.Why.Phrases)...)
		misleads := regexp.MustCompile("(?i)"+c.never).MatchString(said) || len(hint.Why.Drawing.Pairs) > 0
		if !strings.Contains(said, c.says) || misleads {
			t.Errorf("after %s the hint says %q, and draws %+v", c.moves, said, hint.Why.Drawing)
		}
		t.Log(said, hint.Why.Drawing)
	}
}

// beginner has finished no lesson.
func beginner(c *coach.Coach) *coach.Coach {
	return c.For(course.TrackOf(c.Solver.Game().Family()).Audience(nil))
}

func TestEveryPositionOfThreeByThreeHasAReason(t *testing.T) {
	teacher, seen := newCoach(t, "velha"), map[string]bool{}
	var walk func(p game.Position)
	walk = func(p game.Position) {
		if p.Outcome().Over || seen[p.Key()] {
			return
		}
		seen[p.Key()] = true
		told, _ := teacher.Hint(t.Context(), p)
		if told.Why.Kind == "" {
			t.Errorf("%v has no reason: %v", p.Diagram(), told.Why.Phrases)
		}
		shown, _ := beginner(teacher).Hint(t.Context(), p)
		if shown.Why.Kind == "" && len(shown.Why.Drawing.Line) == 0 {
			t.Errorf("%v has nothing for a beginner: %v", p.Diagram(), shown.Why.Phrases)
		}
		for _, move := range p.Moves() {
			walk(game.After(p, move))
		}
	}
	walk(teacher.Solver.Game().Start())
	if len(seen) != 627 {
		t.Errorf("there are %d unfinished positions", len(seen))
	}
}

func factOf(phrase game.Phrase, name string) any {
	return phrase.Facts[slices.Index(phrase.Facts, any(name))+1]
}

// losingAfter counts the moves that lose, after the one that a phrase names.
func losingAfter(t *testing.T, c *coach.Coach, p game.Position, phrase game.Phrase) (count int) {
	next := game.After(p, factOf(phrase, "move").(game.Move))
	for _, move := range next.Moves() {
		if c.Solver.Value(t.Context(), game.After(next, move), next.Turn()) == game.Loss {
			count++
		}
	}
	return count
}

// checkClaims checks what an explanation of a position says of other moves, given those that keep its value.
func checkClaims(t *testing.T, c *coach.Coach, p game.Position, keeping []string, e coach.Explanation) {
	worse := len(p.Moves()) - len(keeping)
	for _, phrase := range e.Phrases {
		holds := true
		switch phrase.ID {
		case "coach.others_lose", "coach.others_miss":
			holds = factOf(phrase, "count") == worse && factOf(phrase, "total") == len(p.Moves())
		case "coach.others_worse":
			holds = factOf(phrase, "count").(int) <= worse
		case "coach.all_win", "coach.all_draw":
			holds = worse == 0
		case "coach.only_move":
			holds = len(p.Moves()) == 1
		case "coach.no_danger":
			holds = losingAfter(t, c, p, phrase) == 0
		case "coach.danger_next":
			holds = losingAfter(t, c, p, phrase) == factOf(phrase, "count")
		case "coach.answer_wins", "coach.answer_draws":
			move, answer := factOf(phrase, "move").(game.Move), factOf(phrase, "answer").(game.Move)
			value := c.Solver.Value(t.Context(), game.After(game.After(p, move), answer), p.Turn())
			said := map[string]game.Value{"coach.answer_wins": game.Loss, "coach.answer_draws": game.Draw}[phrase.ID]
			holds = value == said && !slices.Contains(keeping, string(move))
		case "coach.whole_line", "coach.line_starts":
			end := p
			for _, move := range slices.Concat(e.Drawing.After, e.Drawing.Line) {
				end = game.After(end, move)
			}
			wins := c.Solver.AtLeast(t.Context(), end, factOf(phrase, "winner").(game.Player), game.Win) == solver.Yes
			holds = wins && end.Outcome().Over == (phrase.ID == "coach.whole_line")
		}
		if !holds {
			t.Errorf("in %v, %v is false", p.Diagram(), phrase)
		}
	}
}

func TestWhereNoRuleExplainsAMoveATrueContrastDoes(t *testing.T) {
	for _, name := range []string{"rastros:7", "quarto", "velha:5x5:4"} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			c, contrasts := beginner(newCoach(t, name)), 0
			for i, solved := range gametest.SolvedSample(t, name) {
				if i%gametest.Sized(2, 1) != 0 {
					continue
				}
				p, keeping := solved.Position(), strings.Fields(solved.Keeping)
				hint, _ := c.Hint(t.Context(), p)
				told := []coach.Explanation{hint.Why}
				if hint.Value > game.Loss {
					answer := c.Answer(t.Context(), coach.Puzzle{Record: solved.Record, Goal: hint.Value})
					answer.Phrases = answer.Phrases[1:]
					told = append(told, answer)
				}
				for _, e := range told {
					checkClaims(t, c, p, keeping, e)
					if strings.HasPrefix(e.Phrases[0].ID, "coach.others_") {
						contrasts++
					}
					if strings.HasPrefix(e.Phrases[0].ID, "coach.leads_to_") {
						t.Errorf("%v is only given its value: %v", solved.Moves(), e.Phrases)
					}
				}
			}
			if contrasts == 0 {
				t.Error("no contrast was met")
			}
		})
	}
}

// eachTurnOf visits the positions of an exercise in which the pupil is to move, after any right move of theirs and
// any sensible defence, with the moves that are right there. On a large board it stops after a sample.
func eachTurnOf(t *testing.T, exercise coach.Puzzle, visit func(r record.Record, right []string)) {
	truth, seen := newCoach(t, exercise.Game().Name()), map[string]bool{}
	most := 5000
	if len(exercise.Position().Moves()) > 16 {
		most = gametest.Sized(100, 1000)
	}
	var walk func(r record.Record)
	walk = func(r record.Record) {
		p := r.Position()
		if exercise.SolvedBy(r) || seen[p.Key()] || len(seen) == most {
			return
		}
		seen[p.Key()] = true
		moves := engine.SensibleMoves(p)
		if p.Turn() == exercise.Position().Turn() {
			moves = slices.DeleteFunc(p.Moves(), func(move game.Move) bool {
				return truth.Solver.Value(t.Context(), game.After(p, move), p.Turn()) < exercise.Goal
			})
			visit(r, strings.Fields(game.Join(moves, " ")))
		}
		for _, move := range moves {
			next, _ := r.Play(move)
			walk(next)
		}
	}
	walk(exercise.Record)
}

func TestEveryMoveOfEveryExerciseHasAReasonThatWasTaught(t *testing.T) {
	// These need no lesson. They come where the pupil has chosen a way that only a later lesson explains.
	byTheRules := []string{"coach.only_move", "coach.all_win", "coach.others_miss"}
	told := map[string]int{}
	check := func(c *coach.Coach, pupil coach.Audience, r record.Record, right []string) {
		hint, _ := c.For(pupil).Hint(t.Context(), r.Position())
		first := hint.Why.Phrases[0].ID
		kind, isRule := strings.CutPrefix(first, "why.")
		if isRule && slices.Contains(pupil.Untaught, kind) || !isRule && !slices.Contains(byTheRules, first) {
			t.Errorf("%s %v has the reason %v", r.Game().Name(), r.Moves(), hint.Why.Phrases)
		}
		checkClaims(t, c, r.Position(), right, hint.Why)
		told[first]++
	}
	for _, track := range course.Tracks {
		for _, lesson := range track.Lessons {
			for i, step := range lesson.Steps {
				if !step.IsExercise() {
					continue
				}
				c := newCoach(t, step.Game)
				eachTurnOf(t, lesson.Puzzle(i+1), func(r record.Record, right []string) {
					check(c, lesson.Class(), r, right)
					check(c, lesson.Audience(nil), r, right)
				})
			}
		}
	}
	t.Log(told)
}

func TestOnceAGoalIsCutOffTheHintIsAboutTraps(t *testing.T) {
	lesson := course.MustFind("cutting")
	r, _ := lesson.Puzzle(3).PlayAll([]string{"c3", "b4"})
	hint, _ := newCoach(t, lesson.Board).For(lesson.Class()).Hint(t.Context(), r.Position())
	if hint.Why.Kind != "stays_free" || hint.Clue[1].ID != "clue.stays_free" {
		t.Errorf("the hint is %+v", hint)
	}
}

func TestAQuartoHintHasAReasonEvenWhereEveryMoveDraws(t *testing.T) {
	const nearlyFull = "blcf b2 blse d4 blsf c2 tdce a3 bdce d3 bdsf c1 tlsf a1 tdsf d2 bdse a4 tdse a2 bdcf " +
		"b4 tdcf c3 tlse b3 tlce c4"
	c := beginner(newCoach(t, "quarto"))
	for moves, want := range map[string]string{
		"bdsf b3 blce a2 tdce b2 tdsf": "coach.danger_next",
		nearlyFull:                     "coach.no_danger",
		nearlyFull + " blce b1 tlcf":   "coach.only_move",
	} {
		p := gametest.Position(t, "quarto", moves)
		hint, _ := c.Hint(t.Context(), p)
		if !slices.ContainsFunc(hint.Why.Brief(), func(said game.Phrase) bool { return said.ID == want }) {
			t.Errorf("after %s the reason is %v", moves, hint.Why.Phrases)
		}
		checkClaims(t, c, p, strings.Fields(game.Join(p.Moves(), " ")), hint.Why)
	}
}

func TestTheCountdownIsTrueAndFallsWithEachHintFollowed(t *testing.T) {
	for name, moves := range map[string]string{
		"rastros:7":   "f5 f4 e4 d5 c6 d7 c7 b7 b6 a7 a6 a5 b5 a4 a3 b4 c4 c5",
		"rastros:5":   "e3 e4",
		"velha:6x5:4": "d4 c2 e3 e2 d2 d3",
		"quarto":      "bdcf c4 tdsf d2 tlce d1 bdse c3 bdce a2 blce b3 bdsf a4 tdse d4 blse b2",
	} {
		start, truth := gametest.Position(t, name, moves), newCoach(t, name)
		for seed := range gametest.Sized(2, 30) {
			random, most := gametest.Seeded(seed), 100
			for p := start; !p.Outcome().Over; {
				if p.Turn() != start.Turn() {
					defences := engine.SensibleMoves(p)
					p = game.After(p, defences[random.IntN(len(defences))])
					continue
				}
				c := newCoach(t, name)
				if seed%2 == 1 {
					c = beginner(c)
				}
				hint, _ := c.Hint(t.Context(), p)
				fewest := truth.Solver.Measure(t.Context(), p, solver.Analysis{Value: game.Win}, nil).Distance.Turns
				if hint.Turns != fewest || hint.Turns > most {
					t.Fatalf("%v: the hint counts %d after %d, and %d is true", p.Diagram(), hint.Turns, most+1, fewest)
				}
				if drawn := len(hint.Why.Drawing.Line); name != "quarto" && drawn >= 2*hint.Turns {
					t.Errorf("%v: a win in %d turns is drawn with %d more moves", p.Diagram(), hint.Turns, drawn)
				}
				p = game.After(p, hint.Move)
				most = hint.Turns
				if p.Turn() != start.Turn() {
					most--
				}
			}
		}
	}
}
