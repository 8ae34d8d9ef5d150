//go:build !wasm

package solver

import "sync/atomic"

// loadWord and storeWord reach a word that other threads may use too.
func loadWord(word *uint64) uint64         { return atomic.LoadUint64(word) }
func storeWord(word *uint64, value uint64) { atomic.StoreUint64(word, value) }
