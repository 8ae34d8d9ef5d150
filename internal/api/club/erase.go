package club

import (
	"cmp"

	"tabuleiro/internal/classroom"
)

// EraseRequest is about a Class with all its pupils, or else one Pupil. Namesakes has the IDs of those to erase too.
type EraseRequest struct {
	Class     string   `json:"class,omitempty"`
	Pupil     string   `json:"pupil,omitempty"`
	Namesakes []string `json:"namesakes,omitempty"`
	Sure      bool     `json:"sure,omitempty"`
}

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

func (t teacher) namesakes(request EraseRequest) (Namesakes, error) {
	found, err := t.hall.Namesakes(classroom.Erasure(request))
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
		return cmp.Or(e.Name, t.Say.Text("tournament.heading")), err
	}
	r, err := t.hall.Get(n.Room)
	return t.nameAt(r.Seats[0]) + " – " + t.nameAt(r.Seats[1]), err
}

func (t teacher) erase(request EraseRequest) error { return t.hall.Erase(classroom.Erasure(request)) }
