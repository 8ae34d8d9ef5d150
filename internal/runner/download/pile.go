package download

import (
	"tabuleiro/internal/base/fault"
	"tabuleiro/internal/runner/bundle"
	"tabuleiro/internal/runner/submission"
)

const errText fault.Code = "download.text"

// pile is all that a download has under one member's name.
type pile struct {
	Member
	// files go by the names that the student gave them, and asDownloaded by the platform's. The first of
	// those stands for the work in messages.
	files, asDownloaded []bundle.Item
	isLate              bool
	leftOut             []submission.LeftOut
}

// piles keeps the order in which members were first met.
type piles struct {
	all      []*pile
	byPrefix map[string]*pile
}

func (p *piles) of(member Member) *pile {
	if p.byPrefix == nil {
		p.byPrefix = map[string]*pile{}
	}
	if p.byPrefix[member.Prefix] == nil {
		p.byPrefix[member.Prefix] = &pile{Member: member}
		p.all = append(p.all, p.byPrefix[member.Prefix])
	}
	return p.byPrefix[member.Prefix]
}

// addPile completes a work with a member's files.
func (c *Class) addPile(w Work, p *pile) error {
	w.Members, w.Late = []Member{p.Member}, p.isLate
	if err := c.summarize(&w, bundle.Folder(p.asDownloaded[0].Path, p.files)); err != nil {
		return err
	}
	w.LeftOut = append(w.LeftOut, p.leftOut...)
	c.Works = append(c.Works, w)
	return nil
}
