package savefile_test

import (
	"bytes"
	"testing"

	"tabuleiro/internal/game"
	"tabuleiro/internal/game/gametest"
	"tabuleiro/internal/games"
	"tabuleiro/internal/savefile"
)

func FuzzParse(f *testing.F) {
	for _, path := range samples(f, "*/*.txt") {
		f.Add([]byte(read(f, path)), uint8(0))
	}
	f.Add([]byte("start: ....2/.#.../..*../...../1....\n01: d3 c2\n"), uint8(0))
	playing := []game.Game{nil}
	for i, name := range games.Featured() {
		playing = append(playing, gametest.Game(f, name))
		f.Add(savefile.Format(gametest.RandomGame(playing[i+1], gametest.Seeded(i)).Prefix(3)), uint8(i))
	}
	f.Fuzz(func(t *testing.T, data []byte, played uint8) {
		r, err := savefile.Parse(data, playing[int(played)%len(playing)])
		if err != nil {
			if said := english.Error(err); len(said) > 600 || bytes.ContainsAny([]byte(said), "\x1b\r\n\a") {
				t.Fatalf("the refusal is %q", said)
			}
			return
		}
		standard := savefile.Format(r)
		again, err := savefile.Parse(standard, nil)
		if err != nil || again.Position() != r.Position() || !bytes.Equal(savefile.Format(again), standard) {
			t.Fatalf("did not read back (%v):\n%s", err, standard)
		}
		if strict := savefile.CheckLayout(data, r) == nil; strict != bytes.Equal(data, standard) {
			t.Fatalf("strict is %v", strict)
		}
	})
}
