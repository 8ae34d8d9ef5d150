// Package lists has the few operations on slices that package slices lacks. None changes the slice that it is given.
package lists

import (
	"cmp"
	"slices"
)

// Keep returns the items that are wanted, or nil if none is.
func Keep[T any](items []T, wanted func(T) bool) (kept []T) {
	for _, item := range items {
		if wanted(item) {
			kept = append(kept, item)
		}
	}
	return kept
}

// Count returns how many items are wanted.
func Count[T any](items []T, wanted func(T) bool) int { return len(Keep(items, wanted)) }

// Map returns what each item becomes, or nil if there are none.
func Map[From, To any](items []From, convert func(From) To) (converted []To) {
	for _, item := range items {
		converted = append(converted, convert(item))
	}
	return converted
}

// Distinct returns each item once, in order.
func Distinct[T cmp.Ordered](items []T) []T {
	return slices.Compact(slices.Sorted(slices.Values(items)))
}
