package i18n

import "testing"

func TestThousandsAreSetApart(t *testing.T) {
	wants := map[int64]string{0: "0", 999: "999", 1000: "1.000", -123: "-123", -1234567: "-1.234.567"}
	for number, want := range wants {
		if got := New(Brazilian).Count(number); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}
