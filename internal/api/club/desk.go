package club

import "tabuleiro/internal/base/lists"

// This file has what pupils do with a desk's code, and cannot do with a room's.

// Attendee is a pupil whose name can be tapped at a desk. Table is the one where they sit, or 0.
type Attendee struct {
	Named
	Table int `json:"table"`
}

func (v visitor) desk(code ByID) ([]Attendee, error) {
	tables, err := v.hall.Seated()
	withTable := func(pupil Named) Attendee { return Attendee{pupil, tables[pupil.ID]} }
	return lists.Map(v.hall.NamesAt(code.ID), withTable), err
}

// MakeWayRequest clears the finished game in a Room from the Desk that has a code.
type MakeWayRequest struct{ Desk, Room string }

func (v visitor) makeWay(request MakeWayRequest) error {
	return v.hall.MakeWay(request.Desk, request.Room)
}
