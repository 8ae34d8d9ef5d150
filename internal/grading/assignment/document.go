package assignment

import (
	"errors"
	"fmt"
	"reflect"
	"strings"

	"github.com/pelletier/go-toml/v2"
	"github.com/pelletier/go-toml/v2/unstable"

	"tabuleiro/internal/base/fault"
	"tabuleiro/internal/base/text"
)

// Where a file is wrong, and how.
const (
	errAtLine     fault.Code = "assignment.at_line"
	errInFile     fault.Code = "assignment.in_file"
	errSyntax     fault.Code = "assignment.syntax"
	errUnknownKey fault.Code = "assignment.unknown_key"
)

// document is a file that is being read. It knows the line of each key, and keeps the first fault found.
type document struct {
	path string
	// lines has keys such as "typing.cell" and "rubric.2.points".
	lines map[string]int
	err   error
}

// decode fills in a value from a TOML file, and validates it. It refuses any key that the value has no place for.
func decode(path string, data []byte, value any, validate func(*document)) error {
	d := &document{path: path}
	if len(data) > largestFile {
		return errInFile.At(path, errTooLong.With("size", largestFile>>10))
	}
	source := strings.Join(text.Lines(text.Decode(data)), "\n")
	err := toml.NewDecoder(strings.NewReader(source)).DisallowUnknownFields().Decode(value)
	if unknown, ok := errors.AsType[*toml.StrictMissingError](err); ok {
		key := unknown.Errors[0].Key()
		line, _ := unknown.Errors[0].Position()
		known := keysBeside(reflect.TypeOf(value), key)
		cause := errUnknownKey.With("key", fault.Quote(key[len(key)-1]), "known", strings.Join(known, ", "))
		return d.atLine(line, cause)
	}
	if malformed, ok := errors.AsType[*toml.DecodeError](err); ok {
		// The library's words are in English, and speak of bytes and of Go's types.
		line, _ := malformed.Position()
		cause := errSyntax.With("text", fault.Quote(strings.Split(source, "\n")[line-1]))
		return d.atLine(line, cause)
	}
	if err != nil {
		return errInFile.At(path, errSyntax.With("text", fault.Quote(err.Error())))
	}
	d.lines = linesOfKeys(source)
	validate(d)
	return d.err
}

func (d *document) atLine(line int, cause error) error {
	return errAtLine.With("path", fault.Escape(d.path), "line", line, "cause", cause)
}

// keysBeside lists the keys of the table in which a key was met.
func keysBeside(table reflect.Type, key []string) []string {
	for table.Kind() == reflect.Pointer || table.Kind() == reflect.Slice {
		table = table.Elem()
	}
	if table.Kind() != reflect.Struct {
		return nil
	}
	var keys []string
	for _, member := range reflect.VisibleFields(table) {
		name := member.Tag.Get("toml")
		if name == key[0] && len(key) > 1 {
			return keysBeside(member.Type, key[1:])
		}
		if name != "-" {
			keys = append(keys, name)
		}
	}
	return keys
}

// linesOfKeys finds the line of each table and key in a file that is known to parse.
func linesOfKeys(source string) map[string]int {
	lines := map[string]int{}
	tablesSeen := map[string]int{}
	table := ""
	var parser unstable.Parser
	parser.Reset([]byte(source))
	for parser.NextExpression() {
		expression := parser.Expression()
		var parts []string
		line := 0
		for key := expression.Key(); key.Next(); {
			parts = append(parts, string(key.Node().Data))
			line = parser.Shape(key.Node().Raw).Start.Line
		}
		name := strings.Join(parts, ".")
		switch expression.Kind {
		case unstable.KeyValue:
			lines[table+name] = line
		case unstable.ArrayTable:
			numbered := fmt.Sprint(name, ".", tablesSeen[name])
			tablesSeen[name]++
			lines[numbered] = line
			table = numbered + "."
		default:
			lines[name] = line
			table = name + "."
		}
	}
	return lines
}

// refuseIf blames the line of a key, or else that of the table which lacks the key.
func (d *document) refuseIf(isWrong bool, key string, cause error) {
	if !isWrong || d.err != nil {
		return
	}
	for parts := strings.Split(key, "."); len(parts) > 0; parts = parts[:len(parts)-1] {
		if line, found := d.lines[strings.Join(parts, ".")]; found {
			d.err = d.atLine(line, cause)
			return
		}
	}
	d.err = errInFile.At(d.path, cause)
}
