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

	"tabuleiro/internal/arena/entrant"
	"tabuleiro/internal/base/fault"
	"tabuleiro/internal/base/lists"
	"tabuleiro/internal/engine"
	"tabuleiro/internal/game"
	"tabuleiro/internal/game/record"
	"tabuleiro/internal/games"
)

// Format is the version of a tournament's folder.
const Format = 1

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

// History returns the game of a result. Each was played by the rules, or else checked by isPossible when it was read.
func (t *Tournament) History(r *Result) record.Record {
	history, _ := record.Replay(t.Rules(), strings.Fields(r.Moves))
	return history
}

// Playing lists the entrants that were built.
func (t *Tournament) Playing() []entrant.Entrant {
	return lists.Keep(t.Entrants, func(e entrant.Entrant) bool { return !e.Failed })
}

func (t *Tournament) find(name string) *entrant.Entrant {
	byName := func(e entrant.Entrant, name string) int { return cmp.Compare(e.Name, name) }
	at, found := slices.BinarySearchFunc(t.Entrants, name, byName)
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
	for try := 0; try < 200 && best.Len() < t.Openings; try++ {
		if r := t.randomOpening(random); r.Len() > best.Len() {
			best = r
		}
	}
	return best
}

// randomOpening stops short where its next move would end the game, or leave a win to take.
func (t *Tournament) randomOpening(random *rand.Rand) record.Record {
	r := record.New(t.Rules().Start())
	for r.Len() < t.Openings {
		moves := engine.SensibleMoves(r.Position())
		next, _ := r.Play(moves[random.IntN(len(moves))])
		p := next.Position()
		if p.Outcome().Over || game.After(p, engine.SensibleMoves(p)[0]).Outcome().Over {
			break
		}
		r = next
	}
	return r
}
