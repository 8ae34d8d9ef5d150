//go:build unix

package disk_test

import (
	"errors"
	"os"
	"path/filepath"
	"testing"

	"tabuleiro/internal/base/disk"
	"tabuleiro/internal/base/fault"
)

func TestReplaceFollowsLinksAndKeepsPermissions(t *testing.T) {
	target, link := filepath.Join(t.TempDir(), "target"), filepath.Join(t.TempDir(), "link")
	if err := errors.Join(os.WriteFile(target, []byte("old"), 0o600), os.Symlink(target, link), disk.Replace(link, []byte("new"))); err != nil {
		t.Fatal(err)
	}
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
		readOnly: fault.ErrPermission, folder: fault.ErrFolder, os.DevNull: disk.ErrNotRegular,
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
