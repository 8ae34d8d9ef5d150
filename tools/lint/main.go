// Lint checks the rules that are this project's own: the width of lines, conditions that hide no work,
// errors that are checked where they arise, patterns that compile, and the layers of docs/architecture.md.
//
// Run it from the root of the repository, on files or folders, or with no argument on everything:
//
//	go run ./tools/lint internal/solver internal/cli/solve.go
package main

import (
	"cmp"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// finding is a place that breaks a rule.
type finding struct {
	path    string
	line    int
	problem string
}

func (f finding) String() string { return fmt.Sprintf("%s:%d: %s", f.path, f.line, f.problem) }

// reporter adds a finding at a part of the file that is being checked.
type reporter func(at ast.Node, problem string)

func main() {
	roots := os.Args[1:]
	if len(roots) == 0 {
		roots = []string{"."}
	}
	findings, err := lint(roots)
	if err != nil {
		fmt.Fprintln(os.Stderr, "lint:", err)
		os.Exit(2)
	}
	for _, f := range findings {
		fmt.Println(f)
	}
	if len(findings) > 0 {
		os.Exit(1)
	}
}

func lint(roots []string) ([]finding, error) {
	order, err := readLayers()
	if err != nil {
		return nil, err
	}
	paths, err := sourceFiles(roots)
	if err != nil {
		return nil, err
	}
	findings, err := gatheredErrors(paths)
	if err != nil {
		return nil, err
	}
	for _, path := range paths {
		found, err := lintFile(path, order)
		if err != nil {
			return nil, err
		}
		findings = append(findings, found...)
	}
	slices.SortFunc(findings, func(a, b finding) int {
		return cmp.Or(cmp.Compare(a.path, b.path), cmp.Compare(a.line, b.line), cmp.Compare(a.problem, b.problem))
	})
	return slices.Compact(findings), nil
}

func lintFile(path string, order layers) ([]finding, error) {
	source, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	findings := wideLines(path, string(source))
	if filepath.Ext(path) != ".go" {
		return findings, nil
	}
	positions := token.NewFileSet()
	file, err := parser.ParseFile(positions, path, source, parser.SkipObjectResolution)
	if err != nil {
		return nil, err
	}
	report := func(at ast.Node, problem string) {
		findings = append(findings, finding{path, positions.Position(at.Pos()).Line, problem})
	}
	for node := range ast.Preorder(file) {
		hiddenWork(node, report)
		badPattern(node, report)
	}
	order.check(path, file, report)
	return findings, nil
}

// sourceFiles lists the project's Go and JavaScript files under the roots.
func sourceFiles(roots []string) ([]string, error) {
	var paths []string
	visit := func(path string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case entry.IsDir() && holdsNoSource(entry.Name()):
			return filepath.SkipDir
		case !entry.IsDir() && slices.Contains([]string{".go", ".js", ".mjs"}, filepath.Ext(path)):
			paths = append(paths, filepath.ToSlash(filepath.Clean(path)))
		}
		return nil
	}
	for _, root := range roots {
		if err := filepath.WalkDir(root, visit); err != nil {
			return nil, err
		}
	}
	return paths, nil
}

func holdsNoSource(folder string) bool {
	hidden := strings.HasPrefix(folder, ".") && folder != "."
	return hidden || folder == "node_modules" || folder == "testdata"
}
