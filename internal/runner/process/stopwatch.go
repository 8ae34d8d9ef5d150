package process

import "time"

// longestGap is the most that a busy machine delays a reading. A longer gap means that it was suspended.
const longestGap = 3 * time.Second

// stopwatch measures time that a program had to run in. It must be read several times a second.
type stopwatch struct{ began, seen time.Time }

func newStopwatch() *stopwatch { return &stopwatch{time.Now(), time.Now()} }

// elapsed fails if the machine slept or stood still since it was last called.
func (s *stopwatch) elapsed() (time.Duration, error) {
	now := time.Now()
	// The steady clock stops during sleep on some systems, and the calendar's does not.
	gap := max(now.Sub(s.seen), now.Round(0).Sub(s.seen.Round(0)))
	s.seen = now
	if gap > longestGap {
		return 0, ErrSuspended
	}
	return now.Sub(s.began), nil
}
