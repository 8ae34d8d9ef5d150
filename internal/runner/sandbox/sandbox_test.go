//go:build linux

package sandbox_test

import (
	"fmt"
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

// prober runs testdata/probe.c. One runner serves for confined and free runs, as in a tournament.
type prober struct {
	t       *testing.T
	program string
	runner  process.Runner
}

func newProber(t *testing.T) *prober {
	sandboxtest.Need(t)
	p := &prober{t: t, program: filepath.Join(t.TempDir(), "probe")}
	must(exec.Command(gametest.Need(t, "gcc"), "-o", p.program, "testdata/probe.c").Output())
	t.Cleanup(p.runner.Close)
	return p
}

func (p *prober) rules() *sandbox.Rules {
	return &sandbox.Rules{Read: []string{filepath.Dir(p.program)}}
}

func (p *prober) works(rules *sandbox.Rules, args ...string) bool {
	p.t.Helper()
	command := process.Command{Args: []string{p.program}, Sandbox: rules}.With(args...)
	spec := process.Spec{Command: command, Dir: privateFolder(p.t), CPU: time.Minute}
	result := must(p.runner.Run(p.t.Context(), spec))
	if result.Status != "" && result.Status != "exit status 1" {
		p.t.Fatalf("%v ends with %s", args, result.Status)
	}
	return result.Status == ""
}

// privateFolder is outside /tmp where it can be, so that Landlock is what hides it, and not the private /tmp.
func privateFolder(t *testing.T) string {
	folder, err := os.MkdirTemp("/var/tmp", "tabuleiro-test-")
	if err != nil {
		return t.TempDir()
	}
	t.Cleanup(func() { os.RemoveAll(folder) })
	return folder
}

func isUntouched(path string) bool {
	content, _ := os.ReadFile(path)
	return string(content) == "20"
}

// Each probe also runs with no sandbox, to show that it can work.
func TestWhatEachVersionOfTheSandboxStops(t *testing.T) {
	p, private, shown := newProber(t), privateFolder(t), privateFolder(t)
	secret, readable := filepath.Join(private, "marks"), filepath.Join(shown, "source")
	server := must(net.Listen("tcp", "127.0.0.1:0"))
	defer server.Close()
	mailbox := must(net.ListenPacket("unixgram", filepath.Join(private, "s")))
	defer mailbox.Close()
	port, self := strconv.Itoa(server.Addr().(*net.TCPAddr).Port), strconv.Itoa(os.Getpid())
	t.Setenv("LECTURERS_KEY", "x")
	stopped := [][]string{
		{"read", secret}, {"list", private}, {"watch", private}, {"write", secret}, {"create", secret + ".new"},
		{"remove", secret}, {"link", secret}, {"follow", secret}, {"chmod", secret},
		{"write", readable}, {"truncate", readable}, {"empty", readable}, {"empty-by-open", readable},
		{"empty-by-openat2", readable}, {"empty-with-no-mode", secret},
		{"create", p.program + ".new"}, {"read", "/proc/" + self + "/cmdline"},
		{"tcp", port}, {"udp", port}, {"datagram", mailbox.LocalAddr().String()},
		{"trace"}, {"limit", self}, {"environment", "LECTURERS_KEY"},
	}
	allowed := [][]string{{"rewrite", "mine"}, {"move"}, {"read", p.program}, {"read", readable}, {"write", os.DevNull}}
	stopsSignals, _ := sandbox.Check()
	for version := 2; version <= 7; version++ {
		rules := p.rules()
		rules.Read, rules.Version = append(rules.Read, shown), version
		if version == 6 && stopsSignals {
			stopped = append(stopped, []string{"signal", self}, []string{"supervisor"})
		}
		for _, args := range stopped {
			for _, path := range []string{secret, readable} {
				_ = os.Remove(path)
				must(0, os.WriteFile(path, []byte("20"), 0o600))
			}
			if p.works(rules, args...) || !isUntouched(readable) || !isUntouched(secret) {
				t.Errorf("version %d lets %v through", version, args)
			}
			if !p.works(nil, args...) {
				t.Errorf("%v fails with no sandbox too", args)
			}
		}
		for _, args := range allowed {
			if !p.works(rules, args...) {
				t.Errorf("version %d stops %v", version, args)
			}
		}
	}
}

func TestEachRunHasTemporaryFoldersOfItsOwn(t *testing.T) {
	sandboxtest.NeedPrivateTemp(t)
	p := newProber(t)
	name := fmt.Sprint("/tabuleiro-test-", os.Getpid())
	for range 2 { // a semaphore that was left from the first run would make the second fail
		for _, args := range [][]string{{"tmpfile"}, {"semaphore", name}, {"create", "/tmp" + name}} {
			if !p.works(p.rules(), args...) {
				t.Errorf("%v fails", args)
			}
		}
	}
	if _, err := os.Stat("/tmp" + name); err == nil || p.works(p.rules(), "read", "/tmp"+name) {
		t.Error("a temporary file outlived its run")
	}
	shared := must(os.CreateTemp("/tmp", "tabuleiro-test-"))
	defer os.Remove(shared.Name())
	defer shared.Close()
	namingTemp := p.rules()
	namingTemp.Read = append(namingTemp.Read, "/tmp")
	if p.works(p.rules(), "read", shared.Name()) || p.works(namingTemp, "write", shared.Name()) {
		t.Error("the shared /tmp shows")
	}
}

// A run with the rules and the folder of an earlier one is given the same cell, unless something in it has changed.
func TestARunFindsNothingOfTheLastOneWithTheSameRules(t *testing.T) {
	sandboxtest.NeedPrivateTemp(t)
	p := newProber(t)
	shared := must(os.MkdirTemp("/tmp", "tabuleiro-test-"))
	defer os.RemoveAll(shared)
	data := filepath.Join(shared, "data")
	must(0, os.WriteFile(data, nil, 0o600))
	rules := p.rules()
	rules.Read = append(rules.Read, data)
	expect := func(want bool, args ...string) {
		t.Helper()
		command := process.Command{Args: []string{p.program}, Sandbox: rules}.With(args...)
		folder, clearAway, err := p.runner.Folder(command)
		must(0, err)
		defer clearAway()
		result := must(p.runner.Run(t.Context(), process.Spec{Command: command, Dir: folder, CPU: time.Minute}))
		if (result.Status == "") != want {
			t.Errorf("%v ends with %q", args, result.Status)
		}
	}
	for _, path := range []string{"left", "/tmp/left", "/dev/shm/left", shared + "/left"} {
		expect(true, "read", data)
		expect(true, "create", path)
		expect(false, "read", path)
	}
	expect(true, "rename", shared, shared+"-moved")
	expect(true, "read", data)
	expect(false, "write", data)
	expect(false, "namespace")
	must(0, os.Remove(data))
	must(0, os.WriteFile(data, nil, 0o600))
	expect(true, "read", data)
}

func TestWhatEveryProgramCanReadIsNotHidden(t *testing.T) {
	folder := t.TempDir()
	must(0, os.Symlink("/usr", folder+"/link"))
	for path, isHidden := range map[string]bool{"/usr/src/class": false, folder + "/link/new": false, folder: true} {
		if err := sandbox.Hides(path); (err == nil) != isHidden {
			t.Errorf("%s gives %v", path, err)
		}
	}
}

func TestAComplaintNamesWhatWasBlocked(t *testing.T) {
	home, own := t.TempDir(), t.TempDir()
	plain, spaced, mine := home+"/engine", home+"/my engine", own+"/bot"
	for _, path := range []string{plain, spaced, mine} {
		must(0, os.WriteFile(path, nil, 0o700))
	}
	t.Setenv("PATH", home)
	for text, want := range map[string]string{
		mine + ": 2: exec: " + plain + ": Permission denied":       plain,
		mine + ": line 2: " + spaced + ": Permission denied":       spaced,
		"python3: can't open file '" + spaced + "': [Errno 13]":    spaced,
		"#!" + plain + " -u\n":                                     plain,
		mine + ": 2: engine: not found":                            plain,
		"env: ‘engine’: No such file or directory":                 plain,
		mine + ": 2: " + home + "/misspelt: not found":             "",
		"Traceback:\n  File \"" + mine + "\", line 1\n/etc/passwd": "",
	} {
		if got := (sandbox.Rules{Read: []string{own}}).Blocked(text); got != want {
			t.Errorf("%q gives %q", text, got)
		}
	}
}

func BenchmarkARun(b *testing.B) {
	sandboxtest.Need(b)
	for name, rules := range map[string]*sandbox.Rules{"free": nil, "confined": {}} {
		b.Run(name, func(b *testing.B) {
			var runner process.Runner
			defer runner.Close()
			command := process.Command{Args: []string{"/bin/true"}, Sandbox: rules}
			spec := process.Spec{Command: command, Dir: b.TempDir(), CPU: time.Second}
			for b.Loop() {
				must(runner.Run(b.Context(), spec))
			}
		})
	}
}
