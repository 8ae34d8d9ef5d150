package page

import (
	"encoding/base64"
	"path"
	"regexp"
)

var importLine = regexp.MustCompile(`(?m)^(import [^;]* from ")([^"]+)(";)`)

// File returns one of the page's files.
func File(name string) string {
	data, err := files.ReadFile(path.Join("files", name))
	if err != nil {
		panic(err)
	}
	return string(data)
}

// ModuleURL returns a module as a data URL, with all that it imports inside it, for a
// document that must work with no server.
func ModuleURL(name string) string {
	source := importLine.ReplaceAllStringFunc(File(name), func(line string) string {
		parts := importLine.FindStringSubmatch(line)
		return parts[1] + ModuleURL(path.Join(path.Dir(name), parts[2])) + parts[3]
	})
	return "data:text/javascript;charset=utf-8;base64," + base64.StdEncoding.EncodeToString([]byte(source))
}
