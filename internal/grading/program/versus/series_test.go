package versus

import "testing"

func TestAHiddenMoveShowsALineOnlyWhereNoOtherCouldHaveWon(t *testing.T) {
	for mine, want := range map[board]bool{
		"uuc" + "u c" + "   ": true,
		"uuc" + " cc" + "uu ": false,
	} {
		g := newGeometry(3)
		r := &round{geometry: g}
		r.followHiddenReply(mine)
		s := &series{steering: newSteering(g)}
		s.noteTurn(r, mine)
		lastColumn := goal{winByLine, computer, threat{line: 5}}
		middleRow := goal{winByLine, computer, threat{line: 1}}
		if isShown := s.seen[lastColumn]+s.seen[middleRow] > 0; isShown != want {
			t.Errorf("after %q the goals met are %v", mine, s.seen)
		}
	}
}
