//go:build unix

package process

import (
	"context"
	"encoding/json"
	"errors"
	"io"
	"os"
	"os/exec"
	"os/signal"
	"syscall"
	"time"
)

// Programs are started by a supervisor, which is a second copy of Tabuleiro. All the processes
// under a supervisor are one program's, so none can hide among another's. It ends them when its
// input closes, which also happens if its parent is killed.
const supervisorFlag = "--supervisor"

// order is a line to the supervisor: a program to run, or more CPU time for the one running.
type order struct {
	Spec  *Spec
	Talks bool // on descriptors 3 and 4
	Allow time.Duration
}

type report struct {
	Result
	Failure   string
	Suspended bool
}

// ServeIfSupervisor does a supervisor's work and exits, if that is what the arguments ask for.
func ServeIfSupervisor(args []string) {
	if len(args) != 1 || args[0] != supervisorFlag {
		return
	}
	adoptOrphans()
	// A signal that is caught, unlike one that is ignored, is not passed on to children.
	signal.Notify(make(chan os.Signal, 1), syscall.SIGPIPE)
	ctx, stop := signal.NotifyContext(context.Background(), syscall.SIGTERM, syscall.SIGHUP, syscall.SIGINT)
	orders, allow := make(chan order, 1), make(chan time.Duration, 16)
	go func() {
		defer stop()
		for in := json.NewDecoder(os.Stdin); ; {
			var o order
			switch {
			case in.Decode(&o) != nil:
				return
			case o.Spec != nil:
				orders <- o
			case len(allow) < cap(allow):
				allow <- o.Allow
			}
		}
	}()
	for out := json.NewEncoder(os.Stdout); ; {
		select {
		case <-ctx.Done():
			os.Exit(0)
		case o := <-orders:
			_ = out.Encode(obey(ctx, o, allow))
		}
	}
}

func obey(ctx context.Context, o order, allow <-chan time.Duration) report {
	var conversation talk
	if o.Talks {
		syscall.CloseOnExec(3)
		syscall.CloseOnExec(4)
		conversation = talk{os.NewFile(3, "in"), os.NewFile(4, "out")}
	}
	result, err := supervise(ctx, *o.Spec, conversation, allow)
	if err != nil {
		return report{Failure: err.Error(), Suspended: errors.Is(err, ErrSuspended)}
	} else if ctx.Err() != nil && !o.Talks {
		return report{Failure: ctx.Err().Error()}
	}
	return report{Result: result}
}

// Runner runs one program at a time. The zero value is ready.
type Runner struct {
	supervisor *exec.Cmd
	orders     io.WriteCloser
	reports    *json.Decoder
}

func (r *Runner) start(conversation talk) error {
	self, err := os.Executable()
	if err != nil {
		return err
	}
	supervisor := exec.Command(self, supervisorFlag)
	supervisor.SysProcAttr = &syscall.SysProcAttr{Setsid: true} // out of reach of the terminal's Ctrl-C
	if conversation.in != nil {
		supervisor.ExtraFiles = []*os.File{conversation.in, conversation.out}
		defer conversation.in.Close()
		defer conversation.out.Close()
	}
	orders, ordersErr := supervisor.StdinPipe()
	reports, reportsErr := supervisor.StdoutPipe()
	if err := errors.Join(ordersErr, reportsErr, supervisor.Start()); err != nil {
		return err
	}
	r.supervisor, r.orders, r.reports = supervisor, orders, json.NewDecoder(reports)
	return nil
}

func (r *Runner) run(ctx context.Context, spec Spec, conversation talk, allow <-chan time.Duration) (Result, error) {
	if r.supervisor == nil {
		if err := r.start(conversation); err != nil {
			return Result{}, ErrMachine.With("cause", err)
		}
	}
	orders, reported := json.NewEncoder(r.orders), make(chan error, 1)
	_ = orders.Encode(order{Spec: &spec, Talks: conversation.in != nil}) // a dead supervisor shows in the report
	var got report
	go func() { reported <- r.reports.Decode(&got) }()
	for unwanted := ctx.Done(); ; {
		select {
		case more := <-allow:
			_ = orders.Encode(order{Allow: more})
		case <-unwanted:
			unwanted = nil
			r.orders.Close()
		case err := <-reported:
			if err != nil || got.Failure != "" || unwanted == nil && ctx.Err() != nil {
				r.Close()
			}
			switch {
			case got.Suspended:
				err = ErrSuspended
			case got.Failure != "":
				err = errors.New(got.Failure)
			case err == nil || ctx.Err() != nil:
				return got.Result, nil
			}
			return Result{}, ErrMachine.With("cause", err)
		}
	}
}

// Close ends the supervisor.
func (r *Runner) Close() {
	if r.supervisor != nil {
		r.orders.Close()
		_ = r.supervisor.Wait()
		r.supervisor = nil
	}
}
