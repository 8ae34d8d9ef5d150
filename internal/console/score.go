package console

import "tabuleiro/internal/game"

// score counts a match's results for the user, or for player 1 between two people.
type score struct {
	settled [game.Win + 1]int
	// pending is the result of the game on the dialogue, which may yet be taken back.
	pending game.Value
}

func (s *score) record(outcome game.Outcome, user game.Player) {
	s.pending = outcome.For(max(user, game.First))
}

func (s *score) settle() {
	s.settled[s.pending]++
	s.pending = game.Unknown
}

func (s *score) count(result game.Value) int {
	if s.pending == result {
		return s.settled[result] + 1
	}
	return s.settled[result]
}

func (t *dialogue) scoreLine() string {
	id := "console.score_pair"
	if t.Computer != nil {
		id = "console.score_solo"
	}
	return t.Say.Text(id, "first", t.view.PlayerName(game.First), "second", t.view.PlayerName(game.Second),
		"mine", t.score.count(game.Win), "theirs", t.score.count(game.Loss), "draws", t.score.count(game.Draw))
}
