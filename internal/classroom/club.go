package classroom

import (
	"crypto/subtle"
	"slices"
	"strings"
	"time"
)

// MostTables is also the number of desks that have a code.
const MostTables = 400

// Club is the teacher's settings, classes and tournaments. It is stored as its JSON, which must stay readable.
type Club struct {
	HelpOff bool `json:"helpOff"`
	// Address is the one that the teacher chose for the QR codes, if any.
	Address string `json:"address"`
	// Desks has the code of each table, which never changes.
	Desks   []string `json:"desks"`
	Meeting Meeting  `json:"meeting"`
	Lead    Lead     `json:"lead"`
	Classes []Class  `json:"classes"`
	// Events has the latest first. Each is stored by itself.
	Events []Event `json:"-"`
}

// Meeting is the latest. It is open on the day that it Started, which is zero once it has been ended.
type Meeting struct {
	Number  int       `json:"number"`
	Started time.Time `json:"started"`
	// Class only says whose names the teacher is offered. Here has the IDs of the pupils who came, of any class.
	Class string   `json:"class"`
	Here  []string `json:"here"`
	// Each of the first so many desks gets this Game whenever it has none.
	Game   string `json:"game"`
	Tables int    `json:"tables"`
}

// Class is some pupils, and the homework that was set for them.
type Class struct {
	ID       string       `json:"id"`
	Name     string       `json:"name"`
	Pupils   []Pupil      `json:"pupils"`
	Homework []Assignment `json:"homework"`
}

// Pupil is one of a class. Card is the secret on their printed card.
type Pupil struct {
	ID   string `json:"id"`
	Name string `json:"name"`
	Card string `json:"card"`
	// Aliases are the other names under which a list may have them.
	Aliases []string `json:"aliases,omitempty"`
}

// Named is a class, a pupil or a lesson, as anybody may know it.
type Named struct {
	ID   string `json:"id"`
	Name string `json:"name"`
}

// Named leaves the pupil's card out.
func (p Pupil) Named() Named { return Named{p.ID, p.Name} }

// NewClub is that of a new store.
func NewClub() Club {
	club := Club{Meeting: Meeting{Number: 1}}
	club.AddDesks()
	return club
}

// AddDesks gives a code to each desk that has none.
func (c *Club) AddDesks() {
	for len(c.Desks) < MostTables {
		if code := newCode(deskCodeLength); c.deskOf(code) == 0 {
			c.Desks = append(c.Desks, code)
		}
	}
}

func (c Club) clone() *Club {
	c.Meeting.Here = slices.Clone(c.Meeting.Here)
	c.Classes = slices.Clone(c.Classes)
	for i := range c.Classes {
		c.Classes[i].Pupils = slices.Clone(c.Classes[i].Pupils)
		c.Classes[i].Homework = slices.Clone(c.Classes[i].Homework)
	}
	return &c
}

// deskOf returns the table that has a code, or 0.
func (c *Club) deskOf(code string) int {
	if len(code) != deskCodeLength {
		return 0
	}
	return 1 + slices.Index(c.Desks, strings.ToUpper(code))
}

// Class returns one by its ID.
func (c *Club) Class(id string) (*Class, error) {
	if at := slices.IndexFunc(c.Classes, func(class Class) bool { return class.ID == id }); at >= 0 {
		return &c.Classes[at], nil
	}
	return nil, ErrNoClass
}

func (c *Club) findPupil(missing error, wanted func(Pupil) bool) (*Class, *Pupil, error) {
	for i, class := range c.Classes {
		if at := slices.IndexFunc(class.Pupils, wanted); at >= 0 {
			return &c.Classes[i], &class.Pupils[at], nil
		}
	}
	return nil, nil, missing
}

// Pupil returns one by their ID, with their class.
func (c *Club) Pupil(id string) (*Class, *Pupil, error) {
	return c.findPupil(ErrNoPupil, func(p Pupil) bool { return p.ID == id })
}

// SignIn returns the pupil who has a card, with their class.
func (c *Club) SignIn(card string) (*Class, *Pupil, error) {
	typed := []byte(strings.ToUpper(card))
	return c.findPupil(ErrCard, func(p Pupil) bool { return subtle.ConstantTimeCompare([]byte(p.Card), typed) == 1 })
}

// HelpRequest switches hints, analysis, reviews and answers on or off for all pupils.
type HelpRequest struct{ On bool }

// SetHelp holds for this run and later ones.
func (h *Hall) SetHelp(request HelpRequest) error {
	return h.changeSettings(func(club *Club) { club.HelpOff = !request.On })
}

// AddressRequest is the address that the teacher wants on the QR codes.
type AddressRequest struct{ Address string }

// ChooseAddress keeps it.
func (h *Hall) ChooseAddress(request AddressRequest) error {
	return h.changeSettings(func(club *Club) { club.Address = request.Address })
}

func (h *Hall) changeSettings(change func(*Club)) error {
	return h.transactAlone(func(t *transaction) error {
		change(t.editClub())
		return nil
	})
}
