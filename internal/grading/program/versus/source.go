package versus

import (
	"context"
	_ "embed"
	"maps"
	"path"
	"path/filepath"
	"regexp"
	"strconv"

	"tabuleiro/internal/base/lazy"
	"tabuleiro/internal/grading/program"
	"tabuleiro/internal/runner/process"
)

// This file builds a copy of a Java program together with the host that runs it.

//go:embed Host.java
var hostSource string

const hostClass = "tabuleirohost.Host"

// edit replaces text within a line, so that an exception still names the student's own line.
type edit struct {
	pattern func() *regexp.Regexp
	with    string
}

// standIns let hundreds of games be played in seconds. They also let "cls" run on Linux, and "clear" on Windows.
var standIns = []edit{
	{lazy.Regexp(`\b[\w.]*(Thread|TimeUnit\.\w+)\.sleep\b`), hostClass + ".sleep"},
	{lazy.Regexp(`\b[\w.]*System\.(exit|currentTimeMillis)\b`), hostClass + ".$1"},
	{lazy.Regexp(`\b[\w.]*Runtime\.getRuntime\(\)\.exec\b`), hostClass + ".exec"},
	{lazy.Regexp(`\b(java\.lang\.)?ProcessBuilder\b`), hostClass + ".ProcessBuilder"},
}

func resizing(constant string) edit {
	pattern := lazy.Regexp(`(\bint +` + regexp.QuoteMeta(constant) + ` *= *)(\d+)( *;)`)
	return edit{pattern, "${1}" + hostClass + ".size($2)$3"}
}

// hosted is a Java program, built with the host.
type hosted struct {
	command process.Command
	// canResize says that the host can change the constant which holds the size.
	canResize bool
}

// buildHosted builds in a folder of the caller's. It returns nil for a program that is not in Java, or that
// does not build with the host.
func buildHosted(ctx context.Context, subject program.Subject, folder string) (*hosted, error) {
	sources, err := subject.Frozen.Sources()
	if err != nil {
		return nil, err
	}
	maps.DeleteFunc(sources, func(name, _ string) bool { return path.Ext(name) != ".java" })
	if len(sources) == 0 || subject.Frozen.Main == "" {
		return nil, nil
	}
	resize := resizing(subject.Assignment.Class.Size)
	hasConstant := false
	for _, source := range sources {
		hasConstant = hasConstant || resize.pattern().MatchString(source)
	}
	// A program may use the library in a way that the stand-ins lack. It is then run as it was written.
	for attempt, edits := range [][]edit{append([]edit{resize}, standIns...), nil} {
		copied := map[string]string{"tabuleirohost/Host.java": hostSource}
		for name, source := range sources {
			copied[name] = applyAll(edits, source)
		}
		into := filepath.Join(folder, strconv.Itoa(attempt))
		command, build, err := subject.Frozen.WithSources(ctx, into, hostClass, copied)
		if err != nil {
			return nil, err
		}
		if !build.Failed {
			return &hosted{command.With(subject.Frozen.Main), hasConstant && edits != nil}, nil
		}
	}
	return nil, nil
}

func applyAll(edits []edit, source string) string {
	for _, e := range edits {
		source = e.pattern().ReplaceAllString(source, e.with)
	}
	return source
}
