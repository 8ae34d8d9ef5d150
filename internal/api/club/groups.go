package club

import (
	"slices"

	"tabuleiro/internal/base/lists"
	"tabuleiro/internal/classroom"
)

// This file has a tournament day, whose groups and finals are a series.

// GroupsRequest draws the Players of each of the Categories, if there are any, into groups of at most some Size.
type GroupsRequest struct {
	TournamentRequest
	Size int
}

func (t teacher) createGroups(request GroupsRequest) (series string, _ error) {
	g, err := parseGame(request.Game)
	if err != nil {
		return "", err
	}
	entrants, err := t.entrantsOf(request.TournamentRequest)
	if err != nil {
		return "", err
	}
	return t.CreateGroups(request.event(), g, entrants, request.Size, request.Key)
}

// Series is a day's groups, and then its finals.
type Series struct {
	Tournaments []Tournament `json:"tournaments"`
	// Warnings name the groups whose best have changed since their final was made.
	Warnings []string `json:"warnings,omitempty"`
	// Outdated has the IDs of those finals.
	Outdated []string `json:"outdated,omitempty"`
	// NeedsFinal says that some group has none yet.
	NeedsFinal bool `json:"needsFinal"`
}

func (t teacher) series(request ByID) (Series, error) {
	events, err := t.Series(request.ID)
	series := Series{Tournaments: lists.Map(events, t.tournamentOf)}
	for _, e := range events {
		if slices.ContainsFunc(events, func(final classroom.Event) bool { return final.Lacks(e) }) {
			series.Warnings = append(series.Warnings, t.Say.Text("tournament.best_changed", "group", e.Group.Number))
		}
		if slices.ContainsFunc(events, e.Lacks) {
			series.Outdated = append(series.Outdated, e.ID)
		}
		if e.Group.LacksFinal(events) {
			series.NeedsFinal = true
		}
	}
	return series, err
}
