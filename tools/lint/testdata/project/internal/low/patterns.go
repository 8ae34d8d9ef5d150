package low

var lazy struct{ Regexp func(string) any }

var (
	_ = lazy.Regexp(`(closed)`)
	_ = lazy.Regexp(`(open`) // want: missing closing
)
