package main

import (
	"go/ast"
	"os"
	"path"
	"regexp"
	"strings"
)

// architecture has the one list of layers: a tree with a line for each, which starts with its folders.
const architecture = "docs/architecture.md"

var layerLine = regexp.MustCompile(`(?m)^  (?:\w+/ +)+`)

// layers gives each folder of internal/ its line in the tree, counted from the top.
type layers map[string]int

func readLayers() (layers, error) {
	page, err := os.ReadFile(architecture)
	if err != nil {
		return nil, err
	}
	order := layers{}
	for depth, line := range layerLine.FindAllString(string(page), -1) {
		for folder := range strings.FieldsSeq(line) {
			order[strings.TrimSuffix(folder, "/")] = depth
		}
	}
	return order, nil
}

// check reports the imports of a file that are not from its own folder or a lower layer. Tests may import
// anything, and so may the packages that only serve them, whose names end in "test".
func (order layers) check(name string, file *ast.File, report reporter) {
	own, ok := folderUnder("internal/", name)
	if !ok || strings.HasSuffix(name, "_test.go") || strings.HasSuffix(path.Dir(name), "test") {
		return
	}
	if _, listed := order[own]; !listed {
		report(file, own+"/ is in no layer of "+architecture)
		return
	}
	for _, spec := range file.Imports {
		imported := strings.Trim(spec.Path.Value, `"`)
		other, internal := folderUnder("tabuleiro/internal/", imported)
		switch {
		case internal && other != own && order[other] <= order[own]:
			report(spec, other+"/ is not below "+own+"/")
		case imported == "net/http" && (own == "api" || own == "worker"):
			report(spec, own+"/ runs in WebAssembly, and must not import net/http")
		}
	}
}

// folderUnder returns the first folder of a path after a prefix, if it has that prefix.
func folderUnder(prefix, path string) (string, bool) {
	rest, ok := strings.CutPrefix(path, prefix)
	folder, _, _ := strings.Cut(rest, "/")
	return folder, ok
}
