// Package moodle prepares what a lecturer uploads to an assignment in Moodle: the grading worksheet, and the
// names of the feedback files. It follows mod/assign/feedback/offline and mod/assign/feedback/file there.
package moodle

import "strings"

// Participant is whom Moodle named a submission after. That is a student, or from Moodle 4.1 a group, whose
// ID is then the group's own. Before 4.1, each member of a group is "GROUP-STUDENT", with the student's ID.
type Participant struct{ Name, ID string }

// FeedbackName is the name under which "Upload multiple feedback files in a zip" gives a participant a file.
// Moodle splits it at each "_", and takes the second part for the ID and the next two for a plugin.
func (p Participant) FeedbackName(file string) string {
	name := strings.NewReplacer("_", " ", "/", " ", `\`, " ").Replace(p.Name)
	name = strings.TrimLeft(name, ".~") // which would hide the file
	return name + "_" + p.ID + "_assignsubmission_file_" + file
}
