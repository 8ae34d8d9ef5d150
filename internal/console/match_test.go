//go:build unix

package console_test

import (
	"context"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"tabuleiro/internal/console"
	"tabuleiro/internal/console/terminal"
	"tabuleiro/internal/game"
	"tabuleiro/internal/game/gametest"
	"tabuleiro/internal/game/record"
	"tabuleiro/internal/i18n"
)

// interrupted is a player during whose first move the user presses Ctrl-C.
type interrupted struct{ before bool }

func (p *interrupted) Move(ctx context.Context, _ record.Record) (game.Move, error) {
	if p.before {
		return "d4", nil
	}
	p.before = true
	if err := syscall.Kill(os.Getpid(), syscall.SIGINT); err != nil {
		return "", err
	}
	<-ctx.Done()
	return "", ctx.Err()
}

func TestCtrlCStopsTheComputerAndEnterLetsItGoOn(t *testing.T) {
	in, keyboard, _ := os.Pipe()
	out, _ := os.Create(filepath.Join(t.TempDir(), "screen"))
	_, _ = keyboard.WriteString("\n")
	keyboard.Close()
	c := console.Console{Terminal: terminal.Open(in, out, false), Say: i18n.New(i18n.English)}
	err := c.Play(console.Match{Game: gametest.Game(t, "rastros"), Computer: &interrupted{}, First: console.Opponent})
	screen, _ := os.ReadFile(out.Name())
	_, after, _ := strings.Cut(string(screen), "stopped thinking")
	if err != nil || !strings.Contains(after, "played d4") {
		t.Errorf("%v:\n%s", err, screen)
	}
}
