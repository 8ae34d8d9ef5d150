// Command package writes what a release has beside the program: shell completions, man
// pages in each language, and the licences of all that is linked in.
//
//	go run ./tools/package DIR
package main

import (
	"fmt"
	"log"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/spf13/cobra/doc"

	"tabuleiro/internal/base/lists"
	"tabuleiro/internal/cli"
	"tabuleiro/internal/i18n"
)

func main() {
	if len(os.Args) != 2 {
		log.Fatal("name the folder to write")
	}
	folder := os.Args[1]
	writeCompletions(makeFolder(folder, "completions"))
	writeManPages(folder)
	check(os.WriteFile(filepath.Join(folder, "LICENCES.txt"), licences(), 0o644))
}

// check ends the program at its first failure, since a release needs every part.
func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}

func makeFolder(path ...string) string {
	folder := filepath.Join(path...)
	check(os.MkdirAll(folder, 0o755))
	return folder
}

// goOutput runs the go command, with some more environment.
func goOutput(environment []string, args ...string) string {
	command := exec.Command("go", args...)
	command.Env = append(os.Environ(), environment...)
	output, err := command.Output()
	check(err)
	return string(output)
}

func writeCompletions(folder string) {
	for shell, extension := range map[string]string{"bash": "bash", "zsh": "zsh", "fish": "fish", "powershell": "ps1"} {
		script := goOutput(nil, "run", ".", "completion", shell)
		check(os.WriteFile(filepath.Join(folder, "tabuleiro."+extension), []byte(script), 0o644))
	}
}

func writeManPages(folder string) {
	locales := map[i18n.Language]string{i18n.English: "", i18n.Brazilian: "pt_BR", i18n.Portuguese: "pt"}
	for language, locale := range locales {
		root := cli.Commands(language)
		root.DisableAutoGenTag = true
		header := &doc.GenManHeader{Section: "1", Source: "Tabuleiro"}
		check(doc.GenManTree(root, header, makeFolder(folder, "man", locale, "man1")))
	}
}

var licenceName = regexp.MustCompile(`(?i)licen[cs]e|^copying|^notice|^patents`)

func isLicence(entry os.DirEntry) bool {
	return !entry.IsDir() && licenceName.MatchString(entry.Name())
}

func licences() []byte {
	modules := map[string]string{"Go": strings.TrimSpace(goOutput(nil, "env", "GOROOT"))}
	for _, system := range []string{"linux", "darwin", "windows"} {
		const nameAndFolder = "{{with .Module}}{{if not .Main}}{{.Path}} {{.Version}}\t{{.Dir}}{{end}}{{end}}"
		list := goOutput([]string{"GOOS=" + system, "CGO_ENABLED=0"}, "list", "-deps", "-f", nameAndFolder, ".")
		for line := range strings.Lines(list) {
			name, source, _ := strings.Cut(strings.TrimSpace(line), "\t")
			modules[name] = source
		}
	}
	var text []byte
	for _, name := range slices.Sorted(maps.Keys(modules)) {
		entries, _ := os.ReadDir(modules[name])
		files := lists.Keep(entries, isLicence)
		if files == nil {
			log.Fatalf("%s has no licence file", name)
		}
		for _, file := range files {
			content, err := os.ReadFile(filepath.Join(modules[name], file.Name()))
			check(err)
			text = fmt.Appendf(text, "==== %s: %s ====\n\n%s\n", name, file.Name(), content)
		}
	}
	return text
}
