package submission

import (
	"errors"
	"maps"
	"regexp"
	"slices"
	"strings"

	"tabuleiro/internal/base/fault"
	"tabuleiro/internal/base/lazy"
	"tabuleiro/internal/runner/bundle"
)

// This file chooses where each program comes from, when a submission has archives in it.

const errUnused fault.Code = "submission.unused"

// offer is the loose files of a folder, or one of its archives, as a place for each program to come from.
type offer struct {
	parts
	// name is the archive's, or empty.
	name string
	// has says which programs it shows by their names, and isFor which ones the archive's own name promises.
	has, isFor [2]bool
	// isProject says that the loose files are more than a stray one.
	isProject bool
	// cause is why an archive is left out, if it is.
	cause error
}

func looseOffer(c *content) offer {
	if !c.hasSourceBelow(".") {
		return offer{parts: neither(c.noSource())}
	}
	o := offer{parts: both(part{content: c})}
	if slices.ContainsFunc(c.others, bundle.IsArchive) { // or else there is nothing to choose between
		o.has = c.roles()
		o.isProject = (o.has[Bot] || o.has[Interactive]) && len(c.files) > 1
	}
	return o
}

func archiveOffer(name string, inner parts) offer {
	o := offer{parts: inner, name: name, isFor: promised(name), cause: errUnused}
	for role := range o.of {
		p := &o.of[role]
		p.archive = strings.TrimSuffix(name+"/"+p.archive, "/")
		if p.err != nil {
			o.cause = p.err
			p.err = errInside.With("name", fault.Escape(name), "cause", p.err)
		} else {
			o.has[role] = inner.areApart() || p.roles()[role]
		}
	}
	return o
}

var roleInName = [2]func() *regexp.Regexp{
	Bot:         lazy.Regexp(`(?i)bot([^\pL]|$)`),
	Interactive: lazy.Regexp(`(?i)projec?t`),
}

// promised reads a name such as bot.zip. One that names both programs promises neither.
func promised(name string) [2]bool {
	isBot, isInteractive := roleInName[Bot]().MatchString(name), roleInName[Interactive]().MatchString(name)
	return [2]bool{Bot: isBot && !isInteractive, Interactive: isInteractive && !isBot}
}

// roles says which programs there seem to be, going by the names of the files where they start.
func (c *content) roles() (has [2]bool) {
	for _, name := range c.below(".", c.canStart) {
		switch {
		case isTest(name):
		case Bot.isIn(name) || isCalledBot(name):
			has[Bot] = true
		default:
			has[Interactive] = true
		}
	}
	return has
}

// leavesRoomFor reports whether an archive beside the loose files is worth opening. One in a project, such as a
// library or an old copy, is not.
func (o offer) leavesRoomFor(archive string) bool {
	return !o.isProject || !o.has[Interactive] || !o.has[Bot] && promised(archive)[Bot]
}

// rank says how good a place the offer is for a role's program. It is the number of the first case that holds, so
// the lowest is the best.
func (o offer) rank(role Role) int {
	isArchive := o.name != ""
	isOpenToRole := isArchive && !o.isFor[role.other()]
	hasSource := o.of[role].err == nil
	mayHaveSource := !errors.Is(o.of[role].err, ErrNoSource) // a damaged archive may
	return slices.Index([]bool{
		// It has the role's program, or is named for it.
		o.isProject && o.has[role],
		o.isFor[role] && mayHaveSource,
		isOpenToRole && o.has[role],
		!isArchive && o.has[role],
		o.has[role],
		// It has source, which may serve as both programs.
		o.isProject,
		isOpenToRole && hasSource,
		isArchive && hasSource,
		// It best explains why there is no program.
		isArchive && mayHaveSource,
		hasSource,
		isArchive,
		true,
	}, true)
}

// best refuses to choose between two archives that are as good as each other, unless their source is the same.
func best(offers []offer, role Role) part {
	first := slices.MinFunc(offers, func(a, b offer) int { return a.rank(role) - b.rank(role) })
	chosen := first.of[role]
	if chosen.err != nil {
		return chosen
	}
	names := []string{first.name}
	for _, o := range offers {
		rival := o.of[role]
		isAsGood := rival.err == nil && o.rank(role) == first.rank(role)
		if isAsGood && !maps.EqualFunc(rival.files, chosen.files, slices.Equal) {
			names = append(names, o.name)
		}
	}
	if len(names) > 1 {
		return part{err: ErrSeveralZips.With("names", fault.Escape(strings.Join(names, ", ")))}
	}
	return chosen
}

// unused lists the archives and the loose source that neither program comes from.
func (p parts) unused(loose *content, archives []string, offers []offer) (leftOut []LeftOut) {
	if p.of[Bot].err != nil && p.of[Interactive].err != nil {
		return nil
	}
	if p.of[Bot].content != loose && p.of[Interactive].content != loose {
		for _, name := range loose.below(".", IsSource) {
			leftOut = append(leftOut, LeftOut{name, errUnused})
		}
	}
	for _, name := range archives {
		at := slices.IndexFunc(offers, func(o offer) bool { return o.name == name })
		switch {
		case at < 0:
			leftOut = append(leftOut, LeftOut{name, errUnused})
		case offers[at].of[Bot] == p.of[Bot] || offers[at].of[Interactive] == p.of[Interactive]:
			leftOut = append(leftOut, offers[at].leftOut...)
		default:
			leftOut = append(leftOut, LeftOut{name, offers[at].cause})
		}
	}
	return leftOut
}
