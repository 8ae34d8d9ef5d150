//go:build linux

package process_test

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"tabuleiro/internal/game/gametest"
	"tabuleiro/internal/runner/process"
	"tabuleiro/internal/runner/sandbox"
	"tabuleiro/internal/runner/sandbox/sandboxtest"
)

func TestMain(m *testing.M) {
	process.ServeIfSupervisor(os.Args[1:])
	os.Exit(m.Run())
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

const spin = "while :; do :; done"

// shell runs a script in a folder of its own, which is also its $0, with time to spare.
func shell(t *testing.T, rules *sandbox.Rules, script string) process.Spec {
	folder := t.TempDir()
	command := process.Command{Args: []string{"/bin/sh", "-c", script, folder}, Sandbox: rules}
	return process.Spec{Command: command, Dir: folder, CPU: time.Minute}
}

func freeAndConfined(t *testing.T, test func(*testing.T, *sandbox.Rules)) {
	t.Run("free", func(t *testing.T) { test(t, nil) })
	t.Run("confined", func(t *testing.T) {
		sandboxtest.Need(t)
		test(t, &sandbox.Rules{})
	})
}

// expectNoneRunning fails if any process has a text in its command line.
func expectNoneRunning(t *testing.T, text string) {
	t.Helper()
	for _, path := range must(filepath.Glob("/proc/[0-9]*/cmdline")) {
		line, _ := os.ReadFile(path)
		if strings.Contains(string(line), text) {
			t.Fatalf("%q is still running", line)
		}
	}
}

func TestHowAProgramEnded(t *testing.T) {
	type ending struct {
		status, crash string
		wasKilled     bool
	}
	endings := map[string]ending{
		"true":          {},
		"read line":     {status: "exit status 1"},
		"kill -SEGV $$": {status: "signal: segmentation fault", crash: "segmentation fault"},
		"kill -KILL $$": {status: "signal: killed", crash: "killed", wasKilled: true},
		"exit 143":      {status: "exit status 143", wasKilled: true},
	}
	freeAndConfined(t, func(t *testing.T, rules *sandbox.Rules) {
		for script, want := range endings {
			result := must(process.Run(t.Context(), shell(t, rules, "echo out; echo error >&2; "+script)))
			got := ending{result.Status, result.Crash(), result.WasKilled()}
			if got != want || result.Output != "out\nerror\n" || result.Passed != "" {
				t.Errorf("%s gives %+v", script, result)
			}
		}
	})
}

func TestEachLimitEndsAProgramAndAllItsChildren(t *testing.T) {
	const short = 150 * time.Millisecond
	cases := []struct {
		name, script string
		cpu, wall    time.Duration
		want         process.Limit
	}{
		{name: "leaves a child", script: "setsid sh -c 'sleep 100; :' $0 &"},
		{name: "spins", script: spin, cpu: short, want: process.CPU},
		{name: "is busy and not idle", script: spin, cpu: 2 * short, wall: short, want: process.CPU},
		{name: "hides", script: "(setsid sh -c '" + spin + "' $0 &); sleep 100", cpu: short, want: process.CPU},
		{name: "sleeps", script: "sleep 100; :", wall: short, want: process.Wall},
		{name: "floods", script: "cat /dev/zero", want: process.Output},
		{name: "writes a large file", script: "exec cat /dev/zero > big", want: process.Files},
		{
			name:   "writes many files",
			script: "for i in 1 2 3 4 5; do head -c 15M /dev/zero > $i; done; sleep 100", want: process.Files,
		},
	}
	freeAndConfined(t, func(t *testing.T, rules *sandbox.Rules) {
		for _, c := range cases {
			spec := shell(t, rules, c.script)
			spec.Wall = c.wall
			if c.cpu > 0 {
				spec.CPU = c.cpu
			}
			if result := must(process.Run(t.Context(), spec)); result.Passed != c.want {
				t.Errorf("a program that %s passed %q", c.name, result.Passed)
			}
			expectNoneRunning(t, spec.Dir)
		}
	})
}

func TestTheLimitOnMemory(t *testing.T) {
	gametest.Long(t)
	spec := shell(t, nil, "exec dd if=/dev/zero of=/dev/null bs=1500M")
	if result := must(process.Run(t.Context(), spec)); result.Passed != process.Memory {
		t.Errorf("got %+v", result)
	}
}

func TestAQuickLoopOfForksPassesTheLimitOnProcesses(t *testing.T) {
	program := filepath.Join(t.TempDir(), "forks")
	must(exec.Command(gametest.Need(t, "gcc"), "-o", program, "testdata/forks.c").Output())
	freeAndConfined(t, func(t *testing.T, rules *sandbox.Rules) {
		if rules != nil {
			rules.Read = []string{program}
		}
		for _, afterwards := range []string{"stay", "leave"} {
			result := must(process.Run(t.Context(), shell(t, rules, "exec "+program+" "+afterwards)))
			t.Logf("it was ended after %d forks", len(result.Output))
			if result.Passed != process.Processes {
				t.Errorf("a loop that would then %s passed %q", afterwards, result.Passed)
			}
			expectNoneRunning(t, program)
		}
	})
}

func TestAProgramThatIsNoLongerWantedEndsAndTheRunnerGoesOn(t *testing.T) {
	var runner process.Runner
	defer runner.Close()
	ctx, cancel := context.WithTimeout(t.Context(), 100*time.Millisecond)
	defer cancel()
	spec := shell(t, nil, "sleep 100; :")
	if _, err := runner.Run(ctx, spec); !errors.Is(err, context.DeadlineExceeded) {
		t.Errorf("got %v", err)
	}
	expectNoneRunning(t, spec.Dir)
	if result := must(runner.Run(t.Context(), shell(t, nil, "echo again"))); result.Output != "again\n" {
		t.Errorf("got %+v", result)
	}
}

func TestTheStartOrTheEndOfLongOutputIsKept(t *testing.T) {
	spec := shell(t, nil, "echo first; head -c 1M /dev/zero; echo last")
	end := must(process.Run(t.Context(), spec)).Output
	spec.KeepStart = true
	start := must(process.Run(t.Context(), spec)).Output
	if !strings.HasSuffix(end, "last\n") || strings.Contains(end, "first") {
		t.Errorf("the end has %d bytes", len(end))
	}
	if !strings.HasPrefix(start, "first\n") || !strings.HasSuffix(start, "[...]") {
		t.Errorf("the start has %d bytes", len(start))
	}
}

func TestASessionIsTimedOnlyWhileItIsHurried(t *testing.T) {
	freeAndConfined(t, func(t *testing.T, rules *sandbox.Rules) {
		session := must(process.Start(shell(t, rules, `read line; echo "got $line"; read line`)))
		session.Hurry(time.Minute)
		session.Hurry(0)
		fmt.Fprintln(session.In, "this")
		answer, _ := bufio.NewReader(session.Out).ReadString('\n')
		session.Hurry(50 * time.Millisecond)
		<-session.Ended()
		result := must(session.Stop(0))
		if answer != "got this\n" || result.Passed != process.Wall {
			t.Errorf("got %q and %+v", answer, result)
		}
	})
}

func TestEachLineOfAScriptIsTypedAtATerminalWhenItIsAwaited(t *testing.T) {
	gametest.Need(t, "clear")
	t.Setenv("TERM", "xterm")
	const script = `test -t 0 && clear >/dev/null && while printf '> '; read line; do echo "[$line]"; done`
	freeAndConfined(t, func(t *testing.T, rules *sandbox.Rules) {
		spec := shell(t, rules, script)
		spec.Typing = process.Typing{AtTerminal: true, Script: []string{"a", "b c"}}
		result := must(process.Run(t.Context(), spec))
		want := []string{"> ", "[a]\n> ", "[b c]\n> "}
		isSame := func(reply []byte, text string) bool { return string(reply) == text }
		if !slices.EqualFunc(result.Replies, want, isSame) || !result.Waiting || result.Status != "" {
			t.Errorf("got %q, ending with %q", result.Replies, result.Status)
		}
	})
}

func TestNoLineIsTypedWhileAChildOrAnOrphanIsBusy(t *testing.T) {
	const work = "i=0; while [ $i -lt 20000 ]; do i=$((i+1)); done; echo late"
	for _, script := range []string{"(" + work + ") & read line", "( (" + work + ") & ); read line"} {
		spec := shell(t, nil, script)
		spec.Typing = process.Typing{AtTerminal: true, Script: []string{"a"}}
		if replies := must(process.Run(t.Context(), spec)).Replies; string(replies[0]) != "late\n" {
			t.Errorf("%s gives %q", script, replies)
		}
	}
}

func TestAFolderServesAgainOnlyAfterAConfinedRunThatEndedAsUsual(t *testing.T) {
	stopped, stop := context.WithCancel(t.Context())
	stop()
	freeAndConfined(t, func(t *testing.T, rules *sandbox.Rules) {
		var runner process.Runner
		defer runner.Close()
		for _, ctx := range []context.Context{t.Context(), stopped} {
			spec := shell(t, rules, "mkdir a; touch a/b .c")
			folder, clearAway, err := runner.Folder(spec.Command)
			spec.Dir = must(folder, err)
			_, err = runner.Run(ctx, spec)
			clearAway()
			left, missing := os.ReadDir(folder)
			if isKept := missing == nil; len(left) > 0 || isKept != (rules != nil && err == nil) {
				t.Errorf("a run that gave %v left %v, %v", err, left, missing)
			}
		}
	})
}

func TestOnlyAPlainFileIsCollected(t *testing.T) {
	spec := shell(t, nil, "echo content > plain; ln -s plain link; mkfifo pipe; mkdir folder")
	must(process.Run(t.Context(), spec))
	for name, want := range map[string]string{"plain": "cont", "link": "", "pipe": "", "folder": "", "missing": ""} {
		got, err := process.Collect(filepath.Join(spec.Dir, name), 4)
		if string(got) != want || err != nil {
			t.Errorf("%s gives %q, %v", name, got, err)
		}
	}
}
