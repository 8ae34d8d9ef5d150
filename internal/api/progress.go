package api

import (
	"context"
	"slices"

	"tabuleiro/internal/course/homework"
	"tabuleiro/internal/course/progress"
	"tabuleiro/internal/engine"
	"tabuleiro/internal/game"
	"tabuleiro/internal/game/record"
	"tabuleiro/internal/play"
)

// Pupil is what a device keeps of one.
type Pupil struct {
	Name string `json:"name"`
	// File is the text of their progress, or empty, and Deeds are what they have done since.
	File  string          `json:"file"`
	Deeds []progress.Deed `json:"deeds"`
	Today progress.Day    `json:"today"`
}

// progress is the pupil's file with their deeds added.
func (p Pupil) progress() (kept *progress.Progress, err error) {
	if err := homework.CheckText(p.Name); err != nil {
		return nil, err
	}
	kept = progress.New()
	if p.File != "" {
		kept, err = progress.Parse([]byte(p.File))
		if err != nil {
			return nil, err
		}
	}
	kept.Name = p.Name
	for _, deed := range p.Deeds {
		kept.Record(deed)
	}
	return kept, nil
}

// Standing is how far a pupil has got.
type Standing struct {
	// File has all the deeds that were sent.
	File     string  `json:"file"`
	Outlook  Outlook `json:"outlook"`
	Paths    []Path  `json:"paths"`
	Homework []Goal  `json:"homework"`
	// Earned has the IDs of the stops that got their star from those deeds.
	Earned []string `json:"earned"`
}

// Goal is something to do that has some parts, and the link to the first that is not done.
type Goal struct {
	Title string `json:"title"`
	Link  string `json:"link"`
	Done  int    `json:"done"`
	Parts int    `json:"parts"`
}

// nextPart is the first that is missing. A goal that lacks none begins again.
func nextPart(missing []int) int { return append(missing, 1)[0] }

// Progress records a pupil's deeds, and says how far they have got.
func (c Caller) Progress(_ context.Context, pupil Pupil, send func(Standing) error) error {
	p, err := pupil.progress()
	if err != nil {
		return err
	}
	before, _ := Pupil{File: pupil.File}.progress() // that file has just been read
	standing := Standing{File: p.String(), Outlook: c.outlook(p, pupil.Today), Paths: c.Paths(p), Homework: []Goal{}}
	standing.Earned = List(starsEarned(before, p))
	for _, assigned := range slices.Backward(p.Homework) {
		if h, err := homework.Parse(assigned.Link); err == nil {
			goal := Goal{Title: c.titleOf(h), Link: assigned.Link, Done: assigned.Work.Finished(h), Parts: len(h.Tasks)}
			standing.Homework = append(standing.Homework, goal)
		}
	}
	return send(standing)
}

// challenge is a game that counts as beating a level.
func challenge(g game.Game, level engine.Level) play.State {
	return play.New(record.New(g.Start())).Against(level, game.First)
}

// GameTitle names a game and its board.
func (c Caller) GameTitle(g game.Game) string {
	return c.Say.Text(g.Family()+".title") + " (" + c.Say.Phrases(nil, g.Board()) + ")"
}

// ImportRequest is the bytes of a file of progress.
type ImportRequest struct {
	File []byte
}

// Imported is what a file of progress holds.
type Imported struct {
	Name  string             `json:"name"`
	File  string             `json:"file"`
	Games []play.ShelvedGame `json:"games"`
}

// Import reads a file of progress, and the shelf that was saved in it.
func (Caller) Import(_ context.Context, request ImportRequest, send func(Imported) error) error {
	p, err := progress.Parse(request.File)
	if err != nil {
		return err
	}
	games, err := gamesIn(request.File)
	if err != nil {
		return err
	}
	return send(Imported{Name: p.Name, File: p.String(), Games: games})
}
