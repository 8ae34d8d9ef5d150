package progress

import (
	"fmt"
	"hash/crc32"
	"slices"
)

// This file remembers first tries. A link forgets a hint once it is opened afresh, and the pupil's progress does not.

// task is a number for the puzzle or the step that a deed is about, or 0 if the deed does not say.
func (d Deed) task() uint32 {
	if d.Step > 0 {
		return crc32.ChecksumIEEE(fmt.Append(nil, d.Lesson, d.Step))
	}
	return d.Fingerprint
}

// Repeats reports whether a deed is about a puzzle whose first try is over. It then counts for nothing.
func (p *Progress) Repeats(d Deed) bool {
	isTry := d.Kind == Missed || d.Kind == Solved
	return isTry && (slices.Contains(p.Helped, d.task()) || slices.Contains(p.Solved, d.task()))
}

// noteTry updates the lists of tasks, and reports whether there was help in the deed's since it was last finished.
func (p *Progress) noteTry(d Deed) (helped bool) {
	task := d.task()
	if task == 0 {
		return d.Helped
	}
	helped = d.Helped || slices.Contains(p.Helped, task)
	switch {
	case d.Kind == Missed || d.Kind == Stumbled:
		p.Helped = keepingLast(mostSeen, without(p.Helped, task), task)
	case d.Kind == Learnt:
		p.Helped = without(p.Helped, task)
	case d.Kind == Solved:
		p.Helped = without(p.Helped, task)
		p.Solved = keepingLast(mostSeen, without(p.Solved, task), task)
	case d.Kind == Met && d.Returned: // a puzzle that comes back gets a new first try
		p.Helped = without(p.Helped, task)
		p.Solved = without(p.Solved, task)
	}
	return helped
}

func without(list []uint32, unwanted uint32) []uint32 {
	return slices.DeleteFunc(list, func(item uint32) bool { return item == unwanted })
}
