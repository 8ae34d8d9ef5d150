package classroom

import (
	"cmp"
	"slices"
	"strings"
	"sync"
	"time"

	"tabuleiro/internal/base/fault"
	"tabuleiro/internal/course/progress"
	"tabuleiro/internal/play"
)

// This file lets the teacher lead every tablet at once.

// ErrLead refuses to send tablets to anything but one of the page's own screens.
const ErrLead fault.Code = "club.bad_lead"

const (
	longestLead  = 4000
	longestToken = 64
	mostTablets  = 1000
	// A tablet that has not been heard for this long is asleep or gone.
	tabletSilence = 10 * time.Second
	// Its pupil is stuck after so many wrong tries at one task, or so long on it.
	stuckMisses, stuckTime = 2, 2 * time.Minute
)

// Lead is what the teacher tells every tablet. It lasts for its Day.
type Lead struct {
	// Number rises with each Link that is sent, so that a tablet goes there once.
	Number int          `json:"number"`
	Link   string       `json:"link"`
	Paused bool         `json:"paused"`
	Day    progress.Day `json:"day"`
}

// Lead is today's, which may be empty.
func (h *Hall) Lead() Lead {
	lead := h.Club().Lead
	if lead.Day != DayOf(h.now()) {
		return Lead{Number: lead.Number}
	}
	return lead
}

func (h *Hall) editLead(edit func(*Lead)) error {
	return h.changeSettings(func(club *Club) {
		club.Lead = h.Lead()
		club.Lead.Day = DayOf(h.now())
		edit(&club.Lead)
	})
}

// SendRequest has the link for every tablet to open. With none, they are only let go.
type SendRequest struct{ Link string }

// Send also ends a pause.
func (h *Hall) Send(request SendRequest) error {
	link := request.Link
	if h.Club().HelpOff && strings.HasPrefix(link, "#/puzzle") {
		return play.ErrHelpOff
	}
	if link != "" && !strings.HasPrefix(link, "#/") || len(link) > longestLead {
		return ErrLead
	}
	return h.editLead(func(lead *Lead) {
		lead.Number++
		lead.Link, lead.Paused = link, false
	})
}

// PauseRequest says whether the tablets are to be paused.
type PauseRequest struct{ Paused bool }

// Pause covers every tablet's screen, or uncovers it.
func (h *Hall) Pause(request PauseRequest) error {
	return h.editLead(func(lead *Lead) { lead.Paused = request.Paused })
}

// Showing is what a tablet shows: a Screen by its name in a link, and for a lesson its ID and Step.
type Showing struct {
	Screen, Lesson string
	Step           int
}

// TabletPlace is where a Device says that it has got to. Desk is the number of the last that it scanned, and Misses
// counts the wrong tries at its task.
type TabletPlace struct {
	Device       string
	Desk, Misses int
	Showing      Showing
	Solved       bool
	// Room is the ID of the one in which it last sat, and Token that of its seats there.
	Room, Token string
}

// Tablet is what one last said of itself while the class was being led. None of it is stored.
type Tablet struct {
	TabletPlace
	// Pupil is the ID of whoever signed in on it, and Number tells it from the others.
	Pupil  string
	Number int
	Stuck  bool

	since, heard time.Time
}

// tablets has those that were heard lately, by a key of each one's own.
type tablets struct {
	sync.Mutex
	byKey map[string]Tablet
	count int
}

// Hear notes where a tablet is, and the ID of whoever signed in on it.
func (h *Hall) Hear(place TabletPlace, pupil string) {
	place.Device = idFor(place.Device)
	if len(place.Showing.Screen)+len(place.Showing.Lesson) > LongestName {
		place.Showing = Showing{}
	}
	if len(place.Room) != roomCodeLength || len(place.Token) > longestToken {
		place.Room, place.Token = "", ""
	}
	h.tablets.Lock()
	defer h.tablets.Unlock()
	tablet, known := h.tablets.byKey[place.Device]
	if !known && len(h.tablets.byKey) >= mostTablets {
		return
	}
	if !known {
		h.tablets.count++
		tablet.Number = h.tablets.count
	}
	if !known || tablet.Showing != place.Showing || tablet.Solved != place.Solved || h.Lead().Paused {
		tablet.since = h.now()
	}
	tablet.TabletPlace, tablet.Pupil, tablet.heard = place, pupil, h.now()
	h.tablets.byKey[place.Device] = tablet
}

// Tablets lists those that are awake, by desk.
func (h *Hall) Tablets() []Tablet {
	h.tablets.Lock()
	defer h.tablets.Unlock()
	var awake []Tablet
	for key, tablet := range h.tablets.byKey {
		silence := h.now().Sub(tablet.heard)
		if silence > time.Hour {
			delete(h.tablets.byKey, key)
		}
		if silence > tabletSilence {
			continue
		}
		atWork := (tablet.Showing.Screen == "lesson" || tablet.Showing.Screen == "puzzle") && !tablet.Solved
		tablet.Stuck = atWork && (tablet.Misses >= stuckMisses || h.now().Sub(tablet.since) >= stuckTime)
		awake = append(awake, tablet)
	}
	slices.SortFunc(awake, func(a, b Tablet) int { return cmp.Or(a.Desk-b.Desk, a.Number-b.Number) })
	return awake
}
