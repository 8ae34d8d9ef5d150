package solver

// WebAssembly has one thread, and Go makes a call there of every atomic access.
func loadWord(word *uint64) uint64         { return *word }
func storeWord(word *uint64, value uint64) { *word = value }
