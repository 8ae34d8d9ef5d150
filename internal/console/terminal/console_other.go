//go:build !windows

package terminal

func understandsCodes(Output) bool { return true }
