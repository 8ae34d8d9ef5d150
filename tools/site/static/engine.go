package static

import (
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

const workerPackage = "tabuleiro/internal/worker"

// notSearching are packages that no search spends its time in. Without inlining, they download sooner.
var notSearching = []string{
	"reflect", "encoding/json", "text/...", "regexp/...", "fmt", "time", "os", "net/...", "github.com/...", "golang.org/...", "rsc.io/...",
	"tabuleiro/internal/api", "tabuleiro/internal/play", "tabuleiro/internal/savefile",
}

// Engine is internal/worker, ready for a browser.
type Engine struct {
	wasm, packed []byte
	// worker and serviceWorker are scripts that still lack the facts of a version.
	worker, serviceWorker []byte
}

// Compile builds the engine from the module that the working folder is in, and packs it at a level of gzip.
func Compile(packing int) (Engine, error) {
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
	if _, err := runGo(append(build, workerPackage)...); err != nil {
		return Engine{}, err
	}
	source, sourceErr := runGo("list", "-f", "{{.Dir}}", workerPackage)
	goRoot, rootErr := runGo("env", "GOROOT")
	failures := []error{sourceErr, rootErr}
	read := func(path ...string) []byte {
		content, err := os.ReadFile(filepath.Join(path...))
		failures = append(failures, err)
		return content
	}
	e := Engine{
		wasm:          read(built),
		worker:        append(read(goRoot, "lib", "wasm", "wasm_exec.js"), read(source, "scripts", "worker.js")...),
		serviceWorker: read(source, "scripts", "service-worker.js"),
	}
	var packed bytes.Buffer
	packer, _ := gzip.NewWriterLevel(&packed, packing)
	_, err = packer.Write(e.wasm)
	failures = append(failures, err, packer.Close())
	e.packed = packed.Bytes()
	return e, errors.Join(failures...)
}

func runGo(arguments ...string) (output string, err error) {
	var complaints strings.Builder
	command := exec.Command("go", arguments...)
	command.Env, command.Stderr = append(os.Environ(), "GOOS=js", "GOARCH=wasm", "CGO_ENABLED=0"), &complaints
	printed, err := command.Output()
	if err != nil {
		return "", fmt.Errorf("go %s: %w\n%s", arguments[0], err, &complaints)
	}
	return strings.TrimSpace(string(printed)), nil
}
