// Command package writes what a release has beside the program: shell completions, man
// pages in each language, and the licences of all that is linked in.
//
//	go run ./tools/package DIR
package main

import (
	"bytes"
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

	"tabuleiro/internal/cli"
	"tabuleiro/internal/i18n"
)

func main() {
	if len(os.Args) != 2 {
		log.Fatal("name the folder to write")
	}
	folder := os.Args[1]
	for _, writePart := range []func(folder string) error{completions, manPages, licences} {
		if err := writePart(folder); err != nil {
			log.Fatal(err)
		}
	}
}

func write(content []byte, path ...string) error {
	name := filepath.Join(path...)
	if err := os.MkdirAll(filepath.Dir(name), 0o755); err != nil {
		return err
	}
	return os.WriteFile(name, content, 0o644)
}

func completions(folder string) error {
	for shell, extension := range map[string]string{"bash": "bash", "zsh": "zsh", "fish": "fish", "powershell": "ps1"} {
		script, err := exec.Command("go", "run", ".", "completion", shell).Output()
		if err != nil {
			return err
		}
		if err := write(script, folder, "completions", "tabuleiro."+extension); err != nil {
			return err
		}
	}
	return nil
}

func manPages(folder string) error {
	locales := map[i18n.Language]string{i18n.English: "", i18n.Brazilian: "pt_BR", i18n.Portuguese: "pt"}
	for language, locale := range locales {
		section, root := filepath.Join(folder, "man", locale, "man1"), cli.Commands(language)
		root.DisableAutoGenTag = true
		if err := os.MkdirAll(section, 0o755); err != nil {
			return err
		}
		if err := doc.GenManTree(root, &doc.GenManHeader{Section: "1", Source: "Tabuleiro"}, section); err != nil {
			return err
		}
	}
	return nil
}

var licenceName = regexp.MustCompile(`(?i)licen[cs]e|^copying|^notice|^patents`)

func licences(folder string) error {
	goRoot, err := exec.Command("go", "env", "GOROOT").Output()
	if err != nil {
		return err
	}
	modules := map[string]string{"Go": strings.TrimSpace(string(goRoot))}
	for _, system := range []string{"linux", "darwin", "windows"} {
		const nameAndFolder = "{{with .Module}}{{if not .Main}}{{.Path}} {{.Version}}\t{{.Dir}}{{end}}{{end}}"
		list := exec.Command("go", "list", "-deps", "-f", nameAndFolder, ".")
		list.Env = append(os.Environ(), "GOOS="+system, "CGO_ENABLED=0")
		lines, err := list.Output()
		if err != nil {
			return err
		}
		for line := range strings.Lines(string(lines)) {
			name, source, _ := strings.Cut(strings.TrimSpace(line), "\t")
			modules[name] = source
		}
	}
	var text bytes.Buffer
	for _, name := range slices.Sorted(maps.Keys(modules)) {
		entries, _ := os.ReadDir(modules[name])
		before := text.Len()
		for _, entry := range entries {
			if entry.IsDir() || !licenceName.MatchString(entry.Name()) {
				continue
			}
			content, err := os.ReadFile(filepath.Join(modules[name], entry.Name()))
			if err != nil {
				return err
			}
			fmt.Fprintf(&text, "==== %s: %s ====\n\n%s\n", name, entry.Name(), content)
		}
		if text.Len() == before {
			return fmt.Errorf("%s has no licence file", name)
		}
	}
	return write(text.Bytes(), folder, "LICENCES.txt")
}
