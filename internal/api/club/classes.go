package club

import (
	"slices"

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
	return Class{Name: class.Name, Pupils: each(reports, classPupilOf), Needs: t.needsIn(reports)}, nil
}

func classPupilOf(r classroom.Report) ClassPupil {
	return ClassPupil{r.Pupil.Named(), r.Pupil.Card, len(r.Progress.Finished()), r.Recent()}
}

func (t teacher) needsIn(reports []classroom.Report) []Need {
	needs := []Need{}
	for _, report := range reports {
		for _, lesson := range each(report.Needs(), t.namedLesson) {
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
	reports := make([]classroom.Report, len(class.Pupils))
	for i, member := range class.Pupils {
		reports[i], err = t.Report(member)
		if err != nil {
			return nil, nil, err
		}
	}
	return class, reports, nil
}

// Classes has every class with its pupils' names.
type Classes struct {
	Classes []Roll `json:"classes"`
}

// Roll is a class and its pupils.
type Roll struct {
	Named
	Pupils []Named `json:"pupils"`
}

func rollOf(class classroom.Class) Roll {
	return Roll{Named{ID: class.ID, Name: class.Name}, each(class.Pupils, classroom.Pupil.Named)}
}

func (t teacher) classes(struct{}) (Classes, error) {
	return Classes{each(t.Club().Classes, rollOf)}, nil
}

func (t teacher) replaceCard(request ByID) error { return t.ReplaceCard(request.ID) }
