// Package games is the catalogue: it leads from a name to a game.
package games

import (
	"slices"
	"strings"

	"tabuleiro/internal/base/fault"
	"tabuleiro/internal/game"
	"tabuleiro/internal/games/quarto"
	"tabuleiro/internal/games/rastros"
	"tabuleiro/internal/games/velha"
	"tabuleiro/internal/solver"
)

// Families lists every game, in the order that menus show them.
var Families = []Family{
	family(velha.Family, velha.ParseVariant),
	family(quarto.Family, quarto.ParseVariant),
	family(rastros.Family, rastros.ParseVariant),
}

// Variant is all that a game must implement. The compiler checks each line of Families against it.
type Variant interface {
	game.Game
	Method() *solver.Method
}

// Family is a family of games, and the way to its variants.
type Family struct {
	game.Family
	// Variant makes the game that the parts of a name after the family describe:
	// ["6x5", "4"] for "velha:6x5:4", and none for the plain game.
	Variant func(parts []string) (Variant, error)
}

func family[V Variant](about game.Family, parse func(parts []string) (V, error)) Family {
	return Family{about, func(parts []string) (Variant, error) { return parse(parts) }}
}

// MethodOf returns how a game is solved.
func MethodOf(g game.Game) *solver.Method {
	family, _ := FindFamily(g.Family())
	variant, _ := family.Variant(strings.Split(g.Name(), ":")[1:]) // a game's own name always parses
	return variant.Method()
}

// NewSolver makes a solver for a game. Its Close gives the memory back.
func NewSolver(g game.Game, options solver.Options) (*solver.Solver, error) {
	return solver.New(MethodOf(g), options)
}

// Causes for refusing a name.
const (
	ErrUnknown fault.Code = "game.unknown"
	ErrVariant fault.Code = "game.bad_variant"
)

// Parse returns the game that a name such as "Rastros:7" stands for.
func Parse(name string) (game.Game, error) {
	parts := strings.Split(strings.ToLower(name), ":")
	family, ok := FindFamily(parts[0])
	if !ok {
		return nil, ErrUnknown.With("name", fault.Quote(name), "known", strings.Join(FamilyNames(), ", "))
	}
	g, err := family.Variant(parts[1:])
	if err != nil {
		return nil, ErrVariant.With("name", fault.Quote(name), "cause", err)
	}
	return g, nil
}

// FindFamily looks a family up by its lower-case name or an alias.
func FindFamily(name string) (Family, bool) {
	for _, family := range Families {
		if family.Name == name || slices.Contains(family.Aliases, name) {
			return family, true
		}
	}
	return Family{}, false
}

// FamilyOf returns the family that a game belongs to.
func FamilyOf(g game.Game) game.Family {
	family, _ := FindFamily(g.Family())
	return family.Family
}

// FamilyNames lists the name of each family.
func FamilyNames() []string {
	names := make([]string, len(Families))
	for i, family := range Families {
		names[i] = family.Name
	}
	return names
}

// Featured lists the names of the variants that menus offer.
func Featured() []string {
	var names []string
	for _, family := range Families {
		names = append(names, family.Featured...)
	}
	return names
}
