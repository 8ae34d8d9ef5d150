package static

import (
	"fmt"
	"maps"
	"path"
	"regexp"
	"strings"

	esbuild "github.com/evanw/esbuild/pkg/api"
)

const (
	firstScript = "js/first.js"
	mainScript  = "js/main.js"
	allStyles   = "css/page.css"
	// The club's screens need a server. Only the names of those that have links are kept, for the page to say so.
	clubScript = "js/screens/club/screens.js"
	noClub     = "export const clubScreens = { teacher: null, projector: null, tables: null };"
)

var styleLink = regexp.MustCompile(` *<link rel="stylesheet" href="([^"]+)">\n`)

// bundle joins the page's modules into one file and its styles into another, since each file
// costs a phone a few milliseconds even when the device has it.
func (s Site) bundle() error {
	imports, link := "", `    <link rel="stylesheet" href="`+allStyles+"\">\n"
	s[indexFile] = styleLink.ReplaceAllFunc(s[indexFile], func(line []byte) []byte {
		imports += fmt.Sprintf("@import %q;", path.Base(string(styleLink.FindSubmatch(line)[1])))
		line, link = []byte(link), ""
		return line
	})
	s[allStyles], s[clubScript] = []byte(imports), []byte(noClub)
	built := esbuild.Build(esbuild.BuildOptions{
		EntryPoints: []string{mainScript, allStyles}, Outdir: "out", Plugins: []esbuild.Plugin{{Name: "page", Setup: s.serve}},
		Bundle: true, Format: esbuild.FormatESModule, Charset: esbuild.CharsetUTF8, MinifyWhitespace: true, MinifyIdentifiers: true,
	})
	if len(built.Errors) > 0 {
		return fmt.Errorf("the page cannot be bundled: %s", built.Errors[0].Text)
	}
	maps.DeleteFunc(s, func(name string, _ []byte) bool {
		return name != firstScript && (strings.HasPrefix(name, "js/") || strings.HasPrefix(name, "css/"))
	})
	s[mainScript], s[allStyles] = built.OutputFiles[0].Contents, built.OutputFiles[1].Contents
	return nil
}

// serve has esbuild read the site's files, and not the disk's.
func (s Site) serve(build esbuild.PluginBuild) {
	build.OnResolve(esbuild.OnResolveOptions{Filter: "."}, func(asked esbuild.OnResolveArgs) (esbuild.OnResolveResult, error) {
		return esbuild.OnResolveResult{Path: path.Join(path.Dir(asked.Importer), asked.Path), Namespace: "page"}, nil
	})
	build.OnLoad(esbuild.OnLoadOptions{Filter: "."}, func(asked esbuild.OnLoadArgs) (esbuild.OnLoadResult, error) {
		if s[asked.Path] == nil {
			return esbuild.OnLoadResult{}, fmt.Errorf("there is no %s", asked.Path)
		}
		return esbuild.OnLoadResult{Contents: new(string(s[asked.Path])), Loader: esbuild.LoaderDefault}, nil
	})
}
