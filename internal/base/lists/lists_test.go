package lists_test

import (
	"fmt"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"tabuleiro/internal/base/lists"
)

func TestEachLeavesItsSliceAlone(t *testing.T) {
	numbers := []int{3, 2, 3, 1}
	isOdd := func(number int) bool { return number%2 == 1 }
	got := fmt.Sprint(
		lists.Keep(numbers, isOdd), lists.Count(numbers, isOdd), lists.Map(numbers, isOdd), lists.Distinct(numbers),
		numbers,
	)
	if want := "[3 3 1] 3 [true false true true] [1 2 3] [3 2 3 1]"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestOnlyKeepGivesNilForNoItems(t *testing.T) {
	if lists.Keep([]string{"a"}, filepath.IsAbs) != nil || lists.Map(nil, strconv.Itoa) == nil {
		t.Error("an empty result is of the wrong kind")
	}
}

func TestTryMapStopsAtTheFirstFailure(t *testing.T) {
	for text, want := range map[string]string{
		"1 2":   "[1 2] <nil>",
		"1 x y": `[] strconv.Atoi: parsing "x": invalid syntax`,
	} {
		if got := fmt.Sprint(lists.TryMap(strings.Fields(text), strconv.Atoi)); got != want {
			t.Errorf("%s gives %s", text, got)
		}
	}
}
