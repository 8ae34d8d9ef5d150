package cli

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"tabuleiro/internal/game"
	"tabuleiro/internal/grading/assignment"
)

func (a *app) assignment() verb {
	v := a.verb("assignment [NAME]", "verb.assignment", takes(0, 1), func(args []string) error {
		if len(args) == 0 {
			a.listAssignments()
			return nil
		}
		set, err := assignment.Load(args[0])
		if err != nil {
			return misuse(err)
		}
		fmt.Fprint(a.out, set.Text)
		return nil
	})
	v.examples("tabuleiro assignment prompt > week7.toml", "tabuleiro check-program rastros . --assignment week7.toml")
	v.ValidArgs = assignment.BuiltIn
	return v
}

func (a *app) listAssignments() {
	longest := slices.MaxFunc(assignment.BuiltIn, func(a, b string) int { return len(a) - len(b) })
	for _, name := range assignment.BuiltIn {
		about := a.say.Text("assignment." + strings.ReplaceAll(name, "-", "_"))
		fmt.Fprintf(a.out, "%-*s  %s\n", len(longest), name, about)
	}
}

func (v verb) addAssignmentFlag(name *string) {
	v.addText(name, "assignment", "flag.assignment", "names", strings.Join(assignment.BuiltIn, ", "))
}

// loadAssignment takes the game's usual one if the name is "". It also returns the game that is then played.
func loadAssignment(name string, asked game.Game) (assignment.Assignment, game.Game, error) {
	set, err := assignment.Load(cmp.Or(name, assignment.DefaultFor(asked)))
	if err != nil {
		return set, nil, misuse(err)
	}
	g, err := set.GameFor(asked)
	return set, g, misuse(err)
}
