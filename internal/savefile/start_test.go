package savefile_test

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"tabuleiro/internal/game/gametest"
	"tabuleiro/internal/game/record"
	"tabuleiro/internal/savefile"
)

func TestAGameFromAnyStartIsReadBackWhole(t *testing.T) {
	for seed := range 60 {
		random := gametest.Seeded(seed)
		played := gametest.RandomGame(gametest.Game(t, []string{"rastros:5", "rastros"}[seed%2]), random)
		from := random.IntN(played.Len())
		r := record.New(played.At(from))
		for _, move := range played.Moves()[from:] {
			r, _ = r.Play(move)
		}
		got, err := savefile.Read(savefile.FormatWhole(r), nil)
		if err != nil || got.Warning != nil || got.At(0) != r.At(0) || !slices.Equal(got.Moves(), r.Moves()) {
			t.Fatalf("%s\nopens with %v: %v, %v", savefile.FormatWhole(r), got.Moves(), err, got.Warning)
		}
		if from > 0 && strings.Contains(string(savefile.Format(r)), ":") {
			t.Fatalf("the course's layout is now\n%s", savefile.Format(r))
		}
	}
}

func TestAStartThatDoesNotFitIsRefused(t *testing.T) {
	const board, moves = "....2\n.#...\n.*##.\n..#..\n1....\n\n", "01: d3 c2\n02: b3\n"
	const start = "start: ....2/.#.../..*../...../1....\n"
	for file, want := range map[string]error{
		board + start + moves:          nil,
		start + moves:                  nil,
		board + start:                  savefile.ErrNoMovesFromStart,
		board + start + start + moves:  savefile.ErrTwoGames,
		"velha\n" + start + "01: a1\n": savefile.ErrStart,
		board + strings.Replace(start, "*", ".", 1) + moves:          savefile.ErrStart,
		board + "start: .....2/....../..*.../....../....../1.....\n": savefile.ErrStart,
	} {
		if _, err := savefile.Parse([]byte(file), nil); !errors.Is(err, want) {
			t.Errorf("%s\ngives %v, want %v", file, err, want)
		}
	}
	if _, err := savefile.Parse([]byte(board+start+"01: d3 c2\n"), nil); err == nil {
		t.Error("moves that stop short of the board were accepted")
	}
}
