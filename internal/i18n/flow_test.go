package i18n

import (
	"go/ast"
	"go/constant"
	"go/token"
	"go/types"
	"maps"
	"slices"

	"golang.org/x/tools/go/packages"
	"golang.org/x/tools/go/types/typeutil"
)

// flow follows the IDs of messages through the Go code, from where they are written to where they are said.
// It ignores the order of statements: a variable may hold whatever is ever given to it.
type flow struct {
	info *types.Info
	// given has the values of each variable, field and parameter, and the results of each function.
	given map[types.Object][]ast.Expr
}

func newFlow(loaded []*packages.Package) *flow {
	info := &types.Info{
		Types:      map[ast.Expr]types.TypeAndValue{},
		Defs:       map[*ast.Ident]types.Object{},
		Uses:       map[*ast.Ident]types.Object{},
		Selections: map[*ast.SelectorExpr]*types.Selection{},
	}
	f := &flow{info: info, given: map[types.Object][]ast.Expr{}}
	for _, pkg := range loaded {
		maps.Copy(info.Types, pkg.TypesInfo.Types)
		maps.Copy(info.Defs, pkg.TypesInfo.Defs)
		maps.Copy(info.Uses, pkg.TypesInfo.Uses)
		maps.Copy(info.Selections, pkg.TypesInfo.Selections)
		for _, file := range pkg.Syntax {
			for node := range ast.Preorder(file) {
				f.record(node)
			}
		}
	}
	return f
}

func (f *flow) record(node ast.Node) {
	switch node := node.(type) {
	case *ast.AssignStmt:
		for i, target := range node.Lhs {
			f.give(f.object(target), node.Rhs[min(i, len(node.Rhs)-1)])
		}
	case *ast.ValueSpec:
		for i, value := range node.Values {
			f.give(f.object(node.Names[i]), value)
		}
	case *ast.RangeStmt:
		f.give(f.object(node.Value), node.X)
	case *ast.CompositeLit:
		for field, value := range f.fields(node) {
			f.give(field, value)
		}
	case *ast.CallExpr:
		f.recordArguments(node)
	case *ast.FuncDecl:
		f.recordResults(node)
	}
}

func (f *flow) give(object types.Object, values ...ast.Expr) {
	if object != nil {
		f.given[object] = append(f.given[object], values...)
	}
}

func (f *flow) recordArguments(call *ast.CallExpr) {
	callee := typeutil.StaticCallee(f.info, call)
	if callee == nil {
		return
	}
	method, isMethod := call.Fun.(*ast.SelectorExpr)
	if isMethod && callee.FullName() == "(tabuleiro/internal/base/fault.Code).At" { // which gives its receiver facts
		f.give(callee.Signature().Recv(), method.X)
	}
	parameters := callee.Signature().Params()
	for i, argument := range call.Args {
		f.give(parameters.At(min(i, parameters.Len()-1)), argument)
	}
}

func (f *flow) recordResults(function *ast.FuncDecl) {
	for node := range ast.Preorder(function) {
		if statement, ok := node.(*ast.ReturnStmt); ok {
			f.give(f.object(function.Name), statement.Results...)
		}
	}
}

// fields returns what a literal gives to each field, if it is the literal of a struct.
func (f *flow) fields(literal *ast.CompositeLit) map[types.Object]ast.Expr {
	structure, ok := f.info.TypeOf(literal).Underlying().(*types.Struct)
	if !ok {
		return nil
	}
	values := map[types.Object]ast.Expr{}
	for i, element := range literal.Elts {
		if pair, keyed := element.(*ast.KeyValueExpr); keyed {
			values[f.object(pair.Key)] = pair.Value
		} else {
			values[structure.Field(i)] = element
		}
	}
	return values
}

// object returns the thing that an expression names, or nil.
func (f *flow) object(expression ast.Expr) types.Object {
	switch expression := expression.(type) {
	case *ast.Ident:
		return f.info.ObjectOf(expression)
	case *ast.SelectorExpr:
		return f.info.ObjectOf(expression.Sel)
	}
	return nil
}

// constant returns the text of a constant string, and "" for anything else.
func (f *flow) constant(expression ast.Expr) string {
	value := f.info.Types[expression].Value
	if value == nil || value.Kind() != constant.String {
		return ""
	}
	return constant.StringVal(value)
}

// texts returns the strings that an expression may be or hold. A star stands for each part of
// a sum that is not constant.
func (f *flow) texts(expression ast.Expr) []string {
	return f.follow(map[types.Object]bool{}, expression)
}

func (f *flow) follow(seen map[types.Object]bool, expressions ...ast.Expr) []string {
	var found []string
	for _, expression := range expressions {
		found = append(found, f.followOne(seen, expression)...)
	}
	return found
}

func (f *flow) followOne(seen map[types.Object]bool, expression ast.Expr) []string {
	if text := f.constant(expression); text != "" {
		return []string{text}
	}
	switch expression := ast.Unparen(expression).(type) {
	case *ast.BinaryExpr:
		return []string{f.pattern(expression)}
	case *ast.IndexExpr:
		return f.follow(seen, expression.X)
	case *ast.KeyValueExpr:
		return f.follow(seen, expression.Value)
	case *ast.CompositeLit:
		return f.follow(seen, expression.Elts...)
	case *ast.CallExpr:
		if _, words := f.takesFacts(expression); words {
			return nil
		}
		if f.choosesAnArgument(expression) {
			return f.follow(seen, expression.Args...)
		}
		return f.follow(seen, expression.Fun)
	}
	object := f.object(expression)
	if seen[object] {
		return nil
	}
	seen[object] = true
	return f.follow(seen, f.given[object]...)
}

// choosesAnArgument holds for a conversion, a library's function such as cmp.Or, and a call that spells out IDs.
// It does not for errors.AsType, which takes an error apart: the code in it was given its facts where it was made.
func (f *flow) choosesAnArgument(call *ast.CallExpr) bool {
	if callee := typeutil.StaticCallee(f.info, call); callee != nil && callee.FullName() == "errors.AsType" {
		return false
	}
	isID := func(argument ast.Expr) bool { return catalogue()[f.constant(argument)] != nil }
	return f.given[f.object(call.Fun)] == nil || slices.ContainsFunc(call.Args, isID)
}

func (f *flow) pattern(expression ast.Expr) string {
	if text := f.constant(expression); text != "" {
		return text
	}
	if sum, ok := expression.(*ast.BinaryExpr); ok && sum.Op == token.ADD {
		return f.pattern(sum.X) + f.pattern(sum.Y)
	}
	return "*"
}
