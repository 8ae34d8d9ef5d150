package fault

import (
	"fmt"
	"runtime/debug"
)

// Panic is a bug that was caught before it could end the program.
type Panic struct {
	Value any
	Stack []byte
}

func (p *Panic) Error() string { return fmt.Sprint("panic: ", p.Value) }

// Catch does some work, and returns a *Panic if it panics.
func Catch(work func() error) (err error) {
	defer func() {
		if value := recover(); value != nil {
			err = &Panic{value, debug.Stack()}
		}
	}()
	return work()
}
