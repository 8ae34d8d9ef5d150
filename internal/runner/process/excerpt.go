package process

import "sync"

// The most that is kept of a program's output.
const (
	keptStart = 256 << 10
	keptEnd   = 2000
)

// excerpt counts what is written, and keeps its end or its start.
type excerpt struct {
	start bool
	lock  sync.Mutex
	count int64
	kept  []byte
}

func (e *excerpt) Write(data []byte) (int, error) {
	e.lock.Lock()
	defer e.lock.Unlock()
	e.count += int64(len(data))
	if e.start {
		e.kept = append(e.kept, data[:min(len(data), keptStart-len(e.kept))]...)
	} else {
		e.kept = append(e.kept, data[max(len(data)-keptEnd, 0):]...)
		e.kept = e.kept[:copy(e.kept, e.kept[max(len(e.kept)-keptEnd, 0):])]
	}
	return len(data), nil
}

func (e *excerpt) seen() (count int64, text string) {
	e.lock.Lock()
	defer e.lock.Unlock()
	if e.start && e.count > keptStart {
		return e.count, string(e.kept) + "\n[...]"
	}
	return e.count, string(e.kept)
}
