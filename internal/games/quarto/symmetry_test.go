package quarto

import "testing"

// The published count for four pieces includes boards on which the fourth has already won.
func TestPositionsUpToSymmetry(t *testing.T) {
	layer, playable := map[string]Position{"": classic.Start().(Position).give(0)}, 0
	for placed, want := range []int{8, 148, 3382, 91746} {
		next := map[string]Position{}
		for _, p := range layer {
			for empty := ^p.board.taken; empty != 0; empty &= empty - 1 {
				for left := ^p.used; left != 0; left &= left - 1 {
					after := p.place(lowest(empty)).give(Piece(lowest(left)))
					next[after.Key()] = after
				}
			}
		}
		if layer = next; len(layer) != want {
			t.Errorf("%d positions have %d placed and one in hand, want %d", len(layer), placed+1, want)
		}
	}
	for _, p := range layer {
		if !p.won {
			playable++
		}
	}
	if playable != 91558 {
		t.Errorf("%d of the last can arise in play", playable)
	}
}
