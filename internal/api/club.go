package api

import "tabuleiro/internal/game"

// These are the bodies of the teacher's routes.

// HallRequest asks for at most so many rooms that are on no table.
type HallRequest struct {
	Most int `json:"most,omitempty"`
}

// Hall is the meeting going on, as the teacher sees it.
type Hall struct {
	// Meeting is its number, and Today says that it started today.
	Meeting   int        `json:"meeting"`
	Today     bool       `json:"today"`
	Class     string     `json:"class"`
	Game      string     `json:"game"`
	Tables    []Overseen `json:"tables"`
	Rooms     []Overseen `json:"rooms"`
	More      bool       `json:"more"`
	HelpOn    bool       `json:"helpOn"`
	Addresses []string   `json:"addresses"`
	// Desks has the code of each table that there can be.
	Desks   []string `json:"desks"`
	Classes []Named  `json:"classes"`
}

// Named is a class, a pupil, a lesson or a tournament.
type Named struct {
	ID   string `json:"id"`
	Name string `json:"name"`
}

// Overseen is a room with its board.
type Overseen struct {
	Room    Room         `json:"room"`
	Family  string       `json:"family"`
	Diagram game.Diagram `json:"diagram"`
	Winning []game.Move  `json:"winning"`
	// Guests says of each seat that it has a nickname, and no pupil.
	Guests [2]bool `json:"guests"`
}

// MeetingRequest starts the meeting that comes After another.
type MeetingRequest struct {
	After  int    `json:"after"`
	Class  string `json:"class"`
	Game   string `json:"game"`
	Tables int    `json:"tables"`
}

// Order is something that the teacher does. ID is a room's, a pupil's or a class's.
type Order struct {
	Order string `json:"order"`
	ID    string `json:"id,omitempty"`
	// Number is a player's or a count of tables, and Text a name or an address.
	Number int    `json:"number,omitempty"`
	Text   string `json:"text,omitempty"`
}

// ClassRequest names a class, and may have a pasted list for it. With no ID, each Key makes one class.
type ClassRequest struct {
	ID   string `json:"id,omitempty"`
	Key  string `json:"key,omitempty"`
	Name string `json:"name,omitempty"`
	List string `json:"list,omitempty"`
}

// Names are the newcomers of a pasted list, and a count of those whom the class has.
type Names struct {
	Names []string `json:"names"`
	Known int      `json:"known"`
}

// Class is how its pupils are doing.
type Class struct {
	Name   string       `json:"name"`
	Pupils []ClassPupil `json:"pupils"`
	Needs  []Need       `json:"needs"`
}

// ClassPupil is one line of a class. Recent has their last four weeks.
type ClassPupil struct {
	ID      string `json:"id"`
	Name    string `json:"name"`
	Card    string `json:"card"`
	Lessons int    `json:"lessons"`
	Recent  Week   `json:"recent"`
}

// Need is an idea, and who needs help with it.
type Need struct {
	Lesson Named   `json:"lesson"`
	Pupils []Named `json:"pupils"`
}

// Week is what a pupil did from a Monday.
type Week struct {
	Monday   string `json:"monday"`
	Won      int    `json:"won"`
	Drawn    int    `json:"drawn"`
	Lost     int    `json:"lost"`
	Thrown   int    `json:"thrown"`
	Steps    int    `json:"steps"`
	Solved   int    `json:"solved"`
	Missed   int    `json:"missed"`
	Homework int    `json:"homework"`
}

// PupilRecord is all that the teacher sees of one pupil. Its lists have the latest first.
type PupilRecord struct {
	Name     string          `json:"name"`
	Class    Named           `json:"class"`
	Weeks    []Week          `json:"weeks"`
	Needs    []Named         `json:"needs"`
	Tracks   []TrackStanding `json:"tracks"`
	Homework []Entry         `json:"homework"`
	Games    []Entry         `json:"games"`
}

// Entry is one line of a record.
type Entry struct {
	Day    string `json:"day"`
	Title  string `json:"title"`
	Detail string `json:"detail"`
	Link   string `json:"link"`
}

// HandInRequest is a text of results for a class. Owners has the pupils that the teacher chose, by a result's link.
type HandInRequest struct {
	Class  string            `json:"class"`
	Text   string            `json:"text"`
	Owners map[string]string `json:"owners"`
}

// HandedIn is the results of a text.
type HandedIn struct {
	Results []OwnedResult `json:"results"`
}

// OwnedResult is a result, and the ID of the pupil whose record has it, if their name was enough.
type OwnedResult struct {
	Result Result `json:"result"`
	Pupil  string `json:"pupil"`
}
