//go:build unix && !linux

package solver

func preferHugePages([]byte) {}
