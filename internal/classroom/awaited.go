package classroom

import (
	"fmt"
	"slices"
	"strings"

	"tabuleiro/internal/base/fault"
	"tabuleiro/internal/classroom/tournament"
)

// This file keeps anybody from being paired in two tournaments at once, unless the teacher has agreed.

// ErrAwaited refuses a game to players whom another tournament awaits, and names them with their desks there.
const ErrAwaited fault.Code = "tournament.awaited"

// Consent is what the teacher has agreed that new pairings may do. Each is a question of its own.
type Consent struct {
	// Sure allows them to end games in play.
	Sure bool `json:"sure,omitempty"`
	// Twice allows them to seat players whom another tournament awaits.
	Twice bool `json:"twice,omitempty"`
}

// checkAwaited looks at the players who are about to be seated. A game from an earlier day holds nobody up.
func (t *transaction) checkAwaited(e *Event) error {
	var seated []tournament.Player
	for _, table := range e.Latest().Tables {
		if table.Room == "" {
			seated = append(seated, e.PlayersAt(table)...)
		}
	}
	var labels []string
	for _, other := range t.Events() {
		if other.ID != e.ID && t.isToday(other.Paired) {
			labels = append(labels, other.awaitedAmong(seated)...)
		}
	}
	if len(labels) == 0 {
		return nil
	}
	return ErrAwaited.With("players", strings.Join(labels, ", "))
}

// awaitedAmong names those of some players who have a game with no result here, each with its desk.
func (e *Event) awaitedAmong(players []tournament.Player) (labels []string) {
	for _, table := range e.Tables() {
		for _, player := range e.PlayersAt(*table) {
			if table.IsOpen() && slices.ContainsFunc(players, player.Is) {
				labels = append(labels, fmt.Sprintf("%s (%d)", player.Name, table.Desk))
			}
		}
	}
	return labels
}
