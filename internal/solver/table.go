package solver

import (
	"math/bits"
	"sync"
	"sync/atomic"

	"tabuleiro/internal/solver/pages"
)

// MinMemory is the least memory that a table works in.
const MinMemory = 128 << 10

// table is the memory behind both kinds of table: buckets of words, a power of two in
// number. It reserves its limit but touches only what it uses, and doubles in place as it
// fills, so that a small proof starts at once and stays in the processor's cache.
type table struct {
	words  []uint64
	stride uint64 // words in a bucket
	mask   uint64 // buckets in use, less one
	slots  uint64 // entries in a bucket
	// split moves the entries that belong in the new twin of a bucket.
	split func(bucket, twin []uint64, bit uint64)
	// growth is held for reading by each worker between its polls.
	growth sync.RWMutex
	stores atomic.Uint64
}

func (t *table) reserve(limit int64, stride, slots int) (err error) {
	t.stride, t.slots = uint64(stride), uint64(slots)
	t.mask = t.bucketsIn(MinMemory) - 1
	t.words, err = pages.Reserve(int(t.bucketsIn(max(limit, MinMemory)) * t.stride))
	return err
}

func (t *table) bucketsIn(bytes int64) uint64 {
	return 1 << (bits.Len64(uint64(bytes)/8/t.stride) - 1)
}

func (t *table) usedWords() uint64 { return (t.mask + 1) * t.stride }

// clear forgets everything, so that the next proof goes exactly as it would in a new table.
func (t *table) clear() {
	clear(t.words[:t.usedWords()])
	t.mask = t.bucketsIn(MinMemory) - 1
	t.stores.Store(0)
}

func (t *table) crowded() bool {
	return t.stores.Load() > (t.mask+1)*t.slots/2 && t.usedWords() < uint64(len(t.words))
}

// addStores counts a worker's new entries, and lets the table grow while no worker is in it.
func (t *table) addStores(stores uint64) {
	t.stores.Add(stores)
	crowded := t.crowded()
	t.growth.RUnlock()
	if crowded {
		t.growth.Lock()
		if t.crowded() {
			t.double()
		}
		t.growth.Unlock()
	}
	t.growth.RLock()
}

func (t *table) double() {
	used := t.usedWords()
	for at := uint64(0); at < used; at += t.stride {
		t.split(t.words[at:at+t.stride], t.words[used+at:used+at+t.stride], t.mask+1)
	}
	t.mask = t.mask<<1 | 1
}

// An entry's worth is the length in bits of the nodes it took. It is never 0, which marks
// a free slot, and the entry of least worth is the one replaced.
const (
	worthBits = 5
	worthMask = 1<<worthBits - 1
)

func worthOf(nodes uint64) uint64 { return uint64(min(bits.Len64(nodes|1), worthMask)) }

// scramble is a bijection that spreads every bit of a word over the whole result.
func scramble(word uint64) uint64 {
	word = (word ^ word>>31) * 0x9e3779b97f4a7c15
	word = (word ^ word>>29) * 0xd6e8feb86659fd93
	return word ^ word>>32
}
