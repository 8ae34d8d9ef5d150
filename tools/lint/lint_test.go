package main

import (
	"cmp"
	"fmt"
	"os"
	"strings"
	"testing"
)

// This breaks the rule in rules/. If that stops firing, golangci-lint reports the comment as unused.
var _ = cmp.Or(os.ErrExist, os.ErrClosed) //nolint:gocritic // a planted fault

// Each line of the sample project that breaks a rule says so, in a comment that starts with "want:".
func TestABadSample(t *testing.T) {
	t.Chdir("testdata/project")
	wanted := wantedProblems(t)
	findings, err := lint()
	if err != nil || len(findings) == 0 {
		t.Fatalf("found %v, %v", findings, err)
	}
	for _, f := range findings {
		place := fmt.Sprintf("%s:%d", f.path, f.line)
		if problem, ok := wanted[place]; !ok || !strings.Contains(f.problem, problem) {
			t.Errorf("unexpected: %v", f)
		}
		delete(wanted, place)
	}
	for place, problem := range wanted {
		t.Errorf("missed: %s: %s", place, problem)
	}
}

func wantedProblems(t *testing.T) map[string]string {
	wanted := map[string]string{}
	err := eachSource(func(path string, source []byte) error {
		for i, line := range strings.Split(string(source), "\n") {
			if _, problem, ok := strings.Cut(line, "// want: "); ok {
				wanted[fmt.Sprintf("%s:%d", path, i+1)] = strings.TrimRight(problem, ". ")
			}
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
	return wanted
}
