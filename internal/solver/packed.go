package solver

import "unsafe"

// Packed remembers a yes or no for keys of 70 bits, in one word each, so threads share it
// with no lock. The key's 64-bit part goes through a bijection. The bucket's number gives
// the low 12 bits of the result and the entry holds all the rest, so a match is never a
// collision.
//
//	63                12 11      6   5   4     0
//	[ scrambled >> 12   | label    | yes | worth ]
type Packed struct{ table }

const (
	packedSlots = 4
	impliedBits = 12 // a table of MinMemory has 1<<impliedBits buckets
	labelShift  = worthBits + 1
	packedYes   = 1 << worthBits
)

// Slot is a key, ready to be looked up in a Packed table.
type Slot struct{ hash, tag uint64 }

// SlotOf prepares a key: a word and a label below 64.
func SlotOf(word uint64, label int) Slot {
	hash := scramble(word + uint64(label)*0xd1b54a32d192ed03)
	return Slot{hash, hash>>impliedBits<<labelShift | uint64(label)}
}

// Hash identifies the key almost surely.
func (s Slot) Hash() uint64 { return s.hash }

func newPacked(limit int64) (*Packed, error) {
	t := &Packed{}
	t.split = func(bucket, twin []uint64, bit uint64) {
		for i, entry := range bucket {
			if entry&bit != 0 {
				twin[i], bucket[i] = entry, 0
			}
		}
	}
	return t, t.reserve(limit, packedSlots, packedSlots)
}

func (t *Packed) bucket(s Slot) *[packedSlots]uint64 {
	return (*[packedSlots]uint64)(unsafe.Pointer(&t.words[s.hash&t.mask*packedSlots]))
}

// Prefetch starts to bring a key's bucket into the cache.
func (t *Packed) Prefetch(s Slot) { prefetch(&t.bucket(s)[0]) }

// Find returns what is known of a key.
func (t *Packed) Find(s Slot) Verdict {
	bucket := t.bucket(s)
	for i := range bucket {
		if entry := loadWord(&bucket[i]); entry>>labelShift == s.tag && entry != 0 {
			return No + Verdict(entry>>worthBits&1)
		}
	}
	return Unproven
}

// Store remembers an answer and the nodes that it took.
func (t *Packed) Store(s Slot, yes bool, nodes uint64) {
	bucket, cheapest := t.bucket(s), ^uint64(0)
	for i := range bucket {
		cheapest = min(cheapest, loadWord(&bucket[i])&worthMask*packedSlots+uint64(i))
	}
	entry := s.tag<<labelShift | worthOf(nodes)
	if yes {
		entry |= packedYes
	}
	storeWord(&bucket[cheapest%packedSlots], entry)
}
