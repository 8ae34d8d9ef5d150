//go:build linux

package arena_test

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
	"time"

	"tabuleiro/internal/arena"
	"tabuleiro/internal/arena/bot"
	"tabuleiro/internal/arena/entrant"
	"tabuleiro/internal/base/fault"
	"tabuleiro/internal/game/gametest"
)

func TestEachFaultLosesWithItsReason(t *testing.T) {
	const (
		good  = `printf 'velha\nXO.\n.X.\n...\n\n01: b2 b1\n02: a1\n' > $2; `
		spin  = `while :; do :; done`
		hello = `read x; echo ugiok; read x; read x; echo readyok; read x; read x; echo readyok; read x; read x; `
	)
	for name, c := range map[string]struct {
		kind, script string
		want         fault.Code
	}{
		"honest":             {"file", good, ""},
		"crashes afterwards": {"file", good + "kill -SEGV $$", ""},
		"sloppy":             {"file", `printf '1. B2 b1 2. a1\r\n' > $2`, ""},
		"crashes":            {"file", "kill -SEGV $$", bot.ErrNoFile},
		"reads its input":    {"file", "read line && " + good, bot.ErrNoFile},
		"leaves a pipe":      {"file", "mkfifo $2", bot.ErrNoFile},
		"sleeps":             {"file", good + "sleep 100", bot.ErrWall},
		"spins":              {"file", good + spin, bot.ErrCPU},
		"forks":              {"file", "for i in $(seq 200); do sleep 100 & done; wait", "forfeit.processes"},
		"floods":             {"file", "yes", "forfeit.output"},
		"writes too much":    {"file", "exec cat /dev/zero > $2", "forfeit.files"},
		"passes":             {"file", "cp $1 $2", bot.ErrPassed},
		"moves twice":        {"file", `echo 'b2 b1 a1 c3' > $2`, bot.ErrTwice},
		"rewrites history":   {"file", `echo 'a1 b1 b2' > $2`, bot.ErrHistory},
		"moves illegally":    {"file", `echo 'b2 b1 b2' > $2`, bot.ErrInvalid},
		"honest engine":      {"ugi", hello + "echo info x; echo bestmove a1; sleep 100", ""},
		"engine dies":        {"ugi", hello + "exit 3", bot.ErrDied},
		"engine hangs":       {"ugi", hello + "sleep 100", bot.ErrSilent},
		"engine spins":       {"ugi", hello + spin, bot.ErrCPU},
		"engine floods":      {"ugi", hello + "exec cat /dev/zero", "forfeit.output"},
		"engine is illegal":  {"ugi", hello + "echo bestmove b2; read x", bot.ErrIllegal},
	} {
		t.Run(name, func(t *testing.T) {
			if name == "sleeps" || name == "engine hangs" || name == "engine spins" || name == "engine floods" {
				gametest.Slow(t)
			}
			limit := 20 * time.Second // so that no other limit comes first on a slow machine
			if c.want == bot.ErrCPU || c.want == bot.ErrWall || c.want == bot.ErrSilent {
				limit = 100 * time.Millisecond
			}
			e := must(entrant.ParseOne(c.kind + ":sh " + write(filepath.Join(t.TempDir(), "mock"), c.script, 0o644)))
			answer := ask(t, &e, limit, gametest.Record(t, "velha", "b2 b1"))
			isRight := answer.Move == "a1"
			if c.want != "" {
				isRight = answer.Forfeit != nil && errors.Is(answer.Forfeit, c.want)
			}
			if !isRight {
				t.Errorf("got %q, %v", answer.Move, answer.Forfeit)
			}
			if (answer.Layout != nil) != (name == "sloppy") {
				t.Errorf("the layout: %v", answer.Layout)
			}
		})
	}
}

func TestAChangedCopyIsNoticedAndItsOwnerIsNotBlamed(t *testing.T) {
	folder := t.TempDir()
	vandal, flag := folder+"/vandal", write(folder+"/flag", "", 0o644)
	c := newCup(t, "../../examples/c", vandal)
	must(exec.Command(gametest.Need(t, "gcc"), "-o", folder+"/spare", "../../examples/c/bot.c").Output())
	write(vandal, `#!/bin/sh
		[ -e `+flag+` ] && for copy in `+c.path+`/entrants/c-*/bot; do rm $copy; echo > $copy; done
		exec `+folder+`/spare $@`, 0o755)
	if got := c.run(t); !errors.Is(got.err, arena.ErrTampered) || len(got.results) > 0 {
		t.Errorf("got %+v", got)
	}
	must(0, os.Remove(flag))
	if got := c.run(t); got.err != nil || len(got.results) != 2 || got.hasForfeits() {
		t.Errorf("got %+v", got)
	}
}
