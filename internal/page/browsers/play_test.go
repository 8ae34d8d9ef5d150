//go:build linux

package browsers

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"tabuleiro/internal/api/club"
	"tabuleiro/internal/classroom/sqlite"
	"tabuleiro/internal/game/gametest"
	"tabuleiro/internal/i18n"
	"tabuleiro/internal/web"
	"tabuleiro/tools/site/statictest"
)

func TestFirefox(t *testing.T) { gametest.Long(t); playEverything(t, firefox(t)) }
func TestWebKit(t *testing.T)  { gametest.Long(t); playEverything(t, webKit(t)) }

func playEverything(t *testing.T, d driver) {
	server := serve(t)
	for _, g := range []struct{ game, moves, ending string }{
		{"velha", "b2 a1 b1 a2 b3", "X won!"},
		{"quarto", "blsf a1 bdsf b1 blse c1 bdce d1", "Each piece on a1, b1, c1 and d1 is big"},
		{"rastros:7", "f5 f6 g7", "the goal of player 2"},
	} {
		t.Run(g.game, func(t *testing.T) {
			b := browser{t, d, server}
			b.open("#/play?game=" + g.game)
			for ply, move := range strings.Fields(g.moves) {
				b.play(move)
				b.waitForPlies(ply + 1)
			}
			b.sees(g.ending)
		})
	}
	t.Run("against the computer, with a hint", func(t *testing.T) { winWithAHint(browser{t, d, server}) })
	t.Run("the same on the static page", func(t *testing.T) {
		winWithAHint(browser{t, d, statictest.NewHost(t).URL + strings.TrimSuffix(statictest.Folder, "/")})
	})
}

func winWithAHint(b browser) {
	// The move a3 threatens both a2 and c1, and the hint must find the one that O leaves open.
	b.open("#/play?game=velha&vs=perfect&moves=b2,b1,a1,c3")
	b.waitForPlies(4)
	b.play("a3")
	b.waitForPlies(6)
	for _, step := range []string{"Hint", "Show the move", "Why?", "Play it"} {
		time.Sleep(500 * time.Millisecond) // the steps share one spot, where quicker taps are one double tap
		b.press(step)
	}
	b.waitForPlies(7)
	b.sees("You won")
}

// serve returns the address of a server that lasts as long as the test.
func serve(t *testing.T) string {
	hall, err := sqlite.OpenHall(t.TempDir(), time.Now)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = hall.Close() })
	listener, err := web.Listen("127.0.0.1:0", false)
	if err != nil {
		t.Fatal(err)
	}
	ended := make(chan error, 1)
	config := web.Config{Language: i18n.English, Club: club.Service{Hall: hall}}
	go func() { ended <- listener.Serve(t.Context(), config) }()
	t.Cleanup(func() {
		if err := <-ended; err != nil {
			t.Error(err)
		}
	})
	return listener.URL()
}

func (b browser) play(move string) {
	b.Helper()
	b.click(fmt.Sprintf(`document.querySelector('.live:not(:has(.pending)) .legal[data-move="%s"]')`, move))
}

// press clicks the button that starts with a text, once it is shown and enabled.
func (b browser) press(text string) {
	b.Helper()
	b.click(fmt.Sprintf(`[...document.querySelectorAll("button:not([aria-disabled=true])")]
		.find((e) => e.offsetParent && e.innerText.trim().startsWith(%q))`, text))
}

func (b browser) waitForPlies(count int) {
	b.Helper()
	b.until(fmt.Sprintf(`document.querySelectorAll(".moves button").length === %d`, count))
}

func (b browser) sees(text string) {
	b.Helper()
	b.until(fmt.Sprintf("document.body.innerText.includes(%q)", text))
}
