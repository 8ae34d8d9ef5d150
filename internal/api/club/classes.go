package club

import (
	"slices"

	"tabuleiro/internal/classroom"
)

// SaveClassRequest names a class and adds some Pupils to it, once for each Key. With no ID it makes the class.
type SaveClassRequest struct {
	ID     string               `json:"id"`
	Key    string               `json:"key"`
	Name   string               `json:"name"`
	Pupils []classroom.Newcomer `json:"pupils"`
}

func (t teacher) saveClass(request SaveClassRequest) (ByID, error) {
	id, err := t.hall.SaveClass(request.ID, request.Key, request.Name, request.Pupils)
	return ByID{id}, err
}

// Class is how its pupils are doing.
type Class struct {
	Name   string       `json:"name"`
	Pupils []ClassPupil `json:"pupils"`
	// Needs start with the one that most pupils have.
	Needs []Need `json:"needs"`
}

// ClassPupil is one line of a class. Recent adds up their last four weeks.
type ClassPupil struct {
	ID      string `json:"id"`
	Name    string `json:"name"`
	Card    string `json:"card"`
	Lessons int    `json:"lessons"`
	Recent  Week   `json:"recent"`
}

// Need is a lesson, and who needs help with its idea.
type Need struct {
	Lesson Named   `json:"lesson"`
	Pupils []Named `json:"pupils"`
}

func (t teacher) class(request ByID) (Class, error) {
	const recentWeeks = 4
	class, reports, err := t.reportsOf(request.ID)
	if err != nil {
		return Class{}, err
	}
	view := Class{Name: class.Name, Pupils: []ClassPupil{}, Needs: []Need{}}
	for i, member := range class.Pupils {
		report := reports[i]
		recent := report.Weeks[max(len(report.Weeks)-recentWeeks, 0):]
		view.Pupils = append(view.Pupils, ClassPupil{
			ID: member.ID, Name: member.Name, Card: member.Card,
			Lessons: report.Progress.LessonsDone(), Recent: sumOf(recent...),
		})
		for _, lesson := range report.Needs {
			view.addNeed(t.namedLesson(lesson), Named{ID: member.ID, Name: member.Name})
		}
	}
	slices.SortStableFunc(view.Needs, func(a, b Need) int { return len(b.Pupils) - len(a.Pupils) })
	return view, nil
}

func (c *Class) addNeed(lesson, who Named) {
	for i, need := range c.Needs {
		if need.Lesson == lesson {
			c.Needs[i].Pupils = append(c.Needs[i].Pupils, who)
			return
		}
	}
	c.Needs = append(c.Needs, Need{Lesson: lesson, Pupils: []Named{who}})
}

// reportsOf returns a class, and the record of each of its pupils.
func (t teacher) reportsOf(id string) (*classroom.Class, []classroom.Report, error) {
	class, err := t.hall.Club().Class(id)
	if err != nil {
		return nil, nil, err
	}
	reports := make([]classroom.Report, len(class.Pupils))
	for i, member := range class.Pupils {
		reports[i], err = t.hall.Report(member.ID)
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
	ID     string  `json:"id"`
	Name   string  `json:"name"`
	Pupils []Named `json:"pupils"`
}

func (t teacher) classes(struct{}) (Classes, error) {
	rolls := []Roll{}
	for _, class := range t.hall.Club().Classes {
		rolls = append(rolls, Roll{ID: class.ID, Name: class.Name, Pupils: namesOf(class.Pupils)})
	}
	return Classes{rolls}, nil
}

func namesOf(pupils []classroom.Pupil) []Named {
	names := []Named{}
	for _, member := range pupils {
		names = append(names, Named{ID: member.ID, Name: member.Name})
	}
	return names
}

func (t teacher) renamePupil(request Named) error {
	return t.hall.RenamePupil(request.ID, request.Name)
}

func (t teacher) replaceCard(request ByID) error { return t.hall.ReplaceCard(request.ID) }

// MovePupilRequest puts a pupil in another Class.
type MovePupilRequest struct {
	ID    string `json:"id"`
	Class string `json:"class"`
}

func (t teacher) movePupil(request MovePupilRequest) error {
	return t.hall.MovePupil(request.ID, request.Class)
}
