package submission

import (
	"errors"
	"maps"
	"slices"

	"tabuleiro/internal/base/fault"
	"tabuleiro/internal/runner/bundle"
	"tabuleiro/internal/runner/process"
)

const errTooManyZips fault.Code = "submission.too_many_zips"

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

func neither(cause error) parts { return both(part{err: cause}) }

func (p parts) areApart() bool { return p.of[Bot].content != p.of[Interactive].content }

func (p parts) haveNoSource() bool { return p.of[Bot].err != nil && p.of[Interactive].err != nil }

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
		return neither(err)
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
	return part{content: contentOf(fileMap{programName(): program})}
}

// read takes a folder or an archive.
func (r *reader) read(item bundle.Item) parts {
	if !item.IsFolder() {
		r.archives++
		if r.archives > mostArchives {
			return neither(errTooManyZips.With("most", mostArchives))
		}
		folder, release, err := item.Unpack(bundle.Limits{Entries: mostEntries, Wanted: MayRead})
		if err != nil {
			return neither(err)
		}
		defer release()
		item = folder
	}
	loose, archives, err := r.readFolder(item)
	if err != nil {
		return neither(err)
	}
	offers := []offer{looseOffer(loose)}
	for _, name := range slices.Sorted(maps.Keys(archives)) {
		inner := neither(errUnused) // which the loose files outrank
		if offers[0].leavesRoomFor(name) {
			inner = r.read(archives[name])
		}
		if err := inner.machineFault(); err != nil {
			return neither(err)
		}
		offers = append(offers, archiveOffer(name, inner))
	}
	return chooseAmong(offers)
}
