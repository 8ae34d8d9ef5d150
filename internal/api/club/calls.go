// Package club has the calls that only a server answers: those of rooms, classes and tournaments. It decodes
// and words them, and leaves their rules to package classroom.
//
// To add a call, write a method of the kind of caller who may make it (see guards.go), add a row to the table
// in this file, and run tools/apitypes. An order of the teacher's that needs no words is just a method of the hall.
package club

import (
	"slices"

	"tabuleiro/internal/api"
	"tabuleiro/internal/classroom"
)

// Calls is the table of every call that a server answers.
func (s Service) Calls() []api.Call {
	return slices.Concat(api.Calls, []api.Call{
		api.Replying("health", api.Anyone, health).At("GET /healthz"),
		api.Replying("pulse", api.Anyone, s.pulse),
		api.Replying("sync", s.pupil, pupil.sync),

		// Rooms, as moves and seats.
		api.Replying("createRoom", s.visitor, visitor.createRoom).At("POST /api/rooms").Creating().Rationing(),
		api.Replying("getRoom", s.visitor, visitor.getRoom).At("GET /api/rooms/{id}"),
		api.Watching("watchRoom", s.visitor, visitor.watchRoom).At("GET /api/rooms/{id}/watch"),
		api.Replying("join", s.visitor, visitor.join).At("POST /api/rooms/{id}/join"),
		api.Replying("seat", s.player, player.seat).At("GET /api/rooms/{id}/seat"),
		api.Replying("move", s.player, player.move).At("POST /api/rooms/{id}/moves"),
		api.Replying("resign", s.player, player.resign).At("POST /api/rooms/{id}/resign"),
		api.Replying("rematch", s.player, player.rematch).At("POST /api/rooms/{id}/rematch"),

		// Rooms, as the page draws them.
		api.Replying("viewRoom", s.visitor, visitor.viewRoom),
		api.Watching("watchView", s.visitor, visitor.watchView),
		api.Replying("joinAndView", s.visitor, visitor.joinAndView),
		api.Replying("moveAndView", s.player, player.moveAndView),
		api.Replying("resignAndView", s.player, player.resignAndView),
		api.Doing("leave", s.player, player.leave),

		// Desks.
		api.Replying("desk", s.visitor, visitor.desk),
		api.Doing("makeWay", s.visitor, visitor.makeWay),

		// The meeting going on.
		api.Replying("hall", s.teacher, teacher.viewHall),
		api.Doing("startMeeting", s.teacher, teacher.StartMeeting),
		api.Doing("endMeeting", s.teacher, teacher.EndMeeting),
		api.Doing("setHere", s.teacher, teacher.SetHere),
		api.Doing("openTables", s.teacher, teacher.OpenTables),
		api.Doing("clearTable", s.teacher, teacher.Clear),
		api.Doing("removeRoom", s.teacher, teacher.Remove),
		api.Doing("freeSeat", s.teacher, onSeat(teacher.Free)),
		api.Doing("freeAllSeats", s.teacher, teacher.freeAllSeats),
		api.Doing("removeNickname", s.teacher, onSeat(teacher.RemoveNickname)),
		api.Doing("setHelp", s.teacher, teacher.SetHelp),
		api.Doing("chooseAddress", s.teacher, teacher.ChooseAddress),
		api.Doing("send", s.teacher, teacher.Send),
		api.Doing("pause", s.teacher, teacher.Pause),

		// Games that were played.
		api.Replying("games", s.teacher, teacher.games),
		api.Replying("played", s.teacher, teacher.played),
		api.Doing("correctGame", s.teacher, teacher.Correct),
		api.Replying("noteGame", s.teacher, withID(teacher.NoteGame)),

		// Classes and their pupils.
		api.Replying("readNames", s.teacher, teacher.readNames),
		api.Replying("saveClass", s.teacher, withID(teacher.SaveClass)),
		api.Replying("class", s.teacher, teacher.class),
		api.Replying("classes", s.teacher, teacher.classes),
		api.Replying("pupilRecord", s.teacher, teacher.pupilRecord),
		api.Doing("renamePupil", s.teacher, teacher.RenamePupil),
		api.Doing("replaceCard", s.teacher, teacher.replaceCard),
		api.Doing("movePupil", s.teacher, teacher.MovePupil),
		api.Replying("namesakes", s.teacher, teacher.namesakes),
		api.Doing("erase", s.teacher, teacher.Erase),
		api.Replying("termReport", s.teacher, teacher.termReport),

		// Homework.
		api.Doing("setHomework", s.teacher, teacher.SetHomework),
		api.Replying("assignments", s.teacher, teacher.assignments),
		api.Doing("moveResult", s.teacher, teacher.MoveResult),
		api.Streaming("handIn", s.teacher, teacher.handIn),
		api.Replying("scanPhoto", s.teacher, teacher.scanPhoto),

		// Tournaments. Anybody may see a projection, so that a projector's computer never has the secret.
		api.Replying("projection", s.visitor, visitor.projection),
		api.Replying("overseeTournament", s.teacher, teacher.overseeTournament),
		api.Replying("tournaments", s.teacher, teacher.tournaments),
		api.Replying("createTournament", s.teacher, teacher.createTournament).At("POST /api/tournaments").Creating(),
		api.Replying("getTournament", s.teacher, teacher.getTournament).At("GET /api/tournaments/{id}"),
		api.Replying("pairRound", s.teacher, teacher.pairRound).At("POST /api/tournaments/{id}/rounds").Creating(),
		api.Replying("setResult", s.teacher, teacher.setResult).
			At("PUT /api/tournaments/{id}/rounds/{round}/tables/{table}"),
		api.Doing("addPlayer", s.teacher, teacher.AddPlayer),
		api.Doing("mendPlayer", s.teacher, teacher.MendPlayer),
		api.Doing("setStatus", s.teacher, teacher.SetStatus),
		api.Doing("swapPlayers", s.teacher, teacher.Swap),
		api.Doing("takeBackRound", s.teacher, teacher.TakeBack),
		api.Doing("planRounds", s.teacher, teacher.Plan),
		api.Doing("removeTournament", s.teacher, teacher.RemoveEvents),
		api.Doing("playOff", s.teacher, teacher.PlayOff),

		// Tournament days.
		api.Replying("createGroups", s.teacher, withID(teacher.createGroups)),
		api.Replying("series", s.teacher, teacher.series),
		api.Replying("createFinal", s.teacher, withID(teacher.CreateFinal)),
		api.Doing("updateFinal", s.teacher, teacher.UpdateFinal),

		// Downloads.
		api.Replying("downloadResults", s.teacher, gamesAs(csvType, teacher.writeResults)),
		api.Replying("downloadWorkbook", s.teacher, gamesAs(workbookType, teacher.writeWorkbook)),
		api.Replying("downloadTournament", s.teacher, teacher.downloadTournament),
		api.Replying("downloadReport", s.teacher, teacher.downloadReport),
		api.Replying("downloadGames", s.teacher, gamesAs("application/zip", teacher.writeZip)),
		api.Replying("downloadBackup", s.teacher, teacher.downloadBackup),

		// Backups, and the copies that are set aside.
		api.Replying("receiveBackup", s.teacher, teacher.receiveBackup),
		api.Replying("copies", s.teacher, teacher.copies),
		api.Doing("restoreCopy", s.teacher, teacher.restoreCopy),
		api.Doing("removeCopy", s.teacher, teacher.removeCopy),
	})
}

// Named is a class, a pupil or a lesson.
type Named = classroom.Named

// ByID is the request of a call that needs only to know which room, class, pupil or tournament.
type ByID struct {
	ID string `json:"id"`
}

// withID makes a reply of the ID that a method returns.
func withID[Request any](create func(teacher, Request) (string, error)) func(teacher, Request) (ByID, error) {
	return func(t teacher, request Request) (ByID, error) {
		id, err := create(t, request)
		return ByID{id}, err
	}
}

// Health says that the server is up.
type Health struct {
	Status string `json:"status"`
}

func health(api.Caller, struct{}) (Health, error) { return Health{Status: "ok"}, nil }
