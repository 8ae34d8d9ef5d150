package classroom

import (
	"slices"
	"time"

	"tabuleiro/internal/base/fault"
	"tabuleiro/internal/base/lists"
)

// This file carries an erasure into the copies that are set aside.

// ErrNotErased names a copy in which that failed.
const ErrNotErased fault.Code = "backup.not_erased"

// eraseInCopies does to every copy what an erasure is about to do to the hall. The hall comes last, so that after a
// failure the teacher can still ask again.
func (h *Hall) eraseInCopies(e Erasure) error {
	copies, err := h.Copies()
	if err != nil || len(copies) == 0 {
		return err
	}
	offered, err := h.Namesakes(e)
	if err != nil {
		return err
	}
	for _, c := range copies {
		err := h.OpenCopy(c.ID, func(aside *Hall) error { return aside.eraseAsIn(h.Club(), e, offered) })
		if err != nil {
			return ErrNotErased.With("made", c.Made.Format(time.DateTime), "cause", err)
		}
	}
	return nil
}

// eraseAsIn erases in a copy those whom an erasure is about in today's club. Of the namesakes whom only the copy has,
// and so were never offered to the teacher, it erases the ones with all of a pupil's name.
func (h *Hall) eraseAsIn(today *Club, e Erasure, offered []Namesake) error {
	class, erased, err := e.whom(today)
	if err != nil {
		return err
	}
	isChosen := func(n Namesake) bool {
		wasOffered := slices.ContainsFunc(offered, func(o Namesake) bool { return o.ID == n.ID })
		return e.includes(n) || n.Whole && !wasOffered
	}
	err = h.rearrange(true, func(t *transaction) error { return t.eraseNamesakes(erased, isChosen) })
	if err != nil {
		return err
	}
	for _, old := range h.Club().Classes {
		isTheClass := old.ID == class.ID || alike(old.Name, class.Name)
		going := lists.Keep(old.Pupils, func(pupil Pupil) bool {
			if _, _, err := today.Pupil(pupil.ID); err == nil {
				return slices.ContainsFunc(erased, func(p Pupil) bool { return p.ID == pupil.ID })
			}
			// One who is no longer in the club goes with their class, or may have been enrolled anew under another ID.
			isEnrolledAnew := slices.ContainsFunc(erased, func(p Pupil) bool { return p.wasCalled(pupil.Name) })
			return isTheClass && (e.Class != "" || isEnrolledAnew)
		})
		for _, pupil := range going {
			if err := h.Erase(Erasure{Pupil: pupil.ID, Sure: true}); err != nil {
				return err
			}
		}
		if e.Class != "" && isTheClass && len(going) == len(old.Pupils) {
			if err := h.Erase(Erasure{Class: old.ID, Sure: true}); err != nil {
				return err
			}
		}
	}
	return nil
}
