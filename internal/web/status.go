package web

import (
	"net/http"
	"slices"

	"tabuleiro/internal/api"
	"tabuleiro/internal/api/club"
	"tabuleiro/internal/base/fault"
	"tabuleiro/internal/classroom"
	"tabuleiro/internal/classroom/tournament"
	"tabuleiro/internal/play"
	"tabuleiro/internal/web/pool"
)

// Causes for refusing a request before it reaches a call.
const (
	errHost     fault.Code = "server.bad_host"
	errOrigin   fault.Code = "server.bad_origin"
	errTooFast  fault.Code = "server.too_fast"
	errNoRoute  fault.Code = "server.not_found"
	errMethod   fault.Code = "server.wrong_method"
	errTooLarge fault.Code = "server.too_large"
	errUpgrade  fault.Code = "server.not_a_socket"
)

var causesByStatus = map[int][]fault.Code{
	http.StatusBadRequest:   {api.ErrBody, api.ErrField},
	http.StatusUnauthorized: {classroom.ErrToken, classroom.ErrCard, club.ErrNotTeacher},
	http.StatusForbidden:    {errHost, errOrigin, play.ErrHelpOff, classroom.ErrTurn, classroom.ErrNotHere},
	http.StatusNotFound: {
		errNoRoute, classroom.ErrNoRoom, classroom.ErrEmptyDesk, classroom.ErrNoClass, classroom.ErrNoPupil,
		classroom.ErrNoEvent, classroom.ErrNoCopy, tournament.ErrNoTable,
	},
	http.StatusMethodNotAllowed: {errMethod},
	http.StatusConflict: {
		classroom.ErrFull, classroom.ErrPly, classroom.ErrOver, classroom.ErrNotOver, classroom.ErrNoRematch,
		classroom.ErrInTournament, tournament.ErrUnfinished, tournament.ErrOver, tournament.ErrNobody,
		tournament.ErrDecided, classroom.ErrPutAway, classroom.ErrInPlay, classroom.ErrNoMeeting, classroom.ErrSeated,
		classroom.ErrAwaited,
	},
	http.StatusRequestEntityTooLarge: {errTooLarge},
	http.StatusUpgradeRequired:       {errUpgrade},
	http.StatusTooManyRequests:       {errTooFast},
	http.StatusInternalServerError:   {api.ErrInternal},
	http.StatusServiceUnavailable:    {club.ErrNoRooms, pool.ErrBusy, classroom.ErrTooMany, classroom.ErrTooWatched},
	http.StatusInsufficientStorage:   {classroom.ErrNotSaved},
}

// statusOf takes any cause that is not listed for a request that the rules refuse.
func statusOf(cause fault.Code) int {
	for status, causes := range causesByStatus {
		if slices.Contains(causes, cause) {
			return status
		}
	}
	return http.StatusUnprocessableEntity
}
