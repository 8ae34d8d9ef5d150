package submission

import (
	"path"
	"slices"
	"strings"

	"tabuleiro/internal/base/lazy"
	"tabuleiro/internal/runner/bundle"
)

// This file tells the kinds of file apart by their names.

// languages has each by the endings of its source files.
var languages = map[string]string{
	".c": "C", ".cpp": "C++", ".cc": "C++", ".cxx": "C++", ".java": "Java", ".cs": "C#", ".go": "Go", ".py": "Python",
}

var (
	isC              = endsIn(".c")
	isCpp            = endsIn(".cpp", ".cc", ".cxx")
	isHeader         = endsIn(".h", ".hpp", ".hh", ".hxx")
	isMake           = isCalled("makefile", "gnumakefile")
	isCMake          = isCalled("cmakelists.txt")
	isOtherBuildFile = isCalled("go.mod", "pom.xml", "build.gradle")
	isDialect        = isCalled("tabuleiro.toml")

	// isGenerated matches a path through a folder that a tool made.
	isGenerated = matching(
		`(^|/)(cmake-build[^/]*|CMakeFiles|node_modules|site-packages|venv|obj|target|latex)/`)
	isTest = matching(`(?i)(^|/)test[^/]*(/|$)|test[es]*\.\w+$|[._-]test[es]*(/|$)`)
	// isUsualMain matches what people call the file that starts a project.
	isUsualMain = matching(
		`(?i)(^|/)(main|bot|program|programa|app|jogo|game|rastros|quarto|velha|galo)(\.\w+)?$`)
)

func extension(name string) string { return strings.ToLower(path.Ext(name)) }

func endsIn(endings ...string) filter {
	return func(name string) bool { return slices.Contains(endings, extension(name)) }
}

func isCalled(names ...string) filter {
	return func(name string) bool { return slices.Contains(names, strings.ToLower(path.Base(name))) }
}

// IsSource reports whether a file is in one of the languages that are built.
func IsSource(name string) bool { return languages[extension(name)] != "" }

func isSourceOrHeader(name string) bool { return IsSource(name) || isHeader(name) }

func isOfC(name string) bool {
	return slices.Contains([]string{".c", ".h", ".inc", ".def"}, path.Ext(name))
}

func isBuildFile(name string) bool {
	return isMake(name) || isCMake(name) || isProjectOfCSharp(name) || isOtherBuildFile(name)
}

// isNeeded reports whether some build may read a file.
func isNeeded(name string) bool {
	return isSourceOrHeader(name) || isOfC(name) || isBuildFile(name) || endsIn(".mk", ".cmake")(name)
}

// isKept reports whether a file is part of a snapshot's source, and so of its hash. Folders of results store
// those hashes, so this must not change.
func isKept(name string) bool { return isOfC(name) || isNeeded(name) && !isGenerated(name) }

// MayRead reports whether reading a submission can need the content of one of its files.
func MayRead(name string, size int64) bool {
	if slices.ContainsFunc(strings.Split(name, "/"), bundle.IsHidden) {
		return false
	}
	return isKept(name) && size <= mostSource || bundle.IsArchive(name) || mayBeData(name, size)
}

// IsPartOfProject reports whether a name is of something that a project has at its top, and a class has not.
func IsPartOfProject(name string) bool {
	stem := bundle.Stem(name)
	if Bot.owns(stem) || Interactive.owns(stem) || name == "src" {
		return true
	}
	return isBuildFile(name) || endsIn(".sln", ".slnx")(name) || IsSource(name) && isUsualMain(name)
}

// matching returns a test of names against a regular expression.
func matching(expression string) filter {
	pattern := lazy.Regexp(expression)
	return func(name string) bool { return pattern().MatchString(name) }
}
