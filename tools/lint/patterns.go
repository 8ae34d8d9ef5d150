package main

import (
	"go/ast"
	"go/types"
	"regexp"
	"strconv"
)

// badPattern compiles an expression given to lazy.Regexp, which would otherwise fail only when it is used.
func badPattern(node ast.Node, report reporter) {
	call, isCall := node.(*ast.CallExpr)
	if !isCall || types.ExprString(call.Fun) != "lazy.Regexp" {
		return
	}
	literal, isLiteral := call.Args[0].(*ast.BasicLit)
	if !isLiteral {
		return
	}
	expression, _ := strconv.Unquote(literal.Value) // the parser has accepted it
	if _, err := regexp.Compile(expression); err != nil {
		report(literal, err.Error())
	}
}
