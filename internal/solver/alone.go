package solver

import "context"

// Alone lends one worker's prover to some work, and reports whether that ran to its end. It is for
// questions so many and so small that starting a team on each would cost more than the answer.
func (s *Solver) Alone(ctx context.Context, work func(Prover)) bool {
	workers, busy := s.workers, s.team.busy
	s.workers, s.team.busy = workers[:1], nil
	defer func() { s.workers, s.team.busy = workers, busy }()
	return s.Prove(ctx, func(prover Prover) bool { work(prover); return true }) == Yes
}
