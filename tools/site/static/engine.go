package static

import (
	"bytes"
	"compress/gzip"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

// notSearching are packages that no search spends its time in. Without inlining, they download sooner.
var notSearching = []string{
	"reflect", "encoding/json", "text/...", "regexp/...", "fmt", "time", "os", "net/...",
	"github.com/...", "golang.org/...", "rsc.io/...",
	"tabuleiro/internal/api", "tabuleiro/internal/play", "tabuleiro/internal/savefile",
	"tabuleiro/internal/course/...", "tabuleiro/internal/i18n", "tabuleiro/internal/base/fault",
}

// Engine is internal/worker, ready for a browser.
type Engine struct {
	wasm, packed []byte
	// loader is Go's wasm_exec.js, of the version that compiled the engine.
	loader []byte
}

// Compile builds the engine from the module that the working folder is in, and packs it.
func Compile() (Engine, error) {
	scratch, err := os.MkdirTemp("", "tabuleiro-site")
	if err != nil {
		return Engine{}, err
	}
	defer os.RemoveAll(scratch)
	built := filepath.Join(scratch, "engine.wasm")
	// With no commit in it, an engine that has not changed is not downloaded again.
	build := []string{"build", "-trimpath", "-buildvcs=false", "-ldflags=-s -w", "-o", built}
	for _, pattern := range notSearching {
		build = append(build, "-gcflags="+pattern+"=-l")
	}
	if _, err := runGo(append(build, "tabuleiro/internal/worker")...); err != nil {
		return Engine{}, err
	}
	wasm, err := os.ReadFile(built)
	if err != nil {
		return Engine{}, err
	}
	goRoot, err := runGo("env", "GOROOT")
	if err != nil {
		return Engine{}, err
	}
	loader, err := os.ReadFile(filepath.Join(goRoot, "lib", "wasm", "wasm_exec.js"))
	return Engine{wasm, pack(wasm), loader}, err
}

func pack(content []byte) []byte {
	var packed bytes.Buffer
	packer, _ := gzip.NewWriterLevel(&packed, gzip.BestCompression) // only an unknown level fails
	_, _ = packer.Write(content)                                    // writing to a buffer cannot fail
	_ = packer.Close()
	return packed.Bytes()
}

func runGo(arguments ...string) (output string, err error) {
	var complaints strings.Builder
	command := exec.Command("go", arguments...)
	command.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm", "CGO_ENABLED=0")
	command.Stderr = &complaints
	printed, err := command.Output()
	if err != nil {
		return "", fmt.Errorf("go %s: %w\n%s", arguments[0], err, &complaints)
	}
	return strings.TrimSpace(string(printed)), nil
}
