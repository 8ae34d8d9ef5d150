package play_test

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"reflect"
	"regexp"
	"slices"
	"testing"

	"tabuleiro/internal/base/fault"
	"tabuleiro/internal/engine"
	"tabuleiro/internal/game"
	"tabuleiro/internal/game/gametest"
	"tabuleiro/internal/game/record"
	"tabuleiro/internal/play"
)

var startingLinks = []string{
	"#/play?game=velha",
	"#/play?game=velha&vs=club&lot=1",
	"#/play?game=rastros:5&vs=random&side=2&room=BCDFG",
	"#/play?game=rastros:5&board=....2/.%23.../..*../...../1....",
	"#/puzzle?game=velha&grade=easy&seed=1",
	"#/puzzle?game=rastros:5&grade=easy&seed=2",
	"#/puzzle?game=velha&theme=lines&grade=mine&seed=3",
	"#/lesson?id=moving&back=%23/learn",
	"#/whatif?game=velha&moves=b2,b1&side=2",
	"#/play?game=velha&vs=random",
	// In Quarto a turn has two moves. Its proofs are slow, so the coach is left out there.
	"#/play?game=quarto&vs=defender&side=2&moves=blsf,a1,tdce,b2,bdcf,c4,tlse,d1,blce,a3,tdsf,c1,bdse",
}

func randomAction(s play.State, random *rand.Rand) play.Action {
	a := play.Action{
		Kind:  play.Kinds[random.IntN(len(play.Kinds))],
		At:    random.IntN(s.Line().Len()+3) - 1,
		Move:  "z9",
		Sure:  random.IntN(4) == 0,
		Level: []engine.Level{"", engine.Random, engine.Club, "nonsense"}[random.IntN(4)],
		Drawn: []play.Drawn{play.Fault, play.Remedy, "nonsense"}[random.IntN(3)],
	}
	if random.IntN(5) < 2 {
		a.Kind = play.Move
	}
	if moves := s.Position().Moves(); len(moves) > 0 && random.IntN(10) > 0 {
		a.Move = moves[random.IntN(len(moves))]
	}
	return a
}

// mayLose reports whether an action is one by which the user asks to lose the moves that it took.
func mayLose(before, after play.State, a play.Action) bool {
	switch {
	case a.Sure:
		return true
	case a.Kind == play.Undo: // one turn of a person's and its reply, from the end of the game
		kept := before.History.Len()
		for !after.History.Extends(before.History.Prefix(kept)) {
			kept--
		}
		return !before.LookingBack() && !before.Analysing() && before.History.Len()-kept <= 4
	case !play.In[play.Match](before) && !play.In[play.Review](before):
		return a.Kind == play.Again || a.Kind == play.NextPuzzle
	}
	return a.Kind == play.Again && before.History.Position().Outcome().Over
}

func checkView(v play.View) error {
	line := v.Line()
	if _, err := line.Prefix(0).PlayAll(moveWords(line.Moves())); err != nil || v.At < 0 || v.At > line.Len() {
		return fmt.Errorf("the state is not legal: %w", err)
	}
	link := v.Link()
	if !regexp.MustCompile(`[[:alnum:]]$`).MatchString(link) {
		return errors.New("the link ends in punctuation")
	}
	if read, err := play.ParseLink(link); err != nil || !reflect.DeepEqual(speltOut(read), speltOut(v.State)) {
		return fmt.Errorf("the link gives %+v, and not %+v: %w", speltOut(read), speltOut(v.State), err)
	}
	if told, from := v.Imagined(); told != nil {
		if _, err := from.PlayAll(moveWords(told.Drawing.After)); err != nil {
			return fmt.Errorf("the drawing is not legal: %w", err)
		}
	}
	return nil
}

func moveWords(moves []game.Move) (words []string) {
	for _, move := range moves {
		words = append(words, string(move))
	}
	return words
}

// speltOut spells a state's records out, since equal ones may differ in a nil slice.
func speltOut(s play.State) []any {
	lines := []any{s.History.At(0), s.History.Moves(), s.Line().Moves(), s.Analysing(), s.Posed().Moves()}
	s.History = record.Record{}
	switch mode := s.Mode.(type) {
	case play.Match:
		mode.Trial = nil
		s.Mode = mode
	case play.Review:
		mode.Trial = nil
		s.Mode = mode
	case play.Puzzle:
		mode.Posed.Record = record.Record{}
		s.Mode = mode
	case play.Lesson:
		mode.Posed.Record = record.Record{}
		s.Mode = mode
	}
	return append(lines, s)
}

func TestAnyActionsKeepTheStateLegalLinkedAndWhole(t *testing.T) {
	done := map[play.Kind]int{}
	for seed := range gametest.Sized(77, 1100) {
		random := gametest.Seeded(seed)
		flow := newFlow(seed)
		s := do(t, flow, parse(t, startingLinks[seed%len(startingLinks)]), play.Action{Kind: play.Resume}).State
		for range 60 {
			before, a := s, randomAction(s, random)
			costly := []play.Kind{play.Hint, play.Analyse, play.OpenReview}
			if s.Game().Family() == "quarto" && slices.Contains(costly, a.Kind) {
				continue
			}
			// Now and then the connection drops after the first view.
			cut := errors.New("cut")
			err := flow.Step(t.Context(), before, a, func(v play.View) error {
				if err := checkView(v); err != nil {
					t.Fatalf("seed %d: %+v on %s gave %s: %v", seed, a, before.Link(), v.Link(), err)
				}
				if !v.History.Extends(before.History) && !mayLose(before, v.State, a) {
					t.Fatalf("seed %d: %+v on %s lost moves unasked: %s", seed, a, before.Link(), v.Link())
				}
				s = v.State
				if random.IntN(8) == 0 {
					return cut
				}
				return nil
			})
			if err == nil {
				done[a.Kind]++
			} else if !errors.Is(err, cut) && (!errors.As(err, new(fault.Code)) || s.Link() != before.Link()) {
				t.Fatalf("seed %d: %+v on %s failed with %v, and left %s", seed, a, before.Link(), err, s.Link())
			}
		}
	}
	for _, kind := range play.Kinds {
		if done[kind] == 0 {
			t.Errorf("no %s was ever carried out", kind)
		}
	}
}
