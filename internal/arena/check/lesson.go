package check

import (
	"fmt"
	"slices"

	"tabuleiro/internal/base/lists"
	"tabuleiro/internal/game"
	"tabuleiro/internal/games"
)

// attempt is a drill, and the move that a bot played in it.
type attempt struct {
	drill
	played game.Move
}

func (a attempt) isMiss() bool { return !slices.Contains(a.right, a.played) }

// teachAt judges the move in one position, so that repeating a lesson shows whether it was learnt.
func (s *sheet) teachAt(trial Trial, move game.Move) {
	for _, skill := range skills {
		if d, isDrill := drillAt(skill, trial.Record); isDrill {
			s.teach(skill, []attempt{{d, move}})
		}
	}
}

// teach says how a skill went. A miss loses no game by forfeit, so it fails no check.
func (s *sheet) teach(skill skill, tried []attempt) {
	if len(tried) == 0 {
		return
	}
	missed := lists.Keep(tried, attempt.isMiss)
	if len(missed) == 0 {
		s.print("check.found_"+string(skill), "total", len(tried))
		return
	}
	s.hasMisses = true
	example := missed[0]
	names := s.Say.Sides(games.FamilyOf(s.Game))
	s.print("check.missed_"+string(skill), "missed", len(missed), "total", len(tried))
	s.block("check.example", s.inputOf(example.Trial))
	fmt.Fprintln(s.Out, " ", s.Say.Text("check.better", "played", example.played, "better", example.right[0]))
	fmt.Fprintln(s.Out, " ", s.Say.Phrases(names, example.why(example.played)...))
	s.block("check.repeat", s.commandFor(example.Trial))
}
