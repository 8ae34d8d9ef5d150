package lookahead

import "tabuleiro/internal/game"

// TurnsToWin returns how many turns a player needs to force the win, counting the one in
// progress if it is theirs. It returns most+1 if it finds no win that soon. It looks at the
// model's candidates alone, so it grades a win and does not prove one.
func TurnsToWin(p game.Position, player game.Player, most int) int {
	if p.Outcome().Over {
		return 0
	}
	turns := 1
	for model := p.Model(); turns <= most && !winsWithin(model, player, turns); {
		turns++
	}
	return turns
}

func winsWithin(m game.Model, player game.Player, turns int) bool {
	mine := m.Turn() == player
	if result := m.Result(); result != game.Unknown {
		return result != game.Draw && mine == (result == game.Win)
	}
	if turns == 0 && mine {
		return false
	}
	for _, move := range m.Candidates(nil) {
		m.Make(move)
		left := turns
		if mine && m.Turn() != player {
			left--
		}
		wins := winsWithin(m, player, left)
		m.Unmake(move)
		if wins == mine {
			return wins
		}
	}
	return !mine
}
