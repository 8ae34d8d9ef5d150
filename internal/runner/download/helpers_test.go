package download_test

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"tabuleiro/internal/base/fault"
	. "tabuleiro/internal/runner/bundle/bundletest" //nolint:revive // tables of Files read better unqualified
	"tabuleiro/internal/runner/download"
)

const moodle = "_assignsubmission_file"

// program is source that differs for each mark.
func program(mark any) string { return fmt.Sprintf("int main(void) { return 0; } // %v", mark) }

func zipOf(name string, mark any) string { return Files{name: program(mark)}.Zip() }

// named has a file for each name. Each has a main of its own, unless it is called util.
func named(names string) Files {
	files := Files{}
	for name := range strings.SplitSeq(names, "|") {
		switch {
		case strings.Contains(name, "util"):
			files[name] = "// int main(void) {}"
		case strings.HasSuffix(name, ".zip"):
			files[name] = zipOf("main.c", name)
		default:
			files[name] = program(name)
		}
	}
	return files
}

func onDisk(t *testing.T, files Files) string { return files.Write(filepath.Join(t.TempDir(), "all")) }

func asFile(t *testing.T, name, content string) string {
	return filepath.Join(Files{name: content}.Write(t.TempDir()), name)
}

func read(path string, options download.Options) *download.Class {
	return Must(download.Read([]download.Source{{Path: path}}, options))
}

// brief spells a class as its works' names, with a mark for each thing to know.
func brief(c *download.Class) string {
	var words []string
	for _, w := range c.Works {
		word := w.Name
		if w.Problem != nil {
			word += "!"
		}
		if len(w.Members) > 1 {
			word += fmt.Sprint("*", len(w.Members))
		}
		if w.Late {
			word += "(late)"
		}
		if w.BotFrom != "" {
			word += "+" + w.BotFrom
		}
		words = append(words, word)
	}
	for _, s := range c.LeftOut {
		words = append(words, "-"+filepath.Base(s.Path))
	}
	for _, bot := range c.Unjoined {
		words = append(words, "?"+bot.Name+":"+string(fault.Store(bot.Cause).Code))
	}
	return strings.Join(words, " ")
}

// handedIn has a Moodle folder for each "who/file", with the work that the number stands for.
func handedIn(works map[string]int) Files {
	files := Files{}
	for path, mark := range works {
		who, name, _ := strings.Cut(path, "/")
		files[who+moodle+"/"+name+".zip"] = zipOf("main.c", mark)
	}
	return files
}
