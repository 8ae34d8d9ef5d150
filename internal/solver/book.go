package solver

import (
	"io/fs"
	"maps"
	"slices"
	"sort"
	"strings"

	"tabuleiro/internal/game"
)

// Book is an opening book as it is stored: records in the order of their keys, each a
// Position.Key and one byte. The byte has the value in bits 0 and 1, and in bits 2 and 3
// whether the position is in the first and the second player's repertoire.
type Book []byte

// Entry is what a book says of a position.
type Entry struct {
	// Value is for the side to move. It is Unknown when the book lacks the position.
	Value game.Value
	// Repertoire says, by Player.Index, that the player can go on from here with no move
	// that is too hard to find in its budget, and keep the value.
	Repertoire [2]bool
}

// BookPath is where a game's book lies in its family's folder.
func BookPath(g game.Game) string { return "books/" + strings.ReplaceAll(g.Name(), ":", "_") + ".book" }

// OpenBook returns a game's book from its family's files, or nil if it has none.
func OpenBook(files fs.FS, g game.Game) Book {
	book, _ := fs.ReadFile(files, BookPath(g))
	return book
}

// NewBook lays out entries by their keys.
func NewBook(entries map[string]Entry) Book {
	var book Book
	for _, key := range slices.Sorted(maps.Keys(entries)) {
		packed := byte(entries[key].Value)
		for player, held := range entries[key].Repertoire {
			if held {
				packed |= 4 << player
			}
		}
		book = append(append(book, key...), packed)
	}
	return book
}

// Find looks a position up.
func (b Book) Find(p game.Position) Entry {
	if len(b) == 0 {
		return Entry{}
	}
	key := p.Key()
	size := len(key) + 1
	at := size * sort.Search(len(b)/size, func(i int) bool { return string(b[i*size:][:len(key)]) >= key })
	if at+size > len(b) || string(b[at:][:len(key)]) != key {
		return Entry{}
	}
	return unpack(b[at+len(key)])
}

// Entries undoes NewBook for the book of a game.
func (b Book) Entries(g game.Game) map[string]Entry {
	entries, length := map[string]Entry{}, len(g.Start().Key())
	for ; len(b) > length; b = b[length+1:] {
		entries[string(b[:length])] = unpack(b[length])
	}
	return entries
}

func unpack(packed byte) Entry {
	return Entry{game.Value(packed & 3), [2]bool{packed&4 != 0, packed&8 != 0}}
}
