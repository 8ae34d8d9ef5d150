//go:build unix

package console_test

import (
	"context"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"tabuleiro/internal/arena/bot"
	"tabuleiro/internal/console"
	"tabuleiro/internal/console/terminal"
	"tabuleiro/internal/engine"
	"tabuleiro/internal/game"
	"tabuleiro/internal/game/gametest"
	"tabuleiro/internal/game/record"
	"tabuleiro/internal/i18n"
	"tabuleiro/internal/savefile"
)

// mockBot makes whatever move its function gives.
type mockBot func(context.Context) (game.Move, error)

func (m mockBot) Ask(ctx context.Context, _ record.Record) (bot.Answer, error) {
	move, err := m(ctx)
	return bot.Answer{Move: move}, err
}

func (mockBot) Close() {}

// screenOf plays a match with some typed text, and returns all that was shown.
func screenOf(t *testing.T, match console.Match, seed int, typed string) string {
	t.Helper()
	in, keyboard, _ := os.Pipe()
	out, _ := os.Create(filepath.Join(t.TempDir(), "screen"))
	_, _ = keyboard.WriteString(typed)
	keyboard.Close()
	c := console.Console{
		Terminal: terminal.Open(in, out, false),
		Say:      i18n.New(i18n.English),
		Engine:   &engine.Engine{Random: gametest.Seeded(seed)},
	}
	match.First = console.Opponent
	if err := c.Play(match); err != nil {
		t.Fatal(err)
	}
	screen, _ := os.ReadFile(out.Name())
	return string(screen)
}

func TestCtrlCStopsTheComputerAndEnterLetsItGoOn(t *testing.T) {
	wasInterrupted := false
	var interrupted mockBot = func(ctx context.Context) (game.Move, error) {
		if wasInterrupted {
			return "d4", nil
		}
		wasInterrupted = true
		if err := syscall.Kill(os.Getpid(), syscall.SIGINT); err != nil {
			return "", err
		}
		<-ctx.Done()
		return "", ctx.Err()
	}
	match := console.Match{Game: gametest.Game(t, "rastros"), Computer: console.Outsider, Bot: interrupted}
	screen := screenOf(t, match, 1, "\n")
	if _, after, _ := strings.Cut(screen, "stopped thinking"); !strings.Contains(after, "played d4") {
		t.Error(screen)
	}
}

// The other levels block one of the two threats here, at b1 or a2.
func TestABotAndRandomKeepTheirOwnMovesAgainstTwoThreats(t *testing.T) {
	match := console.Match{Game: gametest.Game(t, "velha:3x3:3"), Load: filepath.Join(t.TempDir(), "game.txt")}
	history, err := record.Replay(match.Game, strings.Fields("c1 b2 a3 c3 a1"))
	if err != nil {
		t.Fatal(err)
	}
	if err := savefile.Save(match.Load, history); err != nil {
		t.Fatal(err)
	}
	const symbols = "X\nO\n"
	match.Computer, match.Bot = console.Outsider, mockBot(func(context.Context) (game.Move, error) { return "b3", nil })
	if screen := screenOf(t, match, 1, symbols); !strings.Contains(screen, "(b3)") {
		t.Errorf("the bot chose b3:\n%s", screen)
	}
	match.Computer = engine.Random
	for seed := range 8 {
		alone := engine.Engine{Random: gametest.Seeded(seed)}
		want, _ := alone.Choose(t.Context(), engine.Random, history.Position())
		if screen := screenOf(t, match, seed, symbols); !strings.Contains(screen, "("+string(want)+")") {
			t.Errorf("random chose %s:\n%s", want, screen)
		}
	}
}
