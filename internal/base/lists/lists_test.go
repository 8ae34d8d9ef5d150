package lists_test

import (
	"fmt"
	"path/filepath"
	"strconv"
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

func TestNoItemsAreNil(t *testing.T) {
	if lists.Keep([]string{"a"}, filepath.IsAbs) != nil || lists.Map([]int{}, strconv.Itoa) != nil {
		t.Error("an empty result is not nil")
	}
}
