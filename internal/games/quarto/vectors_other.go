//go:build !amd64

package quarto

type vectors struct{}

func newVectors(*layout) *vectors { return nil }

func (l *layout) survey(n, from *node, traits uint8, cell int, supply supply) {
	l.portableSurvey(n, from, traits, cell, supply)
}

func (l *layout) ending(n *node, traits uint8, rest pieceSet, last int) bool {
	return l.portableEnding(n, traits, rest, last)
}
