package arena

import (
	"context"
	"time"

	"tabuleiro/internal/arena/entrant"
	"tabuleiro/internal/game/record"
)

// startingTime is enough for a bot to show that it cannot start. One that runs out of it has started.
const startingTime = 500 * time.Millisecond

// findBlocked asks each confined entrant that has games to play for a first move. One that the sandbox
// keeps from starting is left out with that cause, where it would forfeit every game.
func (f *Folder) findBlocked(ctx context.Context, t *Tournament, jobs int) error {
	hasGames := map[string]bool{}
	for _, fixture := range t.Fixtures() {
		if f.results[t.versionOf(fixture)] == nil {
			hasGames[fixture.Players[0]], hasGames[fixture.Players[1]] = true, true
		}
	}
	limits := t.Limits()
	limits.Time = min(limits.Time, startingTime)
	return ForEach(ctx, jobs, entrant.Pointers(t.Entrants), func(ctx context.Context, e *entrant.Entrant) error {
		if !e.Sandboxed || !hasGames[e.Name] {
			return nil
		}
		answer, err := e.AskOnce(ctx, limits, record.New(t.Rules().Start()))
		if answer.Forfeit != nil && answer.Forfeit.Blocked != nil {
			e.Block(answer.Forfeit.Blocked)
		}
		return err
	})
}
