package rastros

import "tabuleiro/internal/game"

// Ahead implements solver.Racer. Either player's move can end the game for either.
func (p Position) Ahead(n int, _ game.Player) (mover game.Player, couldWin bool) {
	return game.Alternating(p.Ply() + n - 1), true
}

// Race implements solver.Racer. A step beside the opponent's goal ends the game on the next move,
// and one onto it at once, so each is tried only when there is no other.
func (p Position) Race(winner game.Player, _ int, into []Position) []Position {
	side, steps := p.Turn().Index(), p.steps()
	mine, theirs := only(p.game.goals[side]), only(p.game.goals[1-side])
	for _, best := range [...]cells{steps & mine, steps &^ spread(theirs), steps &^ theirs} {
		if best != 0 {
			steps = best
			break
		}
	}
	// The winner tries the steps that leave the least room first, and the loser those that leave the most.
	var room [8]int
	base := len(into)
	for listed := 0; steps != 0; steps, listed = steps&(steps-1), listed+1 {
		next := p.step(lowest(steps)).trimmed()
		left := 4*count(next.steps()) + count(next.free())
		if p.Turn() != winner {
			left = -left
		}
		into = append(into, next)
		at := listed
		for ; at > 0 && room[at-1] > left; at-- {
			room[at], into[base+at] = room[at-1], into[base+at-1]
		}
		room[at], into[base+at] = left, next
	}
	return into
}

// trimmed blackens the cells that are out of reach, so that positions which differ only there
// are equal. It leaves one free if the turn would change otherwise.
func (p Position) trimmed() Position {
	inReach := reachable(p.white, p.free()) | only(p.white)
	black := p.game.board &^ inReach
	if count(black^p.black)%2 == 1 {
		black &^= only(lowest(black &^ spread(inReach)))
	}
	p.black = black
	return p
}
