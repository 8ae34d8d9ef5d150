package submission

import (
	"bytes"

	"tabuleiro/internal/base/lazy"
	"tabuleiro/internal/base/text"
)

// This file reads the few facts of source code that are needed before a compiler has seen it.

// literal matches a string or a character, between its quotes.
const literal = `"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'`

// Each of these matches a comment, or else a literal that might hold something like one.
var (
	slashComments = lazy.Regexp(`(` + literal + `)|//.*|/\*(?s:.*?)\*/`)
	hashComments  = lazy.Regexp(`"""(?s:.*?)"""|'''(?s:.*?)'''|(` + literal + `)|#.*`)
)

func withoutComments(name string, source []byte) []byte {
	source = text.Unmark(source)
	if extension(name) == ".py" {
		return hashComments().ReplaceAll(source, []byte("$1"))
	}
	return slashComments().ReplaceAll(source, []byte("$1"))
}

var (
	mainFunction = lazy.Regexp(`\b[mM]ain\s*\([^;{}()]*\)(\s*=>|[^;{}()]*\{)|__main__`)
	// directives matches all that may come before the first statement or declaration in C#.
	directives = lazy.Regexp(
		`^(\s+|#.*|extern\s+alias[^;]*;|(global\s+)?using\s+(static\s+)?[\pL\w.:]+\s*(=[^;]*)?;)*`)
	declaration = lazy.Regexp(
		`^(\[|((public|internal|static|sealed|abstract|partial|file|readonly|unsafe|ref)\s+)*` +
			`(namespace|class|struct|interface|enum|record|delegate)\b)`)
)

// definesMain reports whether a program starts in a file.
func definesMain(name string, source []byte) bool {
	if !isCSharp(name) && !bytes.Contains(text.Unmark(source), []byte("ain")) { // which spares most files the slow part
		return false
	}
	code := withoutComments(name, source)
	return mainFunction().Match(code) || isCSharp(name) && hasTopLevelStatements(code)
}

func hasTopLevelStatements(code []byte) bool {
	rest := code[len(directives().Find(code)):]
	return bytes.Contains(rest, []byte(";")) && !declaration().Match(rest)
}

var literals = lazy.Regexp(literal)

// stringsIn returns the text of each literal, with its doubled backslashes made single.
func stringsIn(name string, source []byte) (found []string) {
	for _, quoted := range literals().FindAll(withoutComments(name, source), -1) {
		inside := bytes.ReplaceAll(quoted[1:len(quoted)-1], []byte(`\\`), []byte(`\`))
		found = append(found, text.Decode(inside))
	}
	return found
}
