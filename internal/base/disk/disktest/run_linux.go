package disktest

import (
	"bytes"
	"os"
	"os/exec"
	"regexp"
	"strings"
	"syscall"
	"testing"

	"tabuleiro/internal/game/gametest"
)

// insideVariable is set in the process that may mount.
const insideVariable = "TABULEIRO_TEST_DISK"

// Run calls a test's body with a disk. Mounting one takes a namespace, so the test is started again
// in a process that has one. Call Run first in a test or subtest. To put temporary folders on the disk
// too, set TMPDIR to its path.
func Run(t *testing.T, body func(Disk)) {
	t.Helper()
	if os.Getenv(insideVariable) == "" {
		runInNamespace(t)
		return
	}
	path := t.TempDir()
	if err := syscall.Mount("tmpfs", path, "tmpfs", 0, "size=64m"); err != nil {
		t.Fatal(err)
	}
	defer func() { _ = syscall.Unmount(path, syscall.MNT_DETACH) }()
	body(Disk{Path: path, t: t})
}

func runInNamespace(t *testing.T) {
	t.Helper()
	self, err := os.Executable()
	if err != nil {
		t.Fatal(err)
	}
	pattern := "^" + strings.ReplaceAll(regexp.QuoteMeta(t.Name()), "/", "$/^") + "$"
	var output bytes.Buffer
	command := exec.Command(self, "-test.v", "-test.run", pattern)
	command.Env = append(os.Environ(), insideVariable+"=1")
	command.Stdout, command.Stderr = &output, &output
	command.SysProcAttr = &syscall.SysProcAttr{
		Cloneflags:   syscall.CLONE_NEWUSER,
		Unshareflags: syscall.CLONE_NEWNS,
		UidMappings:  []syscall.SysProcIDMap{{HostID: os.Getuid(), Size: 1}},
		GidMappings:  []syscall.SysProcIDMap{{HostID: os.Getgid(), Size: 1}},
	}
	if err := command.Start(); err != nil {
		gametest.Lacking(t, "a user namespace")
	}
	err = command.Wait()
	switch {
	case err == nil && strings.Contains(output.String(), "--- SKIP: "+t.Name()+" "):
		t.Skip(&output)
	case err != nil || !strings.Contains(output.String(), "--- PASS: "+t.Name()+" "):
		t.Errorf("%v\n%s", err, &output)
	}
}
