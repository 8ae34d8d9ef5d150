// Lint checks the rules that are this project's own: the width of lines, conditions that hide no work, patterns
// that compile, and the layers of docs/architecture.md. A rule that needs types is golangci-lint's, in rules/.
//
// Run it from the root of the repository:
//
//	go run ./tools/lint
package main

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"log"
	"os"
	"path"
	"slices"
	"strings"
)

// finding is a place that breaks a rule.
type finding struct {
	path    string
	line    int
	problem string
}

// reporter adds a finding at a part of the file that is being checked.
type reporter func(at ast.Node, problem string)

func main() {
	findings, err := lint()
	if err != nil {
		log.Fatal(err)
	}
	for _, f := range findings {
		fmt.Printf("%s:%d: %s\n", f.path, f.line, f.problem)
	}
	if len(findings) > 0 {
		os.Exit(1)
	}
}

func lint() (findings []finding, _ error) {
	order, err := readLayers()
	if err != nil {
		return nil, err
	}
	err = eachSource(func(name string, source []byte) error {
		findings = append(findings, wideLines(name, string(source))...)
		if path.Ext(name) != ".go" {
			return nil
		}
		positions := token.NewFileSet()
		file, err := parser.ParseFile(positions, name, source, parser.SkipObjectResolution)
		if err != nil {
			return err
		}
		report := func(at ast.Node, problem string) {
			findings = append(findings, finding{name, positions.Position(at.Pos()).Line, problem})
		}
		for node := range ast.Preorder(file) {
			hiddenWork(node, report)
			badPattern(node, report)
		}
		order.check(name, file, report)
		return nil
	})
	return findings, err
}

// eachSource visits the project's Go and JavaScript files.
func eachSource(visit func(name string, source []byte) error) error {
	return fs.WalkDir(os.DirFS("."), ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case entry.IsDir() && holdsNoSource(entry.Name()):
			return fs.SkipDir
		case entry.IsDir() || !slices.Contains([]string{".go", ".js", ".mjs"}, path.Ext(name)):
			return nil
		}
		source, err := os.ReadFile(name)
		if err != nil {
			return err
		}
		return visit(name, source)
	})
}

func holdsNoSource(folder string) bool {
	hidden := strings.HasPrefix(folder, ".") && folder != "."
	return hidden || folder == "node_modules" || folder == "testdata"
}
