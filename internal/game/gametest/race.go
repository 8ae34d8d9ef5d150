//go:build race

package gametest

func init() { race = true }
