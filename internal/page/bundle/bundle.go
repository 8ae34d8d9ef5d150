// Package bundle joins the page's modules into one script and its styles into one sheet. It is the one way in which
// the page is packaged to go without its server: as the static page, and inside the arena's report.
package bundle

import (
	"fmt"
	"path"
	"strings"

	esbuild "github.com/evanw/esbuild/pkg/api"
)

// Source returns one of the page's files, by its path from the top, such as "js/main.js".
type Source func(name string) ([]byte, error)

// Script joins a module and all that it imports, each once. The result can stand inside a script element.
func Script(source Source, entry string) ([]byte, error) {
	return join(source, fmt.Sprintf("export * from %q;", entry), esbuild.LoaderJS)
}

// Styles joins some style sheets in order. The result can stand inside a style element.
func Styles(source Source, names ...string) ([]byte, error) {
	var imports strings.Builder
	for _, name := range names {
		fmt.Fprintf(&imports, "@import %q;", name)
	}
	return join(source, imports.String(), esbuild.LoaderCSS)
}

func join(source Source, imports string, language esbuild.Loader) ([]byte, error) {
	built := esbuild.Build(esbuild.BuildOptions{
		Stdin:             &esbuild.StdinOptions{Contents: imports, Loader: language},
		Plugins:           []esbuild.Plugin{{Name: "page", Setup: source.serve}},
		Bundle:            true,
		Format:            esbuild.FormatESModule,
		Charset:           esbuild.CharsetUTF8,
		MinifyWhitespace:  true,
		MinifyIdentifiers: true,
	})
	if len(built.Errors) > 0 {
		return nil, fmt.Errorf("the page cannot be bundled: %s", built.Errors[0].Text)
	}
	return built.OutputFiles[0].Contents, nil
}

// serve has esbuild read from the source, and never from the disk.
func (source Source) serve(build esbuild.PluginBuild) {
	resolve := func(asked esbuild.OnResolveArgs) (esbuild.OnResolveResult, error) {
		return esbuild.OnResolveResult{Path: path.Join(path.Dir(asked.Importer), asked.Path), Namespace: "page"}, nil
	}
	load := func(asked esbuild.OnLoadArgs) (esbuild.OnLoadResult, error) {
		content, err := source(asked.Path)
		return esbuild.OnLoadResult{Contents: new(string(content)), Loader: esbuild.LoaderDefault}, err
	}
	build.OnResolve(esbuild.OnResolveOptions{Filter: "."}, resolve)
	build.OnLoad(esbuild.OnLoadOptions{Filter: "."}, load)
}
