package solver

import (
	"runtime"
	"sync/atomic"
	"unsafe"
)

// Wide remembers a yes or no for keys of several words, which it stores whole. A bucket
// is a header and up to four keys, in whole cache lines.
type Wide struct {
	table
	keyWords int
	shared   bool // threads lock a bucket to use it
}

// header is the first word of a bucket. Each note is a slot's kind (2 bits), answer and worth.
type header struct {
	lock  atomic.Uint32
	notes [4]uint8
}

const (
	lineWords = 8
	wideYes   = 1 << worthBits
	kindShift = worthBits + 1
)

// Question is a key of a Wide table, but for its words.
type Question struct {
	hash uint64
	kind uint8
}

// Ask prepares a key: its words and a kind below 4, which tells apart questions about
// the same words.
func Ask(words []uint64, kind uint8) Question {
	hash := uint64(kind)
	for _, word := range words {
		hash = (hash ^ hash>>32 ^ word) * 0x9e3779b97f4a7c15
	}
	return Question{scramble(hash), kind}
}

// Hash identifies the key almost surely.
func (q Question) Hash() uint64 { return q.hash }

func newWide(limit int64, keyWords int, shared bool) (*Wide, error) {
	t := &Wide{keyWords: keyWords, shared: shared}
	t.split = func(bucket, twin []uint64, bit uint64) {
		from, to := headerOf(bucket), headerOf(twin)
		for slot, note := range from.notes {
			if note != 0 && Ask(t.key(bucket, slot), note>>kindShift).hash&bit != 0 {
				copy(t.key(twin, slot), t.key(bucket, slot))
				to.notes[slot], from.notes[slot] = note, 0
			}
		}
	}
	stride := (2*keyWords + lineWords) / lineWords * lineWords
	return t, t.reserve(limit, stride, min((stride-1)/keyWords, len(header{}.notes)))
}

func headerOf(bucket []uint64) *header { return (*header)(unsafe.Pointer(&bucket[0])) }

func (t *Wide) key(bucket []uint64, slot int) []uint64 {
	return bucket[1+slot*t.keyWords:][:t.keyWords]
}

func (t *Wide) bucket(q Question) []uint64 { return t.words[q.hash&t.mask*t.stride:] }

// Prefetch starts to bring a key's bucket into the cache.
func (t *Wide) Prefetch(q Question) { prefetch(&t.bucket(q)[0]) }

// Find returns what is known of a key.
func (t *Wide) Find(words []uint64, q Question) Verdict {
	bucket, verdict := t.bucket(q), Unproven
	head := headerOf(bucket)
	if t.shared {
		head.acquire()
	}
slots:
	for slot, note := range head.notes {
		if note == 0 || note>>kindShift != q.kind {
			continue
		}
		for i, word := range t.key(bucket, slot) {
			if word != words[i] {
				continue slots
			}
		}
		verdict = No + Verdict(note>>worthBits&1)
		break
	}
	if t.shared {
		head.lock.Store(0)
	}
	return verdict
}

// Store remembers an answer and the nodes that it took.
func (t *Wide) Store(words []uint64, q Question, yes bool, nodes uint64) {
	note := q.kind<<kindShift | uint8(worthOf(nodes))
	if yes {
		note |= wideYes
	}
	bucket, cheapest := t.bucket(q), 0
	head := headerOf(bucket)
	if t.shared {
		head.acquire()
	}
	for slot, other := range head.notes[:t.slots] {
		if other&worthMask < head.notes[cheapest]&worthMask {
			cheapest = slot
		}
	}
	head.notes[cheapest] = note
	key := t.key(bucket, cheapest)
	for i := range key {
		key[i] = words[i]
	}
	if t.shared {
		head.lock.Store(0)
	}
}

func (h *header) acquire() {
	for !h.lock.CompareAndSwap(0, 1) {
		runtime.Gosched()
	}
}
