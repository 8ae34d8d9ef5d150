package homework

import (
	"slices"
	"strings"

	"tabuleiro/internal/game"
	"tabuleiro/internal/game/record"
)

// A move is written as its place among the legal moves in alphabetical order, which the rules alone
// decide. That takes one digit, or two where there are more moves than digits.
const digits = "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"

func sortedMoves(p game.Position) []game.Move { return slices.Sorted(slices.Values(p.Moves())) }

// Pack writes the moves of a history from some ply on.
func Pack(r record.Record, from int) string {
	var text []byte
	for i, move := range r.Moves()[from:] {
		legal := sortedMoves(r.At(from + i))
		place := slices.Index(legal, move)
		if len(legal) > len(digits) {
			text = append(text, digits[place/len(digits)])
		}
		text = append(text, digits[place%len(digits)])
	}
	return string(text)
}

// unpack adds packed moves to a history, and reports whether they are legal.
func unpack(r record.Record, text string) (record.Record, bool) {
	var words []string
	for p := r.Position(); text != ""; {
		legal, width, place := sortedMoves(p), 1, 0
		if len(legal) > len(digits) {
			width = 2
		}
		if len(text) < width {
			return r, false
		}
		for _, digit := range []byte(text[:width]) {
			value := strings.IndexByte(digits, digit)
			place = place*len(digits) + value
			if value < 0 || place >= len(legal) {
				return r, false
			}
		}
		words = append(words, string(legal[place]))
		p, text = game.After(p, legal[place]), text[width:]
	}
	r, err := r.PlayAll(words)
	return r, err == nil
}
