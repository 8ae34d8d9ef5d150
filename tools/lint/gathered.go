package main

import (
	"bytes"
	"go/ast"
	"go/types"
	"os"
	"path/filepath"

	"golang.org/x/tools/go/packages"
	"golang.org/x/tools/go/types/typeutil"
)

// gatheredErrors finds each cmp.Or of errors, which runs the later steps after an earlier one has failed.
// That takes types, so it sees only the files that are built for GOOS.
func gatheredErrors(paths []string) ([]finding, error) {
	suspects := map[string]string{} // from the absolute path to the one that was given
	var folders []string
	for _, path := range paths {
		source, err := os.ReadFile(path)
		if err != nil {
			return nil, err
		}
		if filepath.Ext(path) != ".go" || !bytes.Contains(source, []byte(`"cmp"`)) {
			continue
		}
		absolute, err := filepath.Abs(path)
		if err != nil {
			return nil, err
		}
		suspects[absolute] = path
		folders = append(folders, filepath.Dir(absolute))
	}
	if len(folders) == 0 {
		return nil, nil
	}
	config := &packages.Config{Mode: packages.LoadSyntax, Tests: true, BuildFlags: []string{"-tags=long"}}
	loaded, err := packages.Load(config, folders...)
	if err != nil {
		return nil, err
	}
	var findings []finding
	for _, pkg := range loaded {
		for expression, value := range pkg.TypesInfo.Types {
			if !isOr(pkg.TypesInfo, expression) || value.Type != types.Universe.Lookup("error").Type() {
				continue
			}
			at := pkg.Fset.Position(expression.Pos())
			if path, ok := suspects[at.Filename]; ok {
				findings = append(findings, finding{path, at.Line, "cmp.Or gathers errors: check each where it arises"})
			}
		}
	}
	return findings, nil
}

func isOr(info *types.Info, expression ast.Expr) bool {
	call, ok := expression.(*ast.CallExpr)
	if !ok {
		return false
	}
	callee := typeutil.StaticCallee(info, call)
	return callee != nil && callee.FullName() == "cmp.Or"
}
