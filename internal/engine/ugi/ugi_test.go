package ugi_test

import (
	"bufio"
	"fmt"
	"io"
	"regexp"
	"testing"

	"tabuleiro/internal/engine"
	"tabuleiro/internal/engine/ugi"
	"tabuleiro/internal/game/gametest"
)

func TestDialogue(t *testing.T) {
	in, commands := io.Pipe()
	answers, out := io.Pipe()
	server := &ugi.Server{
		Game: gametest.Game(t, "velha"), Level: engine.Perfect, Random: gametest.Seeded(1), Say: error.Error,
	}
	go func() { out.CloseWithError(server.Run(in, out)) }()
	lines := bufio.NewScanner(answers)
	for _, step := range [][]string{
		{"ugi", "id name", "id author", "option name game", "option name level", "ugiok"},
		{"setoption name Hash value 16\nisready", "readyok"},
		{"position startpos moves a1 b2 b1\r\nquery p1turn", "response false"},
		{"go movetime 5000", "bestmove c1"},
		{"position startpos moves a1 a2 b1 b2 c1\nquery result", "response p1win"},
		{"query gameover", "response true"},
		{"go depth 1", "info string", "bestmove none"},
		{"position fen 3/3/3", "info string .*fen"},
		{"go nodes 100", "info string", "bestmove none"},
		{"dance", "info string .*dance"},
		{"setoption name game value quarto\nposition startpos moves blsf a1\nquery p1turn", "response false"},
		{"go p1time 100 p2time 100 p1inc 1 p2inc 1", "bestmove [bt][ld][sc][fe]"},
		{"setoption name game value velha:15x15:5\ngo infinite\nisready", "readyok"},
		{"stop", `bestmove [a-o]\d+`},
	} {
		go fmt.Fprintln(commands, step[0])
		for _, want := range step[1:] {
			if !lines.Scan() || !regexp.MustCompile("^"+want).MatchString(lines.Text()) {
				t.Fatalf("after %q: got %q, want %q", step[0], lines.Text(), want)
			}
		}
	}
	fmt.Fprintln(commands, "quit")
	if lines.Scan() || lines.Err() != nil {
		t.Errorf("after quit: %q, %v", lines.Text(), lines.Err())
	}
}
