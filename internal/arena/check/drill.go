package check

import (
	"math/rand/v2"

	"tabuleiro/internal/base/lists"
	"tabuleiro/internal/coach"
	"tabuleiro/internal/engine"
	"tabuleiro/internal/game"
	"tabuleiro/internal/game/record"
)

// skill is something that a good bot never misses. Its name is a part of the IDs of its messages.
type skill string

// The skills, in the order in which a bot should learn them.
const (
	// winning is taking a win at once.
	winning skill = "wins"
	// blocking is keeping the opponent from one, where only some moves do.
	blocking skill = "blocks"
)

var skills = []skill{winning, blocking}

const (
	drillsPerSkill = 20
	// mostDrillGames ends the search on a board that has few such positions.
	mostDrillGames = 200
)

// drill is a position in which some legal moves are right, and the others plainly wrong.
type drill struct {
	Trial
	skill skill
	right []game.Move
}

// why is the coach's reason for preferring the first right move to a wrong one.
func (d drill) why(wrong game.Move) []game.Phrase {
	if d.skill == winning {
		return coach.WhyItWins(d.Position(), d.right[0]).Phrases
	}
	return coach.WhyItLoses(d.Position(), wrong).Phrases
}

// drillsOf returns the same drills on every run. The skills are mixed, so that a slow bot meets both.
func drillsOf(g game.Game) (drills []drill) {
	random := rand.New(rand.NewPCG(1, 0))
	seen, counts := map[game.Position]bool{}, map[skill]int{}
	consider := func(s skill, r record.Record) {
		p := r.Position()
		if counts[s] == drillsPerSkill || seen[p] {
			return
		}
		seen[p] = true
		if d, isDrill := drillAt(s, r); isDrill {
			drills = append(drills, d)
			counts[s]++
		}
	}
	for range mostDrillGames {
		if r, found := firstChanceToWin(g, random); found {
			consider(winning, r)
			consider(blocking, r.Prefix(r.Len()-1)) // where the opponent gave that chance
		}
		if len(drills) == len(skills)*drillsPerSkill {
			break
		}
	}
	return drills
}

// drillAt is false if the end of a game does not test a skill.
func drillAt(s skill, r record.Record) (drill, bool) {
	rightMoves := safeMoves
	if s == winning {
		rightMoves = winningMoves
	}
	right := rightMoves(r.Position())
	isDrill := len(right) > 0 && len(right) < len(r.Position().Moves())
	return drill{Trial{"check.drill_" + string(s), r}, s, right}, isDrill
}

// firstChanceToWin plays at random until the mover can win at once.
func firstChanceToWin(g game.Game, random *rand.Rand) (record.Record, bool) {
	r := record.New(g.Start())
	for !r.Position().Outcome().Over {
		if r.Len() > 0 && len(winningMoves(r.Position())) > 0 {
			return r, true
		}
		moves := r.Position().Moves()
		r, _ = r.Play(moves[random.IntN(len(moves))])
	}
	return r, false
}

func winningMoves(p game.Position) []game.Move {
	return lists.Keep(p.Moves(), func(move game.Move) bool { return game.After(p, move).Outcome().Winner == p.Turn() })
}

// safeMoves lists those that leave the opponent no win at once. It has none where the mover can win.
func safeMoves(p game.Position) []game.Move {
	moves := engine.SensibleMoves(p)
	next := game.After(p, moves[0])
	if next.Outcome().Over || next.Turn() == p.Turn() || len(winningMoves(next)) > 0 {
		return nil
	}
	return moves
}
