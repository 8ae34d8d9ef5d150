//go:build long

package gametest

func init() { long = true }
