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
)

// Families lists every game, in the order that menus show them.
var Families = []game.Family{
	velha.Family,
	quarto.Family,
	rastros.Family,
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
func FindFamily(name string) (game.Family, bool) {
	for _, family := range Families {
		if family.Name == name || slices.Contains(family.Aliases, name) {
			return family, true
		}
	}
	return game.Family{}, false
}

// FamilyOf returns the family that a game belongs to.
func FamilyOf(g game.Game) game.Family {
	family, _ := FindFamily(g.Family())
	return family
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
