package submission

import (
	"errors"
	"maps"
	"regexp"
	"slices"
	"strings"

	"tabuleiro/internal/base/fault"
	"tabuleiro/internal/runner/bundle"
	"tabuleiro/internal/runner/process"
)

// This file chooses where each program comes from, when a submission has archives in it.

const errUnused fault.Code = "submission.unused"

// part is where one program is to be looked for.
type part struct {
	*content
	// archive is the path of the one that it came out of, or empty for the submission's loose files.
	archive string
	// err is why there is no content.
	err error
}

// parts has one for each role. They share their content, unless the programs were handed in apart.
type parts struct {
	of      [2]part
	leftOut []LeftOut
}

// LeftOut is a file of a submission that is not used, and why.
type LeftOut struct {
	Name  string
	Cause error
}

func both(p part) parts { return parts{of: [2]part{p, p}} }

func (p parts) areApart() bool { return p.of[Bot].content != p.of[Interactive].content }

// machineFault returns any failure that is not the submission's.
func (p parts) machineFault() error {
	for _, part := range p.of {
		if errors.Is(part.err, process.ErrMachine) {
			return part.err
		}
	}
	return nil
}

// load reads a submission. If it is confined, a link may not lead out of its folder.
func (s Submission) load(confined bool) parts {
	var loaded parts
	if s.Executable {
		loaded = both(readExecutable(s.item))
	} else {
		loaded = newReader(s.item, confined).read(s.item)
	}
	if s.bot != nil {
		apart := s.bot.load(confined)
		loaded.of[Bot] = apart.of[Bot]
		loaded.leftOut = append(loaded.leftOut, apart.leftOut...)
	}
	if err := loaded.machineFault(); err != nil {
		return both(part{err: err})
	}
	return loaded
}

func readExecutable(item bundle.Item) part {
	if item.Size > mostProgram {
		return part{err: bundle.ErrTooLarge.With("mebibytes", mostProgram>>20, "files", 1)}
	}
	program, err := item.Read(mostProgram)
	if err != nil {
		return part{err: err}
	}
	return part{content: contentOf(map[string][]byte{programName(): program})}
}

// read takes a folder or an archive.
func (r *reader) read(item bundle.Item) parts {
	if !item.IsFolder() {
		r.archives++
		if r.archives > mostArchives {
			return both(part{err: errTooManyZips})
		}
		folder, release, err := item.Unpack(bundle.Limits{Entries: mostEntries, Wanted: MayRead})
		if err != nil {
			return both(part{err: err})
		}
		defer release()
		item = folder
	}
	loose, archives, err := r.readFolder(item)
	if err != nil {
		return both(part{err: err})
	}
	offers := []offer{looseOffer(loose)}
	names := slices.Sorted(maps.Keys(archives))
	for _, name := range keep(names, offers[0].leavesRoomFor) {
		inner := r.read(archives[name])
		if err := inner.machineFault(); err != nil {
			return both(part{err: err})
		}
		offers = append(offers, archiveOffer(name, inner))
	}
	chosen := parts{of: [2]part{Bot: best(offers, Bot), Interactive: best(offers, Interactive)}}
	chosen.leftOut = chosen.unused(loose, names, offers)
	return chosen
}

var errTooManyZips = fault.Code("submission.too_many_zips").With("most", mostArchives)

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
		return offer{parts: both(part{err: c.noSource()})}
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

var roleInName = [2]*regexp.Regexp{
	Bot:         regexp.MustCompile(`(?i)bot([^\pL]|$)`),
	Interactive: regexp.MustCompile(`(?i)projec?t`),
}

// promised reads a name such as bot.zip. One that names both programs promises neither.
func promised(name string) [2]bool {
	isBot, isInteractive := roleInName[Bot].MatchString(name), roleInName[Interactive].MatchString(name)
	return [2]bool{Bot: isBot && !isInteractive, Interactive: isInteractive && !isBot}
}

// roles says which programs there seem to be, going by the names of the files where they start.
func (c *content) roles() (has [2]bool) {
	for _, name := range c.programs() {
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

// rank is how good an offer is for a role. The first case that holds is the best.
func (o offer) rank(role Role) int {
	err, isLoose := o.of[role].err, o.name == ""
	isGeneral := !isLoose && !o.isFor[role.other()]
	return slices.Index([]bool{
		o.isProject && o.has[role],
		o.isFor[role] && !errors.Is(err, ErrNoSource),
		isGeneral && o.has[role],
		isLoose && o.has[role],
		!isLoose && o.has[role],
		o.isProject,
		isGeneral && err == nil,
		!isLoose && err == nil,
		!isLoose && !errors.Is(err, ErrNoSource),
		isLoose && err == nil,
		!isLoose,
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
