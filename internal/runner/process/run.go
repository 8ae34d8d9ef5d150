package process

import "context"

// Run runs a program to its end, with nothing on its standard input. If the program fails and the machine
// may be the cause, as with a full disk, the error is ErrMachine.
func (r *Runner) Run(ctx context.Context, spec Spec) (Result, error) {
	result, err := r.run(ctx, spec, talk{}, nil)
	if ctx.Err() != nil {
		return Result{}, ctx.Err()
	}
	if err == nil && result.Status != "" && result.Passed == "" {
		err = CheckMachine(spec)
	}
	return result, err
}
