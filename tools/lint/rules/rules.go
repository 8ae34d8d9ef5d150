//go:build ruleguard

// Package gorules has the project's rules that need types. Gocritic runs them, inside golangci-lint.
package gorules

import "github.com/quasilyte/go-ruleguard/dsl"

// gatheredErrors finds each cmp.Or of errors, which runs the later steps after an earlier one has failed.
func gatheredErrors(m dsl.Matcher) {
	m.Match(`cmp.Or($*_)`, `cmp.Or[$_]($*_)`).
		Where(m["$$"].Type.Is("error")).
		Report("cmp.Or gathers errors: check each where it arises")
}
