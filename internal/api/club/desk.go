package club

// This file has what pupils do with a desk's code, and cannot do with a room's.

// Desk has the names that can be tapped there.
type Desk struct {
	Names []Named `json:"names"`
}

func (v visitor) desk(code ByID) (Desk, error) {
	return Desk{namesOf(v.hall.NamesAt(code.ID))}, nil
}

// MakeWayRequest clears the finished game in a Room from the Desk that has a code.
type MakeWayRequest struct {
	Desk string `json:"desk"`
	Room string `json:"room"`
}

func (v visitor) makeWay(request MakeWayRequest) error {
	return v.hall.MakeWay(request.Desk, request.Room)
}
