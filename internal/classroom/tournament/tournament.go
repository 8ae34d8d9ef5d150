// Package tournament has the rules of a tournament among people: its pairings, results and
// standings. It knows nothing of rooms or of storage.
package tournament

import (
	"cmp"
	"math"
	"math/rand/v2"
	"slices"

	"tabuleiro/internal/base/fault"
)

// Causes for refusing a change.
const (
	ErrSystem     fault.Code = "tournament.bad_system"
	ErrPlayers    fault.Code = "tournament.bad_players"
	ErrRounds     fault.Code = "tournament.bad_rounds"
	ErrUnfinished fault.Code = "tournament.unfinished"
	ErrOver       fault.Code = "tournament.over"
	ErrNobody     fault.Code = "tournament.nobody"
	ErrPairings   fault.Code = "tournament.bad_pairings"
	ErrNoTable    fault.Code = "tournament.no_table"
	ErrResult     fault.Code = "tournament.bad_result"
	ErrDecided    fault.Code = "tournament.decided"
)

// The limits of a tournament. MostRounds is for the Swiss system.
const (
	MostPlayers = 300
	MostRounds  = 30
)

// System is how rounds are paired.
type System string

// The systems.
const (
	Swiss      System = "swiss"
	RoundRobin System = "round_robin"
)

// Status says whether a player is to be paired.
type Status string

// An all-play-all waits for a player who is Away, and not for one who has Left.
const (
	Present Status = ""
	Away    Status = "away"
	Left    Status = "left"
)

// Result is a table's, or empty while there is none.
type Result string

// The results.
const (
	FirstWon  Result = "1"
	SecondWon Result = "2"
	Drawn     Result = "draw"
	// None is for a game that neither player came to, and gives no points.
	None Result = "none"
)

// Tournament is stored as its JSON, which must stay readable. Players are numbered from 1.
type Tournament struct {
	System System `json:"system"`
	// Planned is the number of rounds of a Swiss tournament.
	Planned int `json:"planned"`
	// Draws says that the game has them.
	Draws   bool     `json:"draws"`
	Players []Player `json:"players"`
	Rounds  []Round  `json:"rounds"`
	// Lot orders the players who are level, as all are in the first round. It is drawn once, so that a round which
	// was refused or taken back is paired alike the next time.
	Lot uint32 `json:"lot,omitempty"`
	// BareByes says that a bye adds nothing to Buchholz, as when this tournament was finished.
	BareByes bool `json:"bareByes,omitempty"`
}

// Player is somebody in a tournament. Pupil is their ID, if they are in a class.
type Player struct {
	Name   string `json:"name"`
	Pupil  string `json:"pupil"`
	Status Status `json:"status"`
	// School, if it is known, keeps them from meeting a schoolmate in the first round of the Swiss system.
	School string `json:"school,omitempty"`
	// Pass is the secret with which their tablet follows them from round to round, and into a final.
	Pass string `json:"pass,omitempty"`
	// Tag tells them from another player of their name. It is their school, or else a number.
	Tag string `json:"tag,omitempty"`
}

// Is reports whether two tournaments' players are one person: the same pupil, or a finalist and their group's player.
func (p *Player) Is(other Player) bool {
	return p.Pupil != "" && p.Pupil == other.Pupil || p.Pass != "" && p.Pass == other.Pass
}

// Rename gives them a name, which a tag does not outlive.
func (p *Player) Rename(name string) {
	if name != p.Name {
		p.Name, p.Tag = name, ""
	}
}

// Label is the name by which they are called to a table.
func (p *Player) Label() string {
	if p.Tag == "" {
		return p.Name
	}
	return p.Name + " (" + p.Tag + ")"
}

// Round is its tables, and the player with the bye, or 0.
type Round struct {
	Tables []Table `json:"tables"`
	Bye    int     `json:"bye"`
	// Forced says that it repeats a pair or a bye, since no pairing could avoid that.
	Forced bool `json:"forced"`
	// PlayOff says that it only settles a shared place, and gives no points. Such rounds come last.
	PlayOff bool `json:"playOff,omitempty"`
}

// Table is one game. Room is the ID of the one in which it can be played.
type Table struct {
	Players [2]int `json:"players"`
	Result  Result `json:"result"`
	Room    string `json:"room"`
	// Desk is the number of the one where it is played, or 0 if none was free.
	Desk int `json:"desk"`
}

// Has reports whether a player sits at the table.
func (t Table) Has(player int) bool { return t.Players[0] == player || t.Players[1] == player }

// IsOpen reports whether the table has no result yet.
func (t Table) IsOpen() bool { return t.Result == "" }

// Clone returns a copy that can be changed.
func (t *Tournament) Clone() Tournament {
	clone := *t
	clone.Players, clone.Rounds = slices.Clone(t.Players), slices.Clone(t.Rounds)
	for i, round := range t.Rounds {
		clone.Rounds[i].Tables = slices.Clone(round.Tables)
	}
	return clone
}

// Validate refuses a tournament that cannot be played.
func (t *Tournament) Validate() error {
	switch {
	case t.System != Swiss && t.System != RoundRobin:
		return ErrSystem
	case len(t.Players) < 2 || len(t.Players) > MostPlayers:
		return ErrPlayers.With("most", MostPlayers)
	case t.System == Swiss && (t.Planned < max(1, t.Regular()) || t.Planned > MostRounds):
		return ErrRounds.With("least", max(1, t.Regular()), "most", MostRounds)
	case t.Regular() < len(t.Rounds) && !t.AllPaired():
		return ErrPlayedOff
	}
	return nil
}

