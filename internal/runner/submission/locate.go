package submission

import (
	"path"
	"regexp"
	"slices"
	"strings"

	"tabuleiro/internal/base/fault"
)

// This file finds the bot, or the interactive program, among a submission's files.

// Causes for not finding one.
const (
	ErrOnlyBot    fault.Code = "submission.only_bot"
	ErrWhichMain  fault.Code = "submission.which_main"
	errNothingRun fault.Code = "submission.nothing_to_run"
)

// Role is one of the two programs that a group may hand in.
type Role int

// The roles.
const (
	Bot Role = iota
	Interactive
)

// owns reports whether a folder's name says that it has this role.
func (r Role) owns(folder string) bool {
	return slices.Contains([][]string{Bot: {"bot"}, Interactive: {"projeto", "projecto"}}[r], strings.ToLower(path.Base(folder)))
}

// isIn reports whether a path goes through a folder of this role's.
func (r Role) isIn(name string) bool { return slices.ContainsFunc(strings.Split(name, "/"), r.owns) }

// below lists the files under a folder that students wrote.
func (c *content) below(folder string, wanted func(name string) bool) (names []string) {
	for name := range c.files {
		if (folder == "." || strings.HasPrefix(name, folder+"/")) && wanted(name) && !generated.MatchString(name) {
			names = append(names, name)
		}
	}
	slices.Sort(names)
	return names
}

// in lists the files of one folder.
func (c *content) in(folder string, wanted func(name string) bool) []string {
	return c.below(folder, func(name string) bool { return path.Dir(name) == folder && wanted(name) })
}

func endsIn(endings ...string) func(string) bool {
	return func(name string) bool { return slices.Contains(endings, ending(name)) }
}

func (c *content) hasSourceBelow(folder string) bool { return c.below(folder, isSource) != nil }

// foldersIn lists those that have any file for a build.
func (c *content) foldersIn(folder string) (inner []string) {
	for _, name := range c.below(folder, isNeeded) {
		if first, _, deeper := strings.Cut(strings.TrimPrefix(name, folder+"/"), "/"); deeper && !slices.Contains(inner, path.Join(folder, first)) {
			inner = append(inner, path.Join(folder, first))
		}
	}
	return inner
}

// locate returns the folder to build. C goes first, since its projects often have a script or a
// Makefile above them.
func (c *content) locate(role Role) (string, error) {
	hasC := func(folder string) bool { return c.in(folder, endsIn(".c")) != nil }
	isProject := func(folder string) bool { return c.in(folder, isSource) != nil || c.in(folder, isBuildFile) != nil }
	if folder := c.descend(role, hasC); folder != "" {
		return folder, nil
	}
	var own, mains []string
	for _, name := range c.below(".", func(name string) bool { return isSource(name) && (role == Bot || !Bot.isIn(name)) }) {
		for above := path.Dir(name); above != "."; above = path.Dir(above) {
			if role.owns(above) {
				own = append(own, above)
			}
		}
		if definesMain(name, c.files[name]) || ending(name) == ".py" {
			mains = append(mains, name)
		}
	}
	if own = slices.Compact(own); len(own) == 1 {
		return own[0], nil
	} else if folder := c.descend(role, isProject); folder != "" && (mains != nil || c.below(".", Bot.isIn) == nil) {
		return folder, nil
	} else if mains == nil && role == Interactive && c.hasSourceBelow(".") {
		return "", ErrOnlyBot
	} else if mains == nil {
		return "", c.noSource()
	}
	main, err := role.choose(mains)
	return path.Dir(main), err
}

// descend goes through any folders that only wrap another, to the role's own or to one that has what is wanted.
func (c *content) descend(role Role, wanted func(folder string) bool) string {
	for folder := "."; ; {
		inner := c.foldersIn(folder)
		if at := slices.IndexFunc(inner, role.owns); at >= 0 && c.hasSourceBelow(inner[at]) {
			return inner[at]
		} else if wanted(folder) {
			return folder
		} else if len(inner) != 1 || Bot.owns(inner[0]) {
			return ""
		}
		folder = inner[0]
	}
}

var (
	mainFunction = regexp.MustCompile(`\b[mM]ain\s*\([^;{}()]*\)[^;{}()]*\{|__main__`)
	usualMain    = regexp.MustCompile(`(?i)^(main|bot|program|programa|app|jogo|game|rastros|quarto|velha|galo)(\.\w+)?$`)
	isTest       = regexp.MustCompile(`(?i)(^|/)test[^/]*(/|$)|test[es]*\.\w+$`).MatchString
)

func definesMain(name string, text []byte) bool {
	return mainFunction.Match(withoutComments(name, text))
}

// choose picks the role's program among some files that could each be one.
func (r Role) choose(names []string) (string, error) {
	isBot := func(name string) bool { return strings.Contains(strings.ToLower(path.Base(name)), "bot") }
	for _, preferred := range []func(string) bool{
		func(name string) bool { return !isTest(name) },
		func(name string) bool { return isBot(name) == (r == Bot) },
		func(name string) bool { return usualMain.MatchString(path.Base(name)) },
	} {
		if slices.ContainsFunc(names, preferred) {
			names = slices.DeleteFunc(slices.Clone(names), func(name string) bool { return !preferred(name) })
		}
	}
	switch len(names) {
	case 0:
		return "", errNothingRun
	case 1:
		return names[0], nil
	}
	return "", ErrWhichMain.With("names", fault.Quote(strings.Join(names, ", ")))
}
