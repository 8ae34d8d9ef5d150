package club

import "tabuleiro/internal/api"

// This file has what pupils do with a desk's code, and cannot do with a room's.

// Desk has the names that can be tapped there.
type Desk struct {
	Names []Named `json:"names"`
	// Seated has the table of each of them who sits at one, by their ID.
	Seated map[string]int `json:"seated"`
}

func (v visitor) desk(code ByID) (Desk, error) {
	seated, err := v.hall.Seated()
	if err != nil {
		return Desk{}, err
	}
	desk := Desk{Names: api.List(v.hall.NamesAt(code.ID)), Seated: map[string]int{}}
	for _, named := range desk.Names {
		if table := seated[named.ID]; table > 0 {
			desk.Seated[named.ID] = table
		}
	}
	return desk, nil
}

// MakeWayRequest clears the finished game in a Room from the Desk that has a code.
type MakeWayRequest struct{ Desk, Room string }

func (v visitor) makeWay(request MakeWayRequest) error {
	return v.hall.MakeWay(request.Desk, request.Room)
}
