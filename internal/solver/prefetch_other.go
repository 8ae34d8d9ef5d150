//go:build !amd64 && !arm64

package solver

func prefetch(*uint64) {}
