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

// Map returns what each item becomes. That is never nil, which JSON would write as null.
func Map[From, To any](items []From, convert func(From) To) []To {
	converted := make([]To, len(items))
	for i, item := range items {
		converted[i] = convert(item)
	}
	return converted
}

// TryMap is Map for a conversion that can fail, and stops at the first failure.
func TryMap[From, To any](items []From, convert func(From) (To, error)) (_ []To, err error) {
	converted := make([]To, len(items))
	for i, item := range items {
		converted[i], err = convert(item)
		if err != nil {
			return nil, err
		}
	}
	return converted, nil
}

// Distinct returns each item once, in order.
func Distinct[T cmp.Ordered](items []T) []T {
	return slices.Compact(slices.Sorted(slices.Values(items)))
}
