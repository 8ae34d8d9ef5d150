package classroom

import "tabuleiro/internal/base/fault"

// ErrNotSaved is the cause of every write that a Store fails to make.
const ErrNotSaved fault.Code = "store.not_saved"

// Store keeps a hall between runs. Its methods are safe for concurrent use, and each returns only
// once its change would survive a power cut, or has failed and changed nothing.
type Store interface {
	// Save adds a room, or replaces the one with its ID.
	Save(r Room) error
	Remove(id string) error
	SetHelpOff(off bool) error
	// Close waits for the writes under way. Later ones fail.
	Close() error
}

// Contents is what a store holds when it is opened.
type Contents struct {
	Rooms   []Room
	HelpOff bool
}
