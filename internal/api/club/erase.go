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
	Entry Entry  `json:"entry"`
	ID    string `json:"id"`
	Whole bool   `json:"whole"`
}

func (t teacher) namesakes(request classroom.Erasure) (Namesakes, error) {
	found, err := t.Namesakes(request)
	list := []Namesake{}
	for _, n := range found {
		place, err := t.placeOf(n)
		if err != nil {
			return Namesakes{}, err
		}
		list = append(list, Namesake{Entry{Day: classroom.DayOf(n.Date), Title: n.Name, Detail: place}, n.ID, n.Whole})
	}
	return Namesakes{list}, err
}

func (t teacher) placeOf(n classroom.Namesake) (string, error) {
	if n.Room == "" {
		e, err := t.Event(n.Event)
		return t.titleOf(e), err
	}
	r, err := t.Get(n.Room)
	return t.playersOf(r), err
}
