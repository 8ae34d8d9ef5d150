//go:build !long

package gametest

const long = false
