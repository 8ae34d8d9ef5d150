package club

import (
	"slices"

	"tabuleiro/internal/base/lists"
	"tabuleiro/internal/classroom"
)

// Class is how its pupils are doing.
type Class struct {
	Name   string       `json:"name"`
	Pupils []ClassPupil `json:"pupils"`
	// Needs start with the one that most pupils have.
	Needs []Need `json:"needs"`
}

// ClassPupil is one line of a class. Recent adds up their last four weeks.
type ClassPupil struct {
	Named
	Card    string         `json:"card"`
	Lessons int            `json:"lessons"`
	Recent  classroom.Week `json:"recent"`
}

// Need is a lesson, and who needs help with its idea.
type Need struct {
	Lesson Named   `json:"lesson"`
	Pupils []Named `json:"pupils"`
}

func (t teacher) class(request ByID) (Class, error) {
	class, reports, err := t.reportsOf(request.ID)
	if err != nil {
		return Class{}, err
	}
	return Class{Name: class.Name, Pupils: lists.Map(reports, classPupilOf), Needs: t.needsIn(reports)}, nil
}

func classPupilOf(r classroom.Report) ClassPupil {
	return ClassPupil{r.Pupil.Named(), r.Pupil.Card, len(r.Progress.Finished()), r.Recent()}
}

func (t teacher) needsIn(reports []classroom.Report) []Need {
	needs := []Need{}
	for _, report := range reports {
		for _, lesson := range lists.Map(report.Needs(), t.namedLesson) {
			at := slices.IndexFunc(needs, func(need Need) bool { return need.Lesson == lesson })
			if at < 0 {
				at = len(needs)
				needs = append(needs, Need{Lesson: lesson})
			}
			needs[at].Pupils = append(needs[at].Pupils, report.Pupil.Named())
		}
	}
	slices.SortStableFunc(needs, func(a, b Need) int { return len(b.Pupils) - len(a.Pupils) })
	return needs
}

// reportsOf returns a class, and the record of each of its pupils.
func (t teacher) reportsOf(id string) (*classroom.Class, []classroom.Report, error) {
	class, err := t.Club().Class(id)
	if err != nil {
		return nil, nil, err
	}
	reports, err := lists.TryMap(class.Pupils, t.Report)
	return class, reports, err
}

// Roll is a class and its pupils.
type Roll struct {
	Named
	Pupils []Named `json:"pupils"`
}

func rollOf(class classroom.Class) Roll {
	return Roll{Named{ID: class.ID, Name: class.Name}, lists.Map(class.Pupils, classroom.Pupil.Named)}
}

func (t teacher) classes(struct{}) ([]Roll, error) { return lists.Map(t.Club().Classes, rollOf), nil }

func (t teacher) replaceCard(request ByID) error { return t.ReplaceCard(request.ID) }

// Namesake is a guest, in a game or a tournament, who may be a pupil that is to be erased. Whole says that they gave
// all of the pupil's name.
type Namesake struct {
	Entry
	ID    string `json:"id"`
	Whole bool   `json:"whole"`
}

func (t teacher) namesakes(request classroom.Erasure) ([]Namesake, error) {
	found, err := t.Namesakes(request)
	return lists.Map(found, t.namesakeOf), err
}

func (t teacher) namesakeOf(n classroom.Namesake) Namesake {
	date, place := n.Room.Updated, t.playersOf(n.Room)
	if n.Room.ID == "" {
		date, place = n.Event.Created, t.titleOf(n.Event)
	}
	return Namesake{Entry{Day: classroom.DayOf(date), Title: n.Name, Detail: place}, n.ID, n.Whole}
}
