package submission

import (
	"path"
	"path/filepath"
)

var python = toolchain{
	name: "python", tools: [][]string{{"python3", "python", "py"}}, sources: inFolder(endsIn(".py")),
	build: buildPython, start: startPython, sample: map[string]string{"bot.py": "pass"},
	home: func(main string) string { return path.Join(sourceFolder, path.Dir(main)) },
}

// buildPython only checks the syntax.
func buildPython(w *workshop, sources []string) {
	w.Main = w.mainOf(sources)
	w.run(".", append([]string{w.tools[0], "-I", "-m", "py_compile"}, asPaths(".", sources)...)...)
}

func startPython(f *Frozen, tools []string) []string {
	return []string{tools[0], "-B", "-X", "utf8", filepath.Join(f.folder, sourceFolder, f.Main)}
}
