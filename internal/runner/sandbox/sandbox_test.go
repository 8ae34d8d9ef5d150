//go:build linux

package sandbox_test

import (
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"testing"
	"time"

	"tabuleiro/internal/game/gametest"
	"tabuleiro/internal/runner/process"
	"tabuleiro/internal/runner/sandbox"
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

func needSandbox(t testing.TB) (stopsSignals bool) {
	stopsSignals, err := sandbox.Check()
	if err != nil {
		t.Skip("this kernel has no Landlock")
	}
	return stopsSignals
}

// Each probe also runs with no sandbox, to show that it can work.
func TestWhatTheSandboxStops(t *testing.T) {
	stopsSignals, private, own := needSandbox(t), t.TempDir(), t.TempDir()
	probe, secret := filepath.Join(own, "probe"), filepath.Join(private, "marks")
	must(exec.Command(gametest.Need(t, "gcc"), "-o", probe, "testdata/probe.c").Output())
	server, mailbox := must(net.Listen("tcp", "127.0.0.1:0")), must(net.ListenPacket("unixgram", filepath.Join(private, "s")))
	defer server.Close()
	defer mailbox.Close()
	port, self := strconv.Itoa(server.Addr().(*net.TCPAddr).Port), strconv.Itoa(os.Getpid())
	t.Setenv("LECTURERS_KEY", "x")
	probes := [][]string{
		{"read", secret}, {"list", private}, {"write", secret}, {"create", secret + ".new"}, {"truncate", secret}, {"remove", secret}, {"link", secret},
		{"follow", secret}, {"chmod", secret}, {"create", probe + ".new"}, {"read", "/proc/" + self + "/cmdline"},
		{"tcp", port}, {"udp", port}, {"datagram", mailbox.LocalAddr().String()}, {"trace"}, {"limit", self}, {"environment", "LECTURERS_KEY"},
	}
	if stopsSignals {
		probes = append(probes, []string{"signal", self}, []string{"supervisor"})
	}
	var confined, free process.Runner
	defer confined.Close()
	defer free.Close()
	run := func(runner *process.Runner, rules *sandbox.Rules, args ...string) string {
		_ = os.Remove(secret)
		must(0, os.WriteFile(secret, []byte("20"), 0o600))
		return must(runner.Run(t.Context(), process.Spec{Command: process.Command{Args: []string{probe}, Sandbox: rules}.With(args...), Dir: t.TempDir(), CPU: time.Minute})).Status
	}
	rules := &sandbox.Rules{Read: []string{own}}
	for _, args := range probes {
		if inside, outside := run(&confined, rules, args...), run(&free, nil, args...); inside != "exit status 1" || outside != "" {
			t.Errorf("%v gives %q in the sandbox, and %q outside", args, inside, outside)
		}
	}
	for _, args := range [][]string{{"create", "mine"}, {"read", probe}, {"write", os.DevNull}} {
		if status := run(&confined, rules, args...); status != "" {
			t.Errorf("%v gives %q", args, status)
		}
	}
	if sandbox.Hides("/usr/src/class") == nil || sandbox.Hides(private) != nil {
		t.Error("it is wrong about what it hides")
	}
}

func BenchmarkARun(b *testing.B) {
	needSandbox(b)
	for name, rules := range map[string]*sandbox.Rules{"free": nil, "confined": {}} {
		b.Run(name, func(b *testing.B) {
			var runner process.Runner
			defer runner.Close()
			for spec := (process.Spec{Command: process.Command{Args: []string{"/bin/true"}, Sandbox: rules}, Dir: b.TempDir(), CPU: time.Second}); b.Loop(); {
				must(runner.Run(b.Context(), spec))
			}
		})
	}
}
