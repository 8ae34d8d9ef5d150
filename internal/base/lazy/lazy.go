// Package lazy puts off work that a package would otherwise do at every start of the program.
package lazy

import (
	"regexp"
	"sync"
)

// Regexp compiles an expression when it is first asked for. Compiling every package's at once would take
// longer than most commands do. The project's lint checks that each literal expression compiles.
func Regexp(expression string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(expression) })
}
