//go:build !unix && !windows

package pages

import (
	"math/bits"
	"slices"
	"sync"
)

// spare keeps the zeroed memory of closed tables for the next ones. WebAssembly never gives
// memory back, so tables left to the collector would add up.
var spare struct {
	sync.Mutex
	blocks [][]uint64
}

// Reserve returns zeroed memory from Go's heap.
func Reserve(count int) ([]uint64, error) {
	size := 1 << bits.Len(uint(count-1)) // a power of two, so that all games' tables fit the same blocks
	spare.Lock()
	defer spare.Unlock()
	at := slices.IndexFunc(spare.blocks, func(block []uint64) bool { return cap(block) == size })
	if at < 0 {
		return make([]uint64, count, size), nil
	}
	block := spare.blocks[at]
	spare.blocks = slices.Delete(spare.blocks, at, at+1)
	return block[:count], nil
}

// Release gives back a block, of which only the first words were used.
func Release(words []uint64, used uint64) {
	clear(words[:used])
	spare.Lock()
	defer spare.Unlock()
	spare.blocks = append(spare.blocks, words)
}
