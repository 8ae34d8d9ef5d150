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

const workerPackage = "tabuleiro/internal/worker"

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
	// worker and serviceWorker are scripts that still lack the facts of a version.
	worker, serviceWorker []byte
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
	if _, err := runGo(append(build, workerPackage)...); err != nil {
		return Engine{}, err
	}
	return gather(built)
}

// gather reads a built engine, and the scripts that go with it.
func gather(built string) (Engine, error) {
	source, err := runGo("list", "-f", "{{.Dir}}", workerPackage)
	if err != nil {
		return Engine{}, err
	}
	goRoot, err := runGo("env", "GOROOT")
	if err != nil {
		return Engine{}, err
	}
	var e Engine
	for _, part := range []struct {
		path string
		into *[]byte
	}{
		{built, &e.wasm},
		{filepath.Join(goRoot, "lib", "wasm", "wasm_exec.js"), &e.worker},
		{filepath.Join(source, "scripts", "worker.js"), &e.worker},
		{filepath.Join(source, "scripts", "service-worker.js"), &e.serviceWorker},
	} {
		content, err := os.ReadFile(part.path)
		if err != nil {
			return Engine{}, err
		}
		*part.into = append(*part.into, content...)
	}
	e.packed, err = pack(e.wasm)
	return e, err
}

func pack(content []byte) ([]byte, error) {
	var packed bytes.Buffer
	packer, err := gzip.NewWriterLevel(&packed, gzip.BestCompression)
	if err != nil {
		return nil, err
	}
	if _, err := packer.Write(content); err != nil {
		return nil, err
	}
	err = packer.Close()
	return packed.Bytes(), err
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
