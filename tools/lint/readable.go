package main

import (
	"fmt"
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"strings"
	"unicode/utf8"

	"tabuleiro/internal/base/lists"
)

const (
	widest   = 120
	tabWidth = 4
)

func wideLines(path, source string) []finding {
	var findings []finding
	for i, line := range strings.Split(source, "\n") {
		columns := utf8.RuneCountInString(line) + (tabWidth-1)*strings.Count(line, "\t")
		if columns > widest {
			findings = append(findings, finding{path, i + 1, fmt.Sprintf("%d columns, over %d", columns, widest)})
		}
	}
	return findings
}

// hiddenWork reports an if or a switch whose opening statement does something other than give the
// condition a value to ask about.
func hiddenWork(node ast.Node, report reporter) {
	if opening, questions := condition(node); opening != nil && !feeds(opening, questions) {
		report(opening, "work hides in a condition: give it its own line")
	}
}

// condition returns the statement that opens an if or a switch, and what is asked after it.
func condition(node ast.Node) (opening ast.Stmt, questions []ast.Node) {
	switch statement := node.(type) {
	case *ast.IfStmt:
		return statement.Init, []ast.Node{statement.Cond}
	case *ast.TypeSwitchStmt:
		return statement.Init, []ast.Node{statement.Assign}
	case *ast.SwitchStmt:
		if statement.Tag != nil {
			return statement.Init, []ast.Node{statement.Tag}
		}
		for _, clause := range statement.Body.List {
			for _, question := range clause.(*ast.CaseClause).List {
				questions = append(questions, question)
			}
		}
		return statement.Init, questions
	}
	return nil, nil
}

// feeds reports whether a statement is a plain assignment to something that the questions mention.
func feeds(opening ast.Stmt, questions []ast.Node) bool {
	assignment, ok := opening.(*ast.AssignStmt)
	if !ok || assignment.Tok != token.DEFINE && assignment.Tok != token.ASSIGN {
		return false
	}
	assigned := lists.Map(assignment.Lhs, types.ExprString)
	for _, question := range questions {
		for node := range ast.Preorder(question) {
			if part, ok := node.(ast.Expr); ok && slices.Contains(assigned, types.ExprString(part)) {
				return true
			}
		}
	}
	return false
}
