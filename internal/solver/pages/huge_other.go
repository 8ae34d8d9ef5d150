//go:build unix && !linux

package pages

func preferHugePages([]byte) {}
