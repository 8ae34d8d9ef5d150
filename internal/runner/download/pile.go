package download

import (
	"time"

	"tabuleiro/internal/base/fault"
	"tabuleiro/internal/base/lists"
	"tabuleiro/internal/runner/bundle"
	"tabuleiro/internal/runner/submission"
)

const errText fault.Code = "download.text"

// pile is all that a download has under one member's name and, in Blackboard, under one date.
type pile struct {
	Member
	date   time.Time
	isLate bool
	// files go by the names that the student gave them, and asDownloaded by the platform's. The first of
	// those stands for the work in messages.
	files, asDownloaded []bundle.Item
	receipt             bundle.Item
	leftOut             []submission.LeftOut
}

func (p *pile) leaveOut(name string, cause error) {
	p.leftOut = append(p.leftOut, submission.LeftOut{Name: name, Cause: cause})
}

// piles keeps the order in which they were first met.
type piles []*pile

// of begins a pile if there is none. The date is zero on a platform that has no dates.
func (all *piles) of(member Member, date time.Time) *pile {
	for _, p := range *all {
		if p.Prefix == member.Prefix && p.date.Equal(date) {
			return p
		}
	}
	p := &pile{Member: member, date: date}
	*all = append(*all, p)
	return p
}

// addPiles makes a work of each.
func (c *Class) addPiles(platform Platform, all piles) error {
	for _, p := range all {
		w := Work{Platform: platform, Members: []Member{p.Member}, Date: p.date, Late: p.isLate}
		w.Name, w.earlierNames = p.names(platform)
		if err := c.summarize(&w, bundle.Folder(p.asDownloaded[0].Path, p.files)); err != nil {
			return err
		}
		w.LeftOut = append(w.LeftOut, p.leftOut...)
		c.Works = append(c.Works, w)
	}
	return nil
}

// names returns that of the pile's work, and those that releases gave to it.
func (p *pile) names(platform Platform) (name string, earlier []string) {
	if platform == Blackboard {
		return Tidy(p.ID), nil
	}
	earlier = lists.Map(p.asDownloaded, releasedName)
	// A Moodle folder that was an argument by itself took the name of its archive.
	if archive := onlyArchive(p.files); platform == Moodle && archive != "" {
		earlier = append(earlier, archive)
	}
	return nameWithID(p.Name, p.ID), earlier
}
