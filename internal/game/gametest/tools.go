package gametest

import (
	"os"
	"os/exec"
	"testing"
)

// Lacking skips a test for want of a tool. With TABULEIRO_REQUIRE_TOOLS set, as in CI, it fails.
func Lacking(t testing.TB, tool string) {
	t.Helper()
	if os.Getenv("TABULEIRO_REQUIRE_TOOLS") != "" {
		t.Fatalf("this test needs %s, which is not installed", tool)
	}
	t.Skipf("this test needs %s, which is not installed", tool)
}

// Need returns the path of the first of some programs that is installed.
func Need(t testing.TB, names ...string) string {
	t.Helper()
	for _, name := range names {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	Lacking(t, names[0])
	return ""
}
