//go:build unix && !linux

package search

func preferHugePages([]byte) {}
