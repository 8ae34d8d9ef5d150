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
	sources := keep(c.below(".", IsSource), mayBeOwn)
	if own := keep(foldersAbove(sources), role.owns); len(own) == 1 {
		return own[0], nil
	}
	mains := keep(sources, c.canStart)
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
