package submission

import (
	"path"
	"slices"

	"tabuleiro/internal/base/fault"
)

// This file finds the bot, or the interactive program, among a submission's files.

// Causes for not finding one.
const (
	ErrOnlyBot    fault.Code = "submission.only_bot"
	ErrWhichMain  fault.Code = "submission.which_main"
	errNoBot      fault.Code = "submission.no_bot"
	errNothingRun fault.Code = "submission.nothing_to_run"
)

// locate returns the folder to build. C goes first, since its projects often have a script or a
// Makefile above them.
func (c *content) locate(role Role) (string, error) {
	hasC := func(folder string) bool { return c.in(folder, isC) != nil }
	if folder := c.descend(role, hasC); folder != "" {
		return folder, nil
	}
	mayBeOwn := func(name string) bool { return role == Bot || !Bot.isIn(name) }
	if own := role.foldersOf(keep(c.below(".", IsSource), mayBeOwn)); len(own) == 1 {
		return own[0], nil
	}
	mains := keep(c.below(".", c.canStart), mayBeOwn)
	hasBot := c.below(".", Bot.isIn) != nil
	isProject := func(folder string) bool { return c.in(folder, IsSource) != nil || c.in(folder, isBuildFile) != nil }
	if folder := c.descend(role, isProject); folder != "" && (mains != nil || !hasBot) {
		return folder, nil
	}
	if mains == nil && role == Interactive && hasBot {
		return "", ErrOnlyBot
	}
	if mains == nil {
		return "", c.noSource()
	}
	main, err := role.choose(mains)
	return path.Dir(main), err
}

// foldersOf lists the role's own folders that hold any of some files, which are in order.
func (r Role) foldersOf(names []string) (own []string) {
	for _, name := range names {
		for above := path.Dir(name); above != "."; above = path.Dir(above) {
			if r.owns(above) {
				own = append(own, above)
			}
		}
	}
	return slices.Compact(own)
}

// descend goes through any folders that only wrap another, to the role's own or to one that has what is wanted.
func (c *content) descend(role Role, wanted filter) string {
	folder := "."
	for {
		inner := c.foldersIn(folder)
		if at := slices.IndexFunc(inner, role.owns); at >= 0 && c.hasSourceBelow(inner[at]) {
			return inner[at]
		}
		if wanted(folder) {
			return folder
		}
		if len(inner) != 1 || Bot.owns(inner[0]) {
			return ""
		}
		folder = inner[0]
	}
}
