package static

import (
	"compress/gzip"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"tabuleiro/internal/page"
)

// notSearching are packages that no search spends its time in. Without inlining, they download sooner.
var notSearching = []string{
	"reflect", "encoding/json", "text/...", "regexp/...", "fmt", "time", "os", "net/...",
	"github.com/...", "golang.org/...", "rsc.io/...",
	"tabuleiro/internal/api", "tabuleiro/internal/play", "tabuleiro/internal/savefile",
	"tabuleiro/internal/course/...", "tabuleiro/internal/i18n", "tabuleiro/internal/base/fault",
}

// Compile builds internal/worker from the module that the working folder is in, and returns the files that run it in
// a browser.
func Compile() (Site, error) {
	scratch, err := os.MkdirTemp("", "tabuleiro-site")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(scratch)
	built := filepath.Join(scratch, "engine.wasm")
	// With no commit in it, an engine that has not changed is not downloaded again.
	build := []string{"build", "-trimpath", "-buildvcs=false", "-ldflags=-s -w", "-o", built}
	for _, pattern := range notSearching {
		build = append(build, "-gcflags="+pattern+"=-l")
	}
	if _, err := runGo(append(build, "tabuleiro/internal/worker")...); err != nil {
		return nil, err
	}
	wasm, err := os.ReadFile(built)
	if err != nil {
		return nil, err
	}
	goRoot, err := runGo("env", "GOROOT")
	if err != nil {
		return nil, err
	}
	// The loader must be of the version that compiled the engine.
	loader, err := os.ReadFile(filepath.Join(goRoot, "lib", "wasm", "wasm_exec.js"))
	packed := page.Pack(wasm, gzip.BestCompression)
	return Site{engineFile: wasm, packedEngineFile: packed, workerFile: slices.Concat(loader, workerScript)}, err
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
