package solver

import (
	"bytes"
	"compress/flate"
	"embed"
	"encoding/binary"
	"fmt"
	"io"
	"maps"
	"math"
	"slices"
	"sort"
	"strings"
	"sync"

	"tabuleiro/internal/game"
)

// Book is an opening book. It unpacks only the blocks that it is asked about, so a large one
// costs nothing until it is used. A nil Book is empty.
//
// A record is a Position.Key and one byte, with the value in bits 0 and 1, and in bits 2 and 3
// whether the position is in the first and the second player's repertoire. The file has a
// bookHeader, the first key of each block, the offset of each, and then the blocks of sorted records.
// A block is deflated column by column, with each byte XORed with the one above it.
type Book struct {
	contents func() *bookContents
}

type bookHeader struct {
	KeyLength, LastPly uint8
	Blocks             uint16
}

type bookContents struct {
	bookHeader
	firstKeys []byte
	blocks    []func() []byte // each returns its records
}

const blockRecords = 512

// Entry is what a book says of a position.
type Entry struct {
	// Value is for the side to move. It is Unknown when the book lacks the position.
	Value game.Value
	// Repertoire says, by Player.Index, that the player can go on from here with no move
	// that is too hard to find in its budget, and keep the value.
	Repertoire [2]bool
}

func (e Entry) pack() byte {
	packed := byte(e.Value)
	for player, held := range e.Repertoire {
		if held {
			packed |= 4 << player
		}
	}
	return packed
}

func unpack(packed byte) Entry {
	return Entry{game.Value(packed & 3), [2]bool{packed&4 != 0, packed&8 != 0}}
}

// BookPath is where a game's book lies in its family's folder.
func BookPath(g game.Game) string { return "books/" + strings.ReplaceAll(g.Name(), ":", "_") + ".book" }

// OpenBook returns a game's book from its family's embedded files, or nil if it has none.
func OpenBook(files embed.FS, g game.Game) *Book {
	file, err := files.Open(BookPath(g))
	if err != nil {
		return nil
	}
	return ReadBook(file.(io.ReaderAt))
}

// ReadBook returns the book in a file that EncodeBook made.
func ReadBook(file io.ReaderAt) *Book {
	return &Book{sync.OnceValue(func() *bookContents { return readContents(file) })}
}

func readContents(file io.ReaderAt) *bookContents {
	c, index := &bookContents{}, io.NewSectionReader(file, 0, math.MaxInt64)
	mustBeWhole(binary.Read(index, binary.BigEndian, &c.bookHeader))
	c.firstKeys = make([]byte, int(c.Blocks)*int(c.KeyLength))
	offsets := make([]uint32, c.Blocks)
	mustBeWhole(binary.Read(index, binary.BigEndian, c.firstKeys))
	mustBeWhole(binary.Read(index, binary.BigEndian, offsets))
	start, _ := index.Seek(0, io.SeekCurrent)
	for _, offset := range offsets {
		c.blocks = append(c.blocks, sync.OnceValue(func() []byte {
			return inflateBlock(io.NewSectionReader(file, start+int64(offset), math.MaxUint32), int(c.KeyLength)+1)
		}))
	}
	return c
}

// mustBeWhole stops at a damaged book. Books are part of the program, so that is a bug.
func mustBeWhole(err error) {
	if err != nil {
		panic(fmt.Errorf("damaged book: %w", err))
	}
}

// Find looks a position up.
func (b *Book) Find(p game.Position) Entry {
	if b == nil || p.Ply() > int(b.contents().LastPly) {
		return Entry{}
	}
	c, key := b.contents(), p.Key()
	block := lastUpTo(c.firstKeys, len(key), key)
	if block < 0 {
		return Entry{}
	}
	records, size := c.blocks[block](), len(key)+1
	record := records[size*lastUpTo(records, size, key):]
	if string(record[:len(key)]) != key {
		return Entry{}
	}
	return unpack(record[len(key)])
}

// lastUpTo finds the last of some sorted records that does not come after a key, or else -1.
func lastUpTo(records []byte, size int, key string) int {
	return sort.Search(len(records)/size, func(i int) bool { return string(records[i*size:][:len(key)]) > key }) - 1
}

// Entries returns all that a book has, by key.
func (b *Book) Entries() map[string]Entry {
	entries, c := map[string]Entry{}, b.contents()
	for _, block := range c.blocks {
		for record := range slices.Chunk(block(), int(c.KeyLength)+1) {
			entries[string(record[:c.KeyLength])] = unpack(record[c.KeyLength])
		}
	}
	return entries
}

// EncodeBook lays out a game's entries, by key, as a file.
func EncodeBook(g game.Game, entries map[string]Entry) []byte {
	header := bookHeader{KeyLength: uint8(len(g.Start().Key()))}
	var firstKeys, offsets, blocks []byte
	for keys := range slices.Chunk(slices.Sorted(maps.Keys(entries)), blockRecords) {
		var records []byte
		for _, key := range keys {
			records = append(append(records, key...), entries[key].pack())
			header.LastPly = max(header.LastPly, uint8(g.Start().Restore(key).Ply()))
		}
		header.Blocks++
		firstKeys = append(firstKeys, keys[0]...)
		offsets = binary.BigEndian.AppendUint32(offsets, uint32(len(blocks)))
		blocks = append(blocks, deflateBlock(records, int(header.KeyLength)+1)...)
	}
	head, _ := binary.Append(nil, binary.BigEndian, header) // its size is fixed, so it cannot fail
	return slices.Concat(head, firstKeys, offsets, blocks)
}

func deflateBlock(records []byte, size int) []byte {
	var block bytes.Buffer
	writer, _ := flate.NewWriter(&block, flate.BestCompression) // only a bad level is refused
	for column := range size {
		var above byte
		for at := column; at < len(records); at += size {
			_, _ = writer.Write([]byte{records[at] ^ above}) // a Buffer takes everything
			above = records[at]
		}
	}
	_ = writer.Close()
	return block.Bytes()
}

func inflateBlock(block io.Reader, size int) []byte {
	columns, err := io.ReadAll(flate.NewReader(block))
	mustBeWhole(err)
	records := make([]byte, len(columns))
	for column := range size {
		var above byte
		for at := column; at < len(records); at += size {
			above ^= columns[0]
			records[at], columns = above, columns[1:]
		}
	}
	return records
}
