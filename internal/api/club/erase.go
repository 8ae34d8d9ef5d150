package club

import (
	"tabuleiro/internal/classroom"
)

// Namesakes are the guests who may be the pupils to be erased.
type Namesakes struct {
	Namesakes []Namesake `json:"namesakes"`
}

// Namesake is a guest in a game or a tournament. Whole says that they gave all of a pupil's name.
type Namesake struct {
	ID    string `json:"id"`
	Entry Entry  `json:"entry"`
	Whole bool   `json:"whole"`
}

func (t teacher) namesakes(request classroom.Erasure) (Namesakes, error) {
	found, err := t.hall.Namesakes(request)
	if err != nil {
		return Namesakes{}, err
	}
	list := []Namesake{}
	for _, n := range found {
		entry := Entry{Day: string(classroom.DayOf(n.Date)), Title: n.Name}
		entry.Detail, err = t.placeOf(n)
		if err != nil {
			return Namesakes{}, err
		}
		list = append(list, Namesake{ID: n.ID, Entry: entry, Whole: n.Whole})
	}
	return Namesakes{list}, nil
}

func (t teacher) placeOf(n classroom.Namesake) (string, error) {
	if n.Room == "" {
		e, err := t.hall.Event(n.Event)
		return t.titleOf(e), err
	}
	r, err := t.hall.Get(n.Room)
	return t.playersOf(r), err
}

func (t teacher) erase(request classroom.Erasure) error { return t.hall.Erase(request) }
