package club

import (
	"slices"
	"strings"

	"tabuleiro/internal/api"
	"tabuleiro/internal/classroom"
	"tabuleiro/internal/classroom/roster"
)

// NamesRequest is a pasted list, and the ID of the class that it is for, if that exists already.
type NamesRequest struct {
	Class string `json:"class"`
	List  string `json:"list"`
}

// Names are the newcomers of a pasted list, and a count of those whom the class has.
type Names struct {
	Names []string `json:"names"`
	Known int      `json:"known"`
}

func (t teacher) readNames(request NamesRequest) (Names, error) {
	listed, err := roster.Parse(request.List)
	if err != nil {
		return Names{}, err
	}
	class, err := t.hall.Club().Class(request.Class)
	if err != nil {
		class = &classroom.Class{} // everybody is new to a class that is yet to be made
	}
	newcomers, err := class.Newcomers(listed)
	return Names{Names: api.List(newcomers), Known: len(listed) - len(newcomers)}, err
}

// SaveClassRequest names a class, and may have a pasted list to add to it. With no ID, each Key makes one class.
type SaveClassRequest struct {
	ID   string `json:"id"`
	Key  string `json:"key"`
	Name string `json:"name"`
	List string `json:"list"`
}

func (t teacher) saveClass(request SaveClassRequest) (ByID, error) {
	var listed []string
	if strings.TrimSpace(request.List) != "" {
		var err error
		listed, err = roster.Parse(request.List)
		if err != nil {
			return ByID{}, err
		}
	}
	id, err := t.hall.SaveClass(request.ID, request.Key, request.Name, listed)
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
	class, err := t.hall.Club().Class(request.ID)
	if err != nil {
		return Class{}, err
	}
	view := Class{Name: class.Name, Pupils: []ClassPupil{}, Needs: []Need{}}
	for _, member := range class.Pupils {
		report, err := t.hall.Report(member.ID)
		if err != nil {
			return Class{}, err
		}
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

func (t teacher) eraseClass(request ByID) error { return t.hall.EraseClass(request.ID) }

func (t teacher) renamePupil(request Named) error {
	return t.hall.RenamePupil(request.ID, request.Name)
}

func (t teacher) replaceCard(request ByID) error { return t.hall.ReplaceCard(request.ID) }

func (t teacher) erasePupil(request ByID) error { return t.hall.ErasePupil(request.ID) }
