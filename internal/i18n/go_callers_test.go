package i18n

import (
	"go/ast"
	"go/types"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"golang.org/x/tools/go/packages"
	"golang.org/x/tools/go/types/typeutil"
)

// goCallers finds where the Go code that is built for this system says messages.
func goCallers(t *testing.T) []caller {
	t.Helper()
	loaded, err := packages.Load(&packages.Config{Mode: packages.LoadSyntax}, "tabuleiro/internal/...")
	if err != nil {
		t.Fatal(err)
	}
	if packages.PrintErrors(loaded) > 0 {
		t.Fatal("the code does not compile")
	}
	code := newFlow(loaded)
	var callers []caller
	for _, pkg := range loaded {
		folder := strings.TrimPrefix(pkg.PkgPath, "tabuleiro/internal/")
		for _, file := range pkg.Syntax {
			for node := range ast.Preorder(file) {
				for _, c := range code.callersAt(node) {
					at := pkg.Fset.Position(node.Pos())
					c.file, c.line = path.Join(folder, filepath.Base(at.Filename)), at.Line
					callers = append(callers, c)
				}
			}
		}
	}
	return callers
}

func (f *flow) callersAt(node ast.Node) []caller {
	switch node := node.(type) {
	case *ast.CallExpr:
		return slices.Concat(f.saying(node), f.causesWithoutFacts(node))
	case *ast.FuncDecl:
		return slices.Concat(f.errorsWithoutFacts(node), f.reasons(node))
	}
	return nil
}

// takesFacts returns the index of a call's first fact, if the last parameter is "facts ...any".
func (f *flow) takesFacts(call *ast.CallExpr) (first int, ok bool) {
	signature, ok := f.info.TypeOf(call.Fun).(*types.Signature)
	if !ok || !signature.Variadic() {
		return 0, false
	}
	first = signature.Params().Len() - 1
	return first, signature.Params().At(first).Name() == "facts"
}

// saying reads a call that takes facts. The ID is the argument before them, or else the receiver.
func (f *flow) saying(call *ast.CallExpr) []caller {
	first, ok := f.takesFacts(call)
	if !ok {
		return nil
	}
	var id ast.Expr
	if first > 0 {
		id = call.Args[first-1]
	} else if method, isMethod := call.Fun.(*ast.SelectorExpr); isMethod {
		id = method.X
	} else {
		return nil
	}
	if !call.Ellipsis.IsValid() {
		return []caller{{ids: f.texts(id), facts: f.names(call.Args[first:])}}
	}
	list := call.Args[first]
	if f.passesOn(list) {
		return nil
	}
	return []caller{{ids: f.texts(id), facts: f.texts(list)}}
}

// passesOn reports whether a list of facts is a parameter or a field, and so was made by another caller.
func (f *flow) passesOn(list ast.Expr) bool {
	variable, ok := f.object(list).(*types.Var)
	return ok && (variable.Kind() == types.ParamVar || variable.IsField())
}

// names returns the names among alternating names and values. One that has no value is left out.
func (f *flow) names(facts []ast.Expr) []string {
	var names []string
	for i := 0; i+1 < len(facts); i += 2 {
		names = append(names, f.texts(facts[i])...)
	}
	return names
}

// causesWithoutFacts finds the codes that a call gives to be said as they are.
func (f *flow) causesWithoutFacts(call *ast.CallExpr) []caller {
	if first, ok := f.takesFacts(call); ok {
		return f.codesWithoutFacts(call.Args[first:])
	}
	if callee := typeutil.StaticCallee(f.info, call); callee != nil && callee.Name() == "Error" {
		return f.codesWithoutFacts(call.Args)
	}
	return nil
}

// errorsWithoutFacts finds the codes that a function returns as its error.
func (f *flow) errorsWithoutFacts(function *ast.FuncDecl) []caller {
	declared := f.object(function.Name).(*types.Func)
	results := declared.Signature().Results()
	if results.Len() == 0 || results.At(results.Len()-1).Type().String() != "error" {
		return nil
	}
	return f.codesWithoutFacts(f.given[declared])
}

func (f *flow) codesWithoutFacts(values []ast.Expr) []caller {
	var callers []caller
	for _, value := range values {
		if id := f.constant(value); id != "" && f.hasType(value, "base/fault.Code") {
			callers = append(callers, caller{ids: []string{id}})
		}
	}
	return callers
}

func (f *flow) hasType(expression ast.Expr, name string) bool {
	return f.info.TypeOf(expression).String() == "tabuleiro/internal/"+name
}

// reasons reads each game.Reason that a function of a game makes, with the kinds and notes that the function
// gives it afterwards. The coach adds three facts to a reason's own.
func (f *flow) reasons(function *ast.FuncDecl) []caller {
	if !strings.Contains(f.object(function.Name).Pkg().Path(), "/games/") {
		return nil
	}
	var callers []caller
	for node := range ast.Preorder(function) {
		switch node := node.(type) {
		case *ast.CompositeLit:
			if f.hasType(node, "game.Reason") {
				reason := caller{facts: []string{"move", "player", "other"}}
				for field, value := range f.fields(node) {
					reason.setField(field.Name(), f.texts(value))
				}
				callers = append(callers, reason)
			}
		case *ast.AssignStmt:
			for i, value := range node.Rhs {
				field, ok := node.Lhs[i].(*ast.SelectorExpr)
				if ok && f.hasType(field.X, "game.Reason") && len(callers) > 0 {
					callers[len(callers)-1].setField(field.Sel.Name, f.texts(value))
				}
			}
		}
	}
	return callers
}

// setField takes in the strings that a field of a game.Reason is given.
func (c *caller) setField(name string, texts []string) {
	switch name {
	case "Kind":
		for _, kind := range texts {
			c.ids = append(c.ids, "why."+kind, "clue."+kind)
		}
	case "Notes":
		c.ids = append(c.ids, texts...)
	case "Facts":
		c.facts = append(c.facts, texts...)
	}
}
