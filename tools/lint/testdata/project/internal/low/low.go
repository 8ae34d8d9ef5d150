package low

func step() error { return nil }

func conditions(n int, seen map[int]bool) (err error) {
	if step(); n > 0 { // want: work hides
	}
	if err = step(); n > 0 { // want: work hides
	}
	if n++; n > 0 { // want: work hides
	}
	switch err = step(); { // want: work hides
	case n > 0:
	}
	switch err = step(); {
	case err != nil:
	}
	if err := step(); err != nil {
	}
	if _, ok := seen[n]; ok {
	}
	return err
}
