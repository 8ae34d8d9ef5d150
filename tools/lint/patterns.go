package main

import (
	"go/ast"
	"go/token"
	"go/types"
	"regexp"
	"strconv"
)

// badPatterns compiles the expressions given to lazy.Regexp, which would otherwise fail only when they are used.
func badPatterns(positions *token.FileSet, file *ast.File) []finding {
	var findings []finding
	for node := range ast.Preorder(file) {
		call, isCall := node.(*ast.CallExpr)
		if !isCall || types.ExprString(call.Fun) != "lazy.Regexp" {
			continue
		}
		literal, isLiteral := call.Args[0].(*ast.BasicLit)
		if !isLiteral {
			continue
		}
		expression, _ := strconv.Unquote(literal.Value) // the parser has accepted it
		if _, err := regexp.Compile(expression); err != nil {
			at := positions.Position(literal.Pos())
			findings = append(findings, finding{at.Filename, at.Line, err.Error()})
		}
	}
	return findings
}
