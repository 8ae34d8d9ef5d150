// Package download says who handed in what. It reads a class's work as a platform delivers it, or as a plain
// folder of submissions.
package download

import (
	"slices"
	"strings"
	"time"

	"tabuleiro/internal/runner/submission"
)

// Platform is where a download came from, which the names in it tell.
type Platform string

// The platforms. Plain is a folder of submissions, or one submission, that no platform named.
const (
	Plain      Platform = "plain"
	Moodle     Platform = "moodle"
	Blackboard Platform = "blackboard"
	Canvas     Platform = "canvas"
	Git        Platform = "git"
)

// Source is a download, or one submission, on disk.
type Source struct {
	Path string
	// Name, if it is set, replaces that of the only submission there.
	Name string
}

// Options say how to read a class.
type Options struct {
	// Bots is the path of a second download, which has the bots.
	Bots string
	// Deadline is zero where there is none.
	Deadline time.Time
	// NoSandbox lets a link lead out of a submission, as it may when programs are not confined.
	NoSandbox bool
}

// Class is all that was handed in.
type Class struct {
	// Works are sorted by name.
	Works []Work
	// LeftOut has what is nobody's work, such as a stray file.
	LeftOut []submission.Skipped
	// Unjoined has the bots of the second download that belong to none of the works, and why.
	Unjoined []submission.LeftOut
	options  Options
}

// Bots is the path of the second download, or empty.
func (c *Class) Bots() string { return c.options.Bots }

// HasDates reports whether the download says when its works were handed in.
func (c *Class) HasDates() bool {
	return slices.ContainsFunc(c.Works, func(w Work) bool { return !w.Date.IsZero() })
}

// Deadline is zero if there is none, or if there are no dates to compare with it.
func (c *Class) Deadline() time.Time {
	if !c.HasDates() {
		return time.Time{}
	}
	return c.options.Deadline
}

// Work is what one student or one group handed in.
type Work struct {
	// Name is fit for a file, is unique in its class whatever the case of its letters, and keeps the platform's ID.
	Name string
	// Renamed says that another work had its name first.
	Renamed  bool
	Platform Platform
	// Group is the name of the group, where the download tells it.
	Group string
	// Members has at least one.
	Members []Member

	// Submission gives the interactive program and the bot, also when that came in a second download.
	Submission submission.Submission
	submission.Summary
	// Problem is why no program can be read from it, or nil. It is never a fault of the machine's.
	Problem error

	// Date is when the attempt that counts was handed in, or zero where the download has no dates.
	Date time.Time
	Late bool
	// BotFrom is the name, in the second download, of the bot that was joined to it.
	BotFrom string

	// earlierNames are those that releases gave to it, or to each of its files.
	earlierNames []string
	// archive is the name, without its ending, of the only archive that was handed in.
	archive string
	// likeness is equal for two works that are the same.
	likeness string
	// perMember has each member's own work, if several handed in the same.
	perMember []Work
}

// Member is somebody in whose name the platform lists a work. Canvas, Blackboard and recent versions of Moodle list
// a group's work once, under the group's name, and the only member is then the group itself.
type Member struct {
	// Name is as the download spells it, without a group's name in front.
	Name string
	// ID is Moodle's number of the participant or group, Canvas's of the user, or Blackboard's user name.
	ID string
	// Prefix starts the names of the member's files in the download, as in "Grupo 1-Ana Pinho_101".
	Prefix string
}

// Listed is the name under which Moodle lists the member, with any group's name in front.
func (m Member) Listed() string { return strings.TrimSuffix(m.Prefix, "_"+m.ID) }
