package gametest

import "testing"

// The build tags of the same names set these.
var long, race bool

// Sized returns full under the build tag "long", and otherwise sample.
func Sized[T any](sample, full T) T {
	if long {
		return full
	}
	return sample
}

// Long leaves a test to the long checks.
func Long(t testing.TB) {
	t.Helper()
	if !long {
		t.Skip("a long check")
	}
}

// Slow leaves a test to the race detector's run and the long checks, so that a plain run stays quick.
func Slow(t testing.TB) {
	t.Helper()
	if !long && !race {
		t.Skip("a slow test, which runs with -race or -tags long")
	}
}
