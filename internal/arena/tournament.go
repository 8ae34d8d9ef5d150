// Package arena referees a tournament in which all play all, and keeps it in a folder so
// that it can go on after any interruption.
package arena

import (
	"cmp"
	"fmt"
	"hash/fnv"
	"math/rand/v2"
	"slices"
	"strings"
	"time"

	"tabuleiro/internal/arena/entrant"
	"tabuleiro/internal/base/fault"
	"tabuleiro/internal/engine"
	"tabuleiro/internal/game"
	"tabuleiro/internal/game/record"
	"tabuleiro/internal/games"
	"tabuleiro/internal/runner/submission"
)

// Format is the version of a tournament's folder.
const Format = 1

// Settings are what makes a tournament the same one, whoever is in it.
type Settings struct {
	Game string `json:"game"`
	// Games is for each pair.
	Games int `json:"games"`
	// Time is for each move.
	Time   time.Duration `json:"nanoseconds"`
	Strict bool          `json:"strict"`
	// Openings is the number of random moves that each game starts from.
	Openings int                 `json:"openings"`
	Compiler submission.Compiler `json:"compiler"`
}

// Tournament is the file tournament.json.
type Tournament struct {
	Format int `json:"format"`
	Settings
	Seed uint64 `json:"seed"`
	// Entrants are in the order of their names, and include those that failed to build.
	Entrants []entrant.Entrant `json:"entrants"`
}

// Fixture is one game of a tournament.
type Fixture struct {
	// Players are the names of player 1 and player 2.
	Players [2]string `json:"players"`
	// Round counts the games of the pair, from 1.
	Round int `json:"round"`
}

// FileName is that of the fixture's saved game. No name has a "+".
func (f Fixture) FileName() string {
	return fmt.Sprintf("%s+%s+%d.txt", f.Players[0], f.Players[1], f.Round)
}

// Result is a finished game: a line of results.jsonl.
type Result struct {
	Fixture
	// Hashes are the versions of the players that played it.
	Hashes [2]string   `json:"hashes"`
	Moves  string      `json:"moves"`
	Winner game.Player `json:"winner"`
	// Forfeit is why the loser lost, if not by the rules. Wrote is the start of what it gave as
	// its move, and Output the end of what it printed.
	Forfeit *fault.Stored `json:"forfeit,omitempty"`
	Wrote   string        `json:"wrote,omitempty"`
	Output  string        `json:"output,omitempty"`
	// Layouts has, by name, the first thing that --strict would have refused in each player's files.
	Layouts map[string]*fault.Stored `json:"layouts,omitempty"`
	// Review is set once the game has been reviewed.
	Review *Review `json:"review,omitempty"`
}

// Loser is the name of the player who forfeited.
func (r *Result) Loser() string { return r.Players[r.Winner.Opponent().Index()] }

// Review is what the solver found in a game.
type Review struct {
	// Thrown numbers, from 1, the moves that gave away a proven win.
	Thrown []int `json:"thrown"`
}

// Rules returns the game that is played.
func (t *Tournament) Rules() game.Game {
	g, _ := games.Parse(t.Game)
	return g
}

// Replay returns the history of a result.
func (t *Tournament) Replay(r *Result) (record.Record, error) {
	return record.Replay(t.Rules(), strings.Fields(r.Moves))
}

// Playing lists the entrants that were built.
func (t *Tournament) Playing() []entrant.Entrant {
	return slices.DeleteFunc(slices.Clone(t.Entrants), func(e entrant.Entrant) bool { return e.Failed })
}

func (t *Tournament) find(name string) *entrant.Entrant {
	at, found := slices.BinarySearchFunc(t.Entrants, name, func(e entrant.Entrant, name string) int { return cmp.Compare(e.Name, name) })
	if !found {
		return nil
	}
	return &t.Entrants[at]
}

// Fixtures lists every game, round by round, with sides alternating.
func (t *Tournament) Fixtures() (fixtures []Fixture) {
	playing := t.Playing()
	for round := 1; round <= t.Games; round++ {
		for i, a := range playing {
			for _, b := range playing[i+1:] {
				// With an odd number of games one player starts more often. A lot decides which, not the alphabet.
				players := [2]string{a.Name, b.Name}
				if (uint64(round)+t.lot(a.Name, b.Name))%2 == 0 {
					players = [2]string{b.Name, a.Name}
				}
				fixtures = append(fixtures, Fixture{players, round})
			}
		}
	}
	return fixtures
}

// lot draws a number that depends on the seed and on some things alone.
func (t *Tournament) lot(things ...any) uint64 {
	hash := fnv.New64a()
	fmt.Fprintln(hash, things...)
	return rand.NewPCG(t.Seed, hash.Sum64()).Uint64()
}

// opening is the same for every pair, and for the two games in which they swap sides. It
// leaves no win to take at once, as far as the game allows.
func (t *Tournament) opening(round int) record.Record {
	random := rand.New(rand.NewPCG(t.lot("opening", (round+1)/2), 0))
	best := record.New(t.Rules().Start())
	for range 200 {
		r := record.New(t.Rules().Start())
		for r.Len() < t.Openings {
			moves := engine.SensibleMoves(r.Position())
			next, _ := r.Play(moves[random.IntN(len(moves))])
			if p := next.Position(); p.Outcome().Over || game.After(p, engine.SensibleMoves(p)[0]).Outcome().Over {
				break
			}
			r = next
		}
		if r.Len() > best.Len() {
			best = r
		}
		if best.Len() == t.Openings {
			break
		}
	}
	return best
}
