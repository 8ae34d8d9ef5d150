//go:build unix

package process

import (
	"context"
	"encoding/json"
	"os"
	"os/signal"
	"runtime"
	"slices"
	"syscall"

	"tabuleiro/internal/base/fault"
)

// Programs are started by a supervisor, which is a second copy of Tabuleiro. All the processes
// under a supervisor are one program's, so none can hide among another's. It ends them when its
// input closes, which also happens if its parent is killed. This file is the supervisor's side.
const supervisorFlag = "--supervisor"

// The descriptors on which a supervisor gets the pipes of a session.
const sessionIn, sessionOut = 3, 4

// order is a line to the supervisor: a program to run, or more time for the one running.
type order struct {
	Spec      *Spec
	IsSession bool
	Allow     allowance
}

// report is the supervisor's answer to an order to run a program.
type report struct {
	Result
	// Failure is for a run that the machine disturbed.
	Failure *fault.Stored
}

// ServeIfSupervisor does the work of a supervisor or the janitor and exits, if that is what the arguments ask for.
func ServeIfSupervisor(args []string) {
	switch {
	case slices.Equal(args, []string{supervisorFlag}):
		serveAsSupervisor()
		os.Exit(0)
	case slices.Equal(args, []string{janitorFlag}):
		serveAsJanitor()
		os.Exit(0)
	}
	hasJanitor = true
}

func serveAsSupervisor() {
	runtime.GOMAXPROCS(1) // more would only spin between its short tasks
	adoptOrphans()
	// A signal that is caught, unlike one that is ignored, is not passed on to children.
	signal.Notify(make(chan os.Signal, 1), syscall.SIGPIPE)
	ctx, stop := signal.NotifyContext(context.Background(), syscall.SIGTERM, syscall.SIGHUP, syscall.SIGINT)
	orders := make(chan order, 1)
	allow := make(chan allowance, 16)
	go func() {
		readOrders(orders, allow)
		stop()
	}()
	reports := json.NewEncoder(os.Stdout)
	for {
		select {
		case <-ctx.Done():
			return
		case o := <-orders:
			_ = reports.Encode(obey(ctx, o, allow))
		}
	}
}

// readOrders returns when the input closes.
func readOrders(orders chan<- order, allow chan<- allowance) {
	_ = syscall.SetNonblock(syscall.Stdin, true) // waiting then takes no thread
	input := json.NewDecoder(os.NewFile(uintptr(syscall.Stdin), "orders"))
	for {
		var o order
		if err := input.Decode(&o); err != nil {
			return
		}
		if o.Spec != nil {
			orders <- o
		} else if len(allow) < cap(allow) { // nobody takes these once the program has ended
			allow <- o.Allow
		}
	}
}

func obey(ctx context.Context, o order, allow <-chan allowance) report {
	if o.IsSession {
		syscall.CloseOnExec(sessionIn)
		syscall.CloseOnExec(sessionOut)
		o.Spec.session = link{pipes{os.NewFile(sessionIn, "in"), os.NewFile(sessionOut, "out")}, allow}
	}
	result, err := supervise(ctx, *o.Spec)
	if err != nil {
		return report{Failure: fault.Store(err)}
	}
	if ctx.Err() != nil && !o.IsSession { // a session usually ends by being stopped
		return report{Failure: fault.Store(ctx.Err())}
	}
	return report{Result: result}
}
