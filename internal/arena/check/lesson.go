package check

import (
	"fmt"
	"slices"

	"tabuleiro/internal/game"
	"tabuleiro/internal/games"
)

// tally is how a bot did in the drills of one skill.
type tally struct {
	tried, missed int
	// example is the first that it missed, by the move played.
	example drill
	played  game.Move
}

func (t *tally) add(d drill, move game.Move) {
	t.tried++
	if slices.Contains(d.right, move) {
		return
	}
	if t.missed == 0 {
		t.example, t.played = d, move
	}
	t.missed++
}

// teachAt judges the move in one position, so that repeating a lesson shows whether it was learnt.
func (s *sheet) teachAt(trial Trial, move game.Move) {
	for _, skill := range skills {
		if d, isDrill := drillAt(skill, trial.Record); isDrill {
			var t tally
			t.add(d, move)
			s.teach(skill, t)
		}
	}
}

// teach says how a skill went. A miss loses no game by forfeit, so it fails no check.
func (s *sheet) teach(skill skill, t tally) {
	if t.tried == 0 {
		return
	}
	if t.missed == 0 {
		s.print("check.found_"+string(skill), "total", t.tried)
		return
	}
	s.hasMisses = true
	d := t.example
	names := s.Say.Sides(games.FamilyOf(s.Game))
	s.print("check.missed_"+string(skill), "missed", t.missed, "total", t.tried)
	s.block("check.example", s.inputOf(d.Trial))
	fmt.Fprintln(s.Out, " ", s.Say.Text("check.better", "played", t.played, "better", d.right[0]))
	fmt.Fprintln(s.Out, " ", s.Say.Phrases(names, d.why(t.played)...))
	s.block("check.repeat", s.commandFor(d.Trial))
}
