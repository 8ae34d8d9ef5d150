//go:build unix

package disk_test

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"syscall"
	"testing"

	"tabuleiro/internal/base/disk"
	"tabuleiro/internal/base/fault"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func TestReplaceFollowsLinksAndKeepsPermissions(t *testing.T) {
	target, link := filepath.Join(t.TempDir(), "target"), filepath.Join(t.TempDir(), "link")
	must(t, os.WriteFile(target, []byte("old"), 0o600))
	must(t, os.Symlink(target, link))
	must(t, disk.Replace(link, []byte("new")))
	data, _ := os.ReadFile(target)
	if info, _ := os.Stat(target); string(data) != "new" || info.Mode() != 0o600 {
		t.Errorf("the target holds %q with mode %v", data, info.Mode())
	}
}

func TestAFailureLeavesTheOldFile(t *testing.T) {
	folder := t.TempDir()
	readOnly := filepath.Join(folder, "read-only")
	if err := os.WriteFile(readOnly, []byte("old"), 0o400); err != nil {
		t.Fatal(err)
	}
	for path, want := range map[string]error{
		readOnly: fault.ErrPermission, folder: fault.ErrFolder,
		filepath.Join(folder, "missing", "file"): disk.ErrNoFolder,
	} {
		if err := disk.Replace(path, []byte("new")); !errors.Is(err, want) {
			t.Errorf("%s gave %v, want %v", path, err, want)
		}
	}
	data, _ := os.ReadFile(readOnly)
	if entries, _ := os.ReadDir(folder); string(data) != "old" || len(entries) != 1 {
		t.Errorf("left %q and %v", data, entries)
	}
}

func TestALinkIsNeverReplaced(t *testing.T) {
	t.Chdir(t.TempDir())
	must(t, os.MkdirAll("a/b", 0o700))
	must(t, os.Symlink("a/b", "short"))
	must(t, os.Symlink("../missing", "a/b/link"))
	must(t, disk.Replace("short/link", []byte("new")))
	if data, _ := os.ReadFile("a/missing"); string(data) != "new" {
		t.Errorf("the target holds %q", data)
	}
	if _, err := os.Readlink("a/b/link"); err != nil {
		t.Errorf("the link is gone: %v", err)
	}
	must(t, os.Symlink("loop", "loop"))
	if disk.Replace("loop", nil) == nil {
		t.Error("a link to itself was replaced")
	}
}

func TestAnOpenDescriptorAndAPipeAreWrittenTo(t *testing.T) {
	t.Chdir(t.TempDir())
	log, _ := os.Create("log")
	defer log.Close()
	fmt.Fprint(log, "before ")
	must(t, os.Symlink(fmt.Sprint("/dev/fd/", log.Fd()), "out"))
	must(t, disk.Replace("out", []byte("game")))
	fmt.Fprint(log, " after")
	if data, _ := os.ReadFile("log"); string(data) != "before game after" {
		t.Fatalf("the log has %q", data)
	}
	must(t, syscall.Mkfifo("pipe", 0o600))
	go func() { _ = disk.Replace("pipe", []byte("game")) }()
	if data, _ := os.ReadFile("pipe"); string(data) != "game" {
		t.Errorf("the pipe gave %q", data)
	}
}
