// Package page is the browser's side: plain ES modules and CSS, embedded as they are written and joined when they are
// first asked for. It draws positions and passes clicks on, and knows no rules.
package page

import (
	"embed"
	"fmt"
	"path"
	"strings"

	esbuild "github.com/evanw/esbuild/pkg/api"
)

// The sources are fixed when the program is built, so a fault in them is a bug, and the functions here panic.
//
//go:embed files
var sources embed.FS

// Files returns the page as a browser gets it, by each file's path. The modules are one file and the styles another,
// since each file costs a request, and some milliseconds of a phone's time even when the device has it.
func Files() map[string][]byte {
	return map[string][]byte{
		"index.html":   Source("index.html"),
		"icon.svg":     Source("icon.svg"),
		"js/first.js":  Source("js/first.js"),
		"js/main.js":   Script("js/main.js"),
		"css/page.css": Styles("css/page.css"),
	}
}

// Source returns a file as it is written, by its path from the top, such as "js/first.js".
func Source(name string) []byte {
	data, err := sources.ReadFile("files/" + name)
	if err != nil {
		panic(err)
	}
	return data
}

// Script joins a module and all that it imports, each once. The result can stand inside a script element.
func Script(entry string) []byte {
	return join(fmt.Sprintf("export * from %q;", entry), esbuild.LoaderJS)
}

// Styles joins some style sheets in order. The result can stand inside a style element.
func Styles(names ...string) []byte {
	var imports strings.Builder
	for _, name := range names {
		fmt.Fprintf(&imports, "@import %q;", name)
	}
	return join(imports.String(), esbuild.LoaderCSS)
}

func join(imports string, language esbuild.Loader) []byte {
	built := esbuild.Build(esbuild.BuildOptions{
		Stdin:   &esbuild.StdinOptions{Contents: imports, Loader: language},
		Plugins: []esbuild.Plugin{{Name: "page", Setup: readSources}},
		Bundle:  true,
		Format:  esbuild.FormatESModule,
		Charset: esbuild.CharsetUTF8,
		// The oldest browsers that the page serves know neither nested styles nor :is().
		Supported:         map[string]bool{"nesting": false, "is-pseudo-class": false},
		MinifyWhitespace:  true,
		MinifyIdentifiers: true,
	})
	if len(built.Errors) > 0 {
		panic("the page cannot be joined: " + built.Errors[0].Text)
	}
	return built.OutputFiles[0].Contents
}

// readSources has esbuild read the embedded files, and never the disk.
func readSources(build esbuild.PluginBuild) {
	resolve := func(asked esbuild.OnResolveArgs) (esbuild.OnResolveResult, error) {
		return esbuild.OnResolveResult{Path: path.Join(path.Dir(asked.Importer), asked.Path), Namespace: "page"}, nil
	}
	load := func(asked esbuild.OnLoadArgs) (esbuild.OnLoadResult, error) {
		return esbuild.OnLoadResult{Contents: new(string(Source(asked.Path))), Loader: esbuild.LoaderDefault}, nil
	}
	build.OnResolve(esbuild.OnResolveOptions{Filter: "."}, resolve)
	build.OnLoad(esbuild.OnLoadOptions{Filter: "."}, load)
}
