package submission

import (
	"errors"
	"maps"
	"slices"
	"strings"

	"tabuleiro/internal/base/fault"
	"tabuleiro/internal/base/lists"
	"tabuleiro/internal/runner/bundle"
)

// This file chooses where each program comes from, when a submission has archives in it.

const errUnused fault.Code = "submission.unused"

// offer is the loose files of a folder, or one of its archives, as a place for each program to come from.
type offer struct {
	parts
	// name is the archive's, or empty.
	name string
	// has says which programs it shows by their names.
	has [2]bool
	// isProject says that the loose files are more than a stray one.
	isProject bool
	// ifUnused is what is left out if neither program comes from it.
	ifUnused []LeftOut
}

func looseOffer(c *content) offer {
	if !c.hasSourceBelow(".") {
		return offer{parts: neither(c.noSource())}
	}
	o := offer{parts: both(part{content: c})}
	if slices.ContainsFunc(c.others, bundle.IsArchive) { // or else there is nothing to choose between
		o.has = c.roles()
		o.isProject = (o.has[Bot] || o.has[Interactive]) && len(c.files) > 1
		o.ifUnused = lists.Map(c.below(".", IsSource), func(name string) LeftOut { return LeftOut{name, errUnused} })
	}
	return o
}

func archiveOffer(name string, inner parts) offer {
	o := offer{parts: inner, name: name, ifUnused: []LeftOut{{name, errUnused}}}
	for role := range o.of {
		p := &o.of[role]
		p.archive = strings.TrimSuffix(name+"/"+p.archive, "/")
		if p.err != nil {
			o.ifUnused[0].Cause = p.err
			p.err = errInside.With("name", fault.Escape(name), "cause", p.err)
		} else {
			o.has[role] = inner.areApart() || p.roles()[role]
		}
	}
	return o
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
	return !o.isProject || !o.has[Interactive] || !o.has[Bot] && Bot.isPromisedBy(archive)
}

// rank says how good a place the offer is for a role's program. It is the number of the first case that holds, so
// the lowest is the best.
func (o offer) rank(role Role) int {
	isArchive := o.name != ""
	isOpenToRole := isArchive && !role.other().isPromisedBy(o.name)
	hasSource := o.of[role].err == nil
	mayHaveSource := !errors.Is(o.of[role].err, ErrNoSource) // a damaged archive may
	return slices.Index([]bool{
		// It has the role's program, or is named for it.
		o.isProject && o.has[role],
		role.isPromisedBy(o.name) && mayHaveSource,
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

// chooseAmong takes each program from its best offer, and lists what neither comes from.
func chooseAmong(offers []offer) parts {
	chosen := parts{of: [2]part{Bot: best(offers, Bot), Interactive: best(offers, Interactive)}}
	if chosen.haveNoSource() {
		return chosen
	}
	for _, o := range offers {
		if o.of[Bot] == chosen.of[Bot] || o.of[Interactive] == chosen.of[Interactive] {
			chosen.leftOut = append(chosen.leftOut, o.leftOut...)
		} else {
			chosen.leftOut = append(chosen.leftOut, o.ifUnused...)
		}
	}
	return chosen
}
