package api_test

import (
	"encoding/base64"
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"tabuleiro/internal/api"
)

func step(link, action string) string {
	return fmt.Sprintf(`{"link": "#/%s", "action": {%s}}`, link, action)
}

func opening(text, game string) string {
	return fmt.Sprintf(`{"file": %q, "game": %q}`, base64.StdEncoding.EncodeToString([]byte(text)), game)
}

func TestCalls(t *testing.T) {
	const resume, lost = `"kind": "resume"`, "play?game=velha&moves=b2,b1,a1,c3,a3,a2,c1"
	caller := newCaller()
	caller.Host = &api.Host{
		Addresses: func() []string { return nil },
		Match:     func(string) api.Match { return api.Match{Names: []string{"", "Íris"}} },
	}
	for _, c := range []struct{ call, request, want string }{
		{"start", "{}", `"page.undo":["Undo"]`},
		{"play", step("play?game=quarto&moves=blsf,a1,tdce", resume), `"movers":[1,2,2]`},
		{"play", step("play?game=velha&moves=b2,b1", `"kind": "analyse"`), `"b3":"draw"`},
		{"play", step("play?game=velha&moves=b2,b1,a1", `"kind": "analyse"`),
			`X wins in 2 turns. Holding out the longest: c3.`},
		{"play", step("play?game=velha&moves=b2,b1&hint=1", `"kind": "hint"`), `it wins."],"move":""`},
		{"play", step(lost, `"kind": "review"`), "Move 2: O played b1, and turned a draw into a loss."},
		{"play", step(lost+"&review=1&at=2", `"kind": "draw", "drawn": "remedy"`), `was better.`},
		{"play", step(lost+"&vs=club&side=2&score=5-0-0", resume), `"wins":[0,0]`},
		{"play", `{"link": "#/` + lost + `&vs=club&side=2&shelf=a", "action": {"kind": "resume"},
			"shelved": "#/` + lost + `&vs=club&side=2&score=5-0-0"}`, `"wins":[1,5]`},
		{"play", step(lost+"&at=1", `"kind": "move", "move": "c3"`), "This takes 6 moves off the game."},
		{"play", step("puzzle?game=velha&moves=b2,b1", `"kind": "move", "move": "b3"`), "b3 only draws"},
		{"play", step("play?game=rastros:7&moves=f5,f6,g7&room=BCDFG", resume), "the goal of Íris."},
		{"play", step("play?game=velha:3x3:4", resume), `"advice":"4 in a row do not fit on a 3×3 board`},
		{"play", step("play?game=rastros:5&board=....2/.%23.../..*../...../1&moves=d3", resume), `1....\n01: d3\n"`},
		{"play", step("play?game=velha:2x9:3", resume), `"advice":"each side of the board`},
		{"play", step("play?game=velha", `"kind": "cheat"`), "play.bad_action"},
		{"play", step("whatif?game=velha&moves=b2,b1,a1&side=2", `"kind": "move", "move": "c3"`),
			"the numbers show one way"},
		{"guide", `{"lesson": 5}`, `the field \"lesson\"`},
		{"progress", `{}`, "Take the first lesson"},
		{"guide", `{"lesson": "double"}`, "Solution: b2."},
		{"assign", `{"lessons": ["moving"], "count": 30}`, "homework.bad_size"},
		{"worksheet", `{"link": "#/worksheet?game=velha&theme=lines&grade=hard&seed=1", "count": 6}`,
			"not of the grade asked for"},
		{"open", opening("1. blsf a1", "quarto"), `game=quarto\u0026moves=blsf,a1`},
		{"open", opening(strings.Repeat("x", 1<<20+1), ""), "1 MiB"},
		{"worksheet", `{"link": "#/worksheet?game=velha&moves=a1", "count": 1}`, "Solution: b2."},
		{"worksheet", `{"link": "#/worksheet?game=rastros:6&grade=easy&seed=1", "count": 6}`, `"found":6`},
		{"worksheet", `{"link": "#/worksheet?game=velha&grade=easy&seed=1", "count": 1000}`, "count"},
	} {
		var last []byte
		keep := func(reply any) (err error) {
			if last, err = json.Marshal(reply); strings.Contains(string(last), "null") {
				t.Errorf("%s: the page's types allow no null, but got %s", c.request, last)
			}
			return err
		}
		call, _ := api.Find(api.Calls, c.call)
		if err := call.Answer(t.Context(), caller, api.Input{Body: []byte(c.request)}, keep); err != nil {
			_ = keep(api.FailureOf(err, caller.Say))
		}
		if !strings.Contains(string(last), c.want) {
			t.Errorf("%.100s: got %s, want %s", c.request, last, c.want)
		}
	}
}
