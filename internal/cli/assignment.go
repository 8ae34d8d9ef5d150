package cli

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"tabuleiro/internal/game"
	"tabuleiro/internal/grading/assignment"
)

func (a *app) assignment() *cobra.Command {
	return &cobra.Command{
		Use:   "assignment [NAME]",
		Short: a.say.Text("verb.assignment"),
		Example: "  tabuleiro assignment prompt > week7.toml\n" +
			"  tabuleiro check-program rastros . --assignment week7.toml",
		Args:      takes(0, 1),
		ValidArgs: assignment.BuiltIn,
		RunE: func(_ *cobra.Command, args []string) error {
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
		},
	}
}

func (a *app) listAssignments() {
	about := map[string]string{
		"prompt":        a.say.Text("assignment.prompt"),
		"prompt-basics": a.say.Text("assignment.prompt_basics"),
		"hackathon":     a.say.Text("assignment.hackathon"),
		"two-players":   a.say.Text("assignment.two_players"),
	}
	longest := slices.MaxFunc(assignment.BuiltIn, func(a, b string) int { return len(a) - len(b) })
	for _, name := range assignment.BuiltIn {
		fmt.Fprintf(a.out, "%-*s  %s\n", len(longest), name, about[name])
	}
}

func (a *app) addAssignmentFlag(command *cobra.Command, name *string) {
	help := a.say.Text("flag.assignment", "names", strings.Join(assignment.BuiltIn, ", "))
	command.Flags().StringVar(name, "assignment", "", help)
}

// loadAssignment takes the game's usual one if the name is "". It also returns the game that is then played.
func loadAssignment(name string, asked game.Game) (assignment.Assignment, game.Game, error) {
	set, err := assignment.Load(cmp.Or(name, assignment.DefaultFor(asked)))
	if err != nil {
		return set, nil, misuse(err)
	}
	g, err := set.GameFor(asked)
	if err != nil {
		return set, nil, misuse(err)
	}
	return set, g, nil
}