func (t *Tournament) has(player int) bool { return player >= 1 && player <= len(t.Players) }

// SetStatus holds from the next round to be paired.
func (t *Tournament) SetStatus(player int, status Status) error {
	if !t.has(player) || !slices.Contains([]Status{Present, Away, Left}, status) {
		return ErrPairings
	}
	t.Players[player-1].Status = status
	return nil
}

// Tables lists those of every round.
func (t *Tournament) Tables() []*Table { return t.TablesAfter(0) }

// TablesAfter leaves out those of the first so many rounds.
func (t *Tournament) TablesAfter(rounds int) (tables []*Table) {
	for _, round := range t.Rounds[rounds:] {
		for i := range round.Tables {
			tables = append(tables, &round.Tables[i])
		}
	}
	return tables
}

// PlayersAt returns a table's two, the first player first.
func (t *Tournament) PlayersAt(table Table) []Player {
	return []Player{t.Players[table.Players[0]-1], t.Players[table.Players[1]-1]}
}

// Latest is the round that was paired last, or an empty one.
func (t *Tournament) Latest() Round {
	if len(t.Rounds) == 0 {
		return Round{}
	}
	return t.Rounds[len(t.Rounds)-1]
}

// Decide gives a result to a table of any round, both counted from 1, or corrects or clears it. Later rounds stay as
// they were paired.
func (t *Tournament) Decide(round, number int, result Result) (*Table, error) {
	if round < 1 || round > len(t.Rounds) || number < 1 || number > len(t.Rounds[round-1].Tables) {
		return nil, ErrNoTable
	}
	possible := slices.Contains([]Result{FirstWon, SecondWon, None, ""}, result) || result == Drawn && t.Draws
	if !possible {
		return nil, ErrResult
	}
	table := &t.Rounds[round-1].Tables[number-1]
	table.Result = result
	return table, nil
}

// Awaiting reports whether a table has no result yet.
func (t *Tournament) Awaiting() bool { return slices.ContainsFunc(t.Tables(), (*Table).IsOpen) }

// HasResults reports whether a table has one.
func (t *Tournament) HasResults() bool {
	return slices.ContainsFunc(t.Tables(), func(table *Table) bool { return table.Result != "" })
}

// AllPaired reports whether the last round has been paired.
func (t *Tournament) AllPaired() bool {
	if t.System == Swiss {
		return t.Regular() >= t.Planned
	}
	records := t.records()
	for a := range t.Players {
		for b := range a {
			if t.Players[a].Status != Left && t.Players[b].Status != Left && records[a].met[b] == 0 {
				return false
			}
		}
	}
	return true
}

// Finished reports whether every round has been paired, and has all its results.
func (t *Tournament) Finished() bool { return t.AllPaired() && !t.Awaiting() }

// KeepPlaces is for a tournament that was stored before byes counted in Buchholz. If it is finished, its standings
// stay as they were announced.
func (t *Tournament) KeepPlaces() { t.BareByes = t.Finished() }

func (t *Tournament) present() (indexes []int) {
	for i, player := range t.Players {
		if player.Status == Present {
			indexes = append(indexes, i)
		}
	}
	return indexes
}

// DrawLot draws that of a Swiss tournament, unless it has one.
func (t *Tournament) DrawLot() {
	if t.System == Swiss {
		t.Lot = cmp.Or(t.Lot, 1+rand.Uint32N(math.MaxUint32))
	}
}

// Pair adds the next round: the pairings given, with the first player of each first, or else the system's.
func (t *Tournament) Pair(byHand [][2]int) (err error) {
	var round Round
	switch {
	case t.Awaiting():
		return ErrUnfinished
	case t.AllPaired():
		return ErrOver
	case byHand != nil:
		round, err = t.pairByHand(byHand)
	case t.System == Swiss:
		t.DrawLot()
		round = t.pairSwiss()
	default:
		round = t.pairRoundRobin()
	}
	if err != nil {
		return err
	}
	if len(round.Tables) == 0 {
		return ErrNobody
	}
	t.Rounds = append(t.Rounds, round)
	return nil
}

func (t *Tournament) pairByHand(pairings [][2]int) (round Round, _ error) {
	seated := map[int]bool{}
	for _, pair := range pairings {
		for _, player := range pair {
			if !t.has(player) || seated[player] {
				return round, ErrPairings
			}
			seated[player] = true
		}
		round.Tables = append(round.Tables, Table{Players: pair})
	}
	round.Bye = t.leftOver(round)
	return round, nil
}

// leftOver is the player who is present and has no table, if there is just one. If there are more, it is 0, and
// they miss the round.
func (t *Tournament) leftOver(round Round) int {
	left := slices.DeleteFunc(t.present(), func(i int) bool {
		return slices.ContainsFunc(round.Tables, func(table Table) bool { return table.Has(i + 1) })
	})
	if len(left) != 1 {
		return 0
	}
	return left[0] + 1
}

// Swap has two players change places in the latest round: their sides, tables or bye. One may have no place yet.
func (t *Tournament) Swap(a, b int) error {
	if len(t.Rounds) == 0 || !t.has(a) || !t.has(b) {
		return ErrPairings
	}
	round := &t.Rounds[len(t.Rounds)-1]
	places := []*int{&round.Bye}
	for i := range round.Tables {
		table := &round.Tables[i]
		if table.Result != "" && (table.Has(a) || table.Has(b)) {
			return ErrDecided
		}
		places = append(places, &table.Players[0], &table.Players[1])
	}
	for _, place := range places {
		switch *place {
		case a:
			*place = b
		case b:
			*place = a
		}
	}
	return nil
}
