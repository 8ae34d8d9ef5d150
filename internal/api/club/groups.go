package club

import (
	"cmp"
	"slices"
	"strings"

	"tabuleiro/internal/classroom"
)

// This file has a tournament day, whose groups and finals are a series.

// GroupsRequest draws the Players of each of the Categories, if there are any, into groups of at most some Size.
type GroupsRequest struct {
	TournamentRequest
	Size int `json:"size"`
}

func (t teacher) createGroups(request GroupsRequest) (ByID, error) {
	g, err := parseGame(request.Game)
	if err != nil {
		return ByID{}, err
	}
	entrants, err := t.entrantsOf(request.TournamentRequest)
	if err != nil {
		return ByID{}, err
	}
	series, err := t.hall.CreateGroups(request.event(), g, entrants, request.Size, request.Key)
	return ByID{series}, err
}

// Series is a day's groups, and then its finals.
type Series struct {
	Tournaments []Tournament `json:"tournaments"`
	// Warnings name the groups whose best have changed since their final was made.
	Warnings []string `json:"warnings,omitempty"`
}

func (t teacher) series(request ByID) (Series, error) {
	events, err := t.hall.Series(request.ID)
	var series Series
	for _, e := range events {
		series.Tournaments = append(series.Tournaments, t.tournamentOf(e))
		if slices.ContainsFunc(events, func(final classroom.Event) bool { return final.Lacks(e) }) {
			series.Warnings = append(series.Warnings, t.Say.Text("tournament.best_changed", "group", e.Group.Number))
		}
	}
	return series, err
}

// FinalRequest starts a final, once for each Key, among the Best so many of each group of a Category, or of all.
type FinalRequest struct {
	ID       string `json:"id"`
	Category string `json:"category"`
	Best     int    `json:"best"`
	Key      string `json:"key"`
}

func (t teacher) createFinal(request FinalRequest) (ByID, error) {
	id, err := t.hall.CreateFinal(request.ID, request.Category, request.Best, request.Key)
	return ByID{id}, err
}

// partOf names a group or a final, and is empty for a tournament that stands alone.
func (v visitor) partOf(group classroom.Group) string {
	if group.Series == "" {
		return ""
	}
	if group.Number == 0 {
		return joinTitles(v.Say.Text("tournament.final"), group.Category)
	}
	return joinTitles(v.Say.Text("tournament.group", "number", group.Number), group.Category)
}

func (v visitor) titleOf(e classroom.Event) string {
	return cmp.Or(joinTitles(e.Name, v.partOf(e.Group)), v.Say.Text("tournament.heading"))
}

func joinTitles(titles ...string) string {
	return strings.Join(slices.DeleteFunc(titles, func(title string) bool { return title == "" }), " · ")
}
