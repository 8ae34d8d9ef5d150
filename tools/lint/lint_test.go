package main

import (
	"fmt"
	"os"
	"strings"
	"testing"
)

// Each line of the sample project that breaks a rule says so, in a comment that starts with "want:".
func TestABadSample(t *testing.T) {
	t.Chdir("testdata/project")
	wanted := wantedProblems(t)
	findings, err := lint([]string{"."})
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
	paths, err := sourceFiles([]string{"."})
	if err != nil {
		t.Fatal(err)
	}
	wanted := map[string]string{}
	for _, path := range paths {
		source, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		for i, line := range strings.Split(string(source), "\n") {
			if _, problem, ok := strings.Cut(line, "// want: "); ok {
				wanted[fmt.Sprintf("%s:%d", path, i+1)] = strings.TrimRight(problem, ". ")
			}
		}
	}
	return wanted
}
