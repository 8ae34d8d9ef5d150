// Package static builds the static page. All but index.html and the files that must keep their
// addresses go in a folder named after their content, so no cache can mix two versions.
package static

import (
	"context"
	"crypto/sha256"
	_ "embed"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"

	"tabuleiro/internal/api"
	"tabuleiro/internal/i18n"
)

const (
	indexFile         = "index.html"
	serviceWorkerFile = "service-worker.js"
	workerFile        = "worker.js"
	manifestFile      = "manifest.json"
	engineFile        = "engine.wasm"
	// Some hosts unpack a file that ends in .gz, and some refuse an ending that they do not know.
	packedEngineFile = "engine.wasm.bin"
)

// These scripts still lack the facts of a version.
var (
	//go:embed scripts/worker.js
	workerScript []byte
	//go:embed scripts/service-worker.js
	serviceWorkerScript []byte
)

// Site is the content of each file, by its path.
type Site map[string][]byte

// builtFile and facts are what the workers' scripts are told, as in their build.d.ts.
type builtFile struct {
	Path      string `json:"path"`
	Size      int    `json:"size"`
	Integrity string `json:"integrity"`
}

type facts struct {
	Folder       string      `json:"folder"`
	Files        []builtFile `json:"files"`
	Engine       builtFile   `json:"engine"`
	PackedEngine builtFile   `json:"packedEngine"`
}

// Assemble makes a site of an engine and the page's files.
func Assemble(engine, page Site) (Site, error) {
	parts := Site{serviceWorkerFile: serviceWorkerScript}
	maps.Copy(parts, engine)
	maps.Copy(parts, page)
	if err := parts.addStarts(); err != nil {
		return nil, err
	}
	if err := parts.addIcons(); err != nil {
		return nil, err
	}
	folder, site := "v-"+parts.digest()+"/", Site{}
	for name, content := range parts {
		if name != indexFile && name != serviceWorkerFile {
			site[folder+name] = content
		}
	}
	known := facts{
		Folder:       folder,
		Engine:       site.describe(folder + engineFile),
		PackedEngine: site.describe(folder + packedEngineFile),
	}
	site[folder+workerFile], site[manifestFile] = known.before(parts[workerFile]), manifest(folder)
	for _, path := range site.paths() {
		if !strings.HasPrefix(path, folder+engineFile) {
			known.Files = append(known.Files, site.describe(path))
		}
	}
	site[serviceWorkerFile], site[indexFile] = known.before(serviceWorkerScript), parts.index(folder)
	return site, nil
}

func (s Site) paths() []string { return slices.Sorted(maps.Keys(s)) }

// addStarts answers the page's first call in advance, in each language.
func (s Site) addStarts() error {
	for _, language := range i18n.Languages {
		caller := api.Caller{Say: i18n.New(language), HelpOn: true}
		err := caller.Start(context.Background(), struct{}{}, func(start api.Start) (err error) {
			s["start/"+string(language)+".json"], err = json.Marshal(start)
			return err
		})
		if err != nil {
			return err
		}
	}
	return nil
}

func (s Site) digest() string {
	hash := sha256.New()
	for _, path := range s.paths() {
		fmt.Fprintln(hash, s.describe(path))
	}
	return fmt.Sprintf("%.6x", hash.Sum(nil))
}

func (s Site) describe(path string) builtFile {
	sum := sha256.Sum256(s[path])
	return builtFile{path, len(s[path]), "sha256-" + base64.StdEncoding.EncodeToString(sum[:])}
}

func (f facts) before(script []byte) []byte {
	text, _ := json.Marshal(f) // it has only strings and numbers
	return fmt.Appendf(nil, "const build = %s;\n%s", text, script)
}
