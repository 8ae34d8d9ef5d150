// Package sandboxtest is for the tests that need the sandbox.
package sandboxtest

import (
	"testing"

	"tabuleiro/internal/game/gametest"
	"tabuleiro/internal/runner/sandbox"
)

// Need skips a test where there is no sandbox. In CI it fails instead, so that CI cannot pass unconfined.
func Need(t testing.TB) {
	t.Helper()
	if _, err := sandbox.Check(); err != nil {
		gametest.Lacking(t, "Landlock")
	}
}

// NeedPrivateTemp is Need for a test whose programs use /tmp or /dev/shm.
func NeedPrivateTemp(t testing.TB) {
	t.Helper()
	Need(t)
	if !sandbox.HasPrivateTemp() {
		gametest.Lacking(t, "a user namespace")
	}
}
