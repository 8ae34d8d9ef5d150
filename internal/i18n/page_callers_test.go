package i18n

import (
	"regexp"
	"strings"
)

var (
	scriptCall   = regexp.MustCompile(`\bsay\(`)
	quoted       = regexp.MustCompile("\"[^\"]*\"|`[^`]*`")
	substitution = regexp.MustCompile(`\$\{.*?}`)
	property     = regexp.MustCompile(`^\w+`)
	templateCall = regexp.MustCompile(`\bsay ("[^"]*")(.*?)}}`)
)

// scriptCallers finds each say(id, { facts }) in JavaScript.
func scriptCallers(name, source string) []caller {
	var callers []caller
	for _, at := range scriptCall.FindAllStringIndex(source, -1) {
		arguments := items(source[at[1]:])
		c := caller{file: name, line: lineAt(source, at[0]), ids: stringsIn(arguments[0]), onPage: true}
		if len(arguments) > 1 && arguments[1] != "" {
			c.facts = properties(arguments[1], source[:at[0]])
		}
		callers = append(callers, c)
	}
	return callers
}

// properties lists those of an object, which is a literal or a constant that the code before it gives one.
func properties(object, before string) []string {
	declaration := "const " + object + " = "
	if at := strings.LastIndex(before, declaration); at >= 0 && property.MatchString(object) {
		object = before[at+len(declaration):]
	}
	inside, isLiteral := strings.CutPrefix(object, "{")
	if !isLiteral {
		return nil
	}
	var names []string
	for _, item := range items(inside) {
		if spread, ok := strings.CutPrefix(item, "..."); ok {
			names = append(names, properties(spread, before)...)
		} else {
			names = append(names, property.FindString(item))
		}
	}
	return names
}

// items splits JavaScript at its outermost commas, up to the first bracket that it closes without opening.
func items(source string) []string {
	var found []string
	var quote rune
	start, depth := 0, 0
	for at, r := range source {
		switch {
		case r == quote:
			quote = 0
		case quote != 0:
		case r == '"' || r == '`':
			quote = r
		case strings.ContainsRune("([{", r):
			depth++
		case strings.ContainsRune(")]}", r):
			depth--
		case r == ',' && depth == 0:
			found = append(found, strings.TrimSpace(source[start:at]))
			start = at + 1
		}
		if depth < 0 {
			return append(found, strings.TrimSpace(source[start:at]))
		}
	}
	return append(found, source[start:])
}

// templateCallers finds each {{say "id" "fact" value}} in a template of HTML.
func templateCallers(name, source string) []caller {
	var callers []caller
	for _, at := range templateCall.FindAllStringSubmatchIndex(source, -1) {
		id, facts := source[at[2]:at[3]], source[at[4]:at[5]]
		c := caller{file: name, line: lineAt(source, at[0]), ids: stringsIn(id), facts: stringsIn(facts)}
		callers = append(callers, c)
	}
	return callers
}

// stringsIn lists the string literals in some code, with a star for each substitution.
func stringsIn(code string) []string {
	var texts []string
	for _, literal := range quoted.FindAllString(code, -1) {
		texts = append(texts, substitution.ReplaceAllString(literal[1:len(literal)-1], "*"))
	}
	return texts
}

func lineAt(source string, offset int) int { return strings.Count(source[:offset], "\n") + 1 }
