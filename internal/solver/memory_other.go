//go:build !unix && !windows

package solver

func reserveWords(count int) ([]uint64, error) { return make([]uint64, count), nil }

func releaseWords([]uint64) {}
