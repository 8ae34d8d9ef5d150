package submission

import (
	"path"
	"slices"
	"strings"

	"tabuleiro/internal/base/fault"
)

// Role is one of the two programs that a group may hand in.
type Role int

// The roles.
const (
	Bot Role = iota
	Interactive
)

var (
	roles       = []Role{Bot, Interactive}
	roleFolders = [2][]string{Bot: {"bot"}, Interactive: {"projeto", "projecto"}}
	namesRole   = [2]filter{Bot: matching(`(?i)bot([^\pL]|$)`), Interactive: matching(`(?i)projec?t`)}
	namesAGame  = matching(`(?i)rastros|quarto|velha|galo`)
)

func (r Role) other() Role        { return 1 - r }
func (r Role) folderName() string { return roleFolders[r][0] }

// owns reports whether a folder's name says that it has this role.
func (r Role) owns(folder string) bool { return isCalled(roleFolders[r]...)(folder) }

// isIn reports whether a path goes through a folder of this role's.
func (r Role) isIn(name string) bool { return slices.ContainsFunc(strings.Split(name, "/"), r.owns) }

// isPromisedBy reads a name such as bot.zip. One that names both programs promises neither.
func (r Role) isPromisedBy(archive string) bool {
	return namesRole[r](archive) && !namesRole[r.other()](archive)
}

func isCalledBot(name string) bool { return strings.Contains(strings.ToLower(path.Base(name)), "bot") }

// choose picks the role's program among some files that could each be one.
func (r Role) choose(names []string) (string, error) {
	preferences := []filter{
		func(name string) bool { return !isTest(name) },
		func(name string) bool { return isCalledBot(name) == (r == Bot) },
		isUsualMain,
		func(name string) bool { return extension(name) == ".cs" && isCalledBot(path.Dir(name)) == (r == Bot) },
		func(name string) bool { return endsIn(".cs", ".csproj")(name) && namesAGame(name) },
	}
	for _, isPreferred := range preferences {
		if preferred := keep(names, isPreferred); preferred != nil {
			names = preferred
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
