package api

import (
	"context"
	"slices"

	"tabuleiro/internal/course"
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
func (p Pupil) progress() (*progress.Progress, error) {
	if err := homework.CheckText(p.Name); err != nil {
		return nil, err
	}
	kept := progress.New()
	if p.File != "" {
		var err error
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
	File     string          `json:"file"`
	Next     Next            `json:"next"`
	Tracks   []TrackStanding `json:"tracks"`
	Homework []Goal          `json:"homework"`
}

// Next is what a pupil should do now.
type Next struct {
	Title string `json:"title"`
	About string `json:"about"`
	Link  string `json:"link"`
}

// TrackStanding is how far a pupil has got in one family.
type TrackStanding struct {
	Family  string           `json:"family"`
	Lessons []LessonStanding `json:"lessons"`
	Levels  []Goal           `json:"levels"`
}

// LessonStanding is a lesson, and the puzzles on its theme.
type LessonStanding struct {
	Goal    Goal           `json:"goal"`
	Puzzles string         `json:"puzzles"`
	Tally   progress.Tally `json:"tally"`
}

// Goal is something to do that has some parts, and the link to the first that is not done.
type Goal struct {
	Title string `json:"title"`
	Link  string `json:"link"`
	Done  int    `json:"done"`
	Parts int    `json:"parts"`
}

// Progress records a pupil's deeds, and says how far they have got.
func (c Caller) Progress(_ context.Context, pupil Pupil, send func(Standing) error) error {
	p, err := pupil.progress()
	if err != nil {
		return err
	}
	standing := Standing{File: p.String(), Next: c.next(p, pupil.Today), Tracks: c.Tracks(p), Homework: []Goal{}}
	for _, assigned := range slices.Backward(p.Homework) {
		if h, err := homework.Parse(assigned.Link); err == nil {
			goal := Goal{Title: c.titleOf(h), Link: assigned.Link, Done: assigned.Work.Finished(h), Parts: len(h.Tasks)}
			standing.Homework = append(standing.Homework, goal)
		}
	}
	return send(standing)
}

// Tracks says how far a pupil has got in each track of the course.
func (c Caller) Tracks(p *progress.Progress) (tracks []TrackStanding) {
	for _, track := range course.Tracks {
		tracks = append(tracks, c.trackStanding(p, track))
	}
	return tracks
}

func (c Caller) trackStanding(p *progress.Progress, track course.Track) TrackStanding {
	standing := TrackStanding{Family: track.Family}
	for _, lesson := range track.Lessons {
		goal := Goal{
			Title: c.Say.Phrases(nil, lesson.Title()),
			Link:  play.Learning(lesson, max(p.Missing(lesson), 1)).Link(),
			Done:  p.StepsDone(lesson),
			Parts: len(lesson.Steps),
		}
		puzzles := play.Practising(lesson, 0).Link()
		standing.Lessons = append(standing.Lessons, LessonStanding{goal, puzzles, p.Themes[lesson.ID]})
	}
	for _, level := range track.Levels() {
		link := challenge(course.MustParse(track.Board), level).Link()
		goal := Goal{Title: c.Say.Text("level." + string(level)), Link: link, Parts: 1}
		if p.HasBeaten(track, level) {
			goal.Done = 1
		}
		standing.Levels = append(standing.Levels, goal)
	}
	return standing
}

// challenge is a game that counts as beating a level.
func challenge(g game.Game, level engine.Level) play.State {
	return play.New(record.New(g.Start())).Against(level, game.First)
}

func (c Caller) next(p *progress.Progress, today progress.Day) Next {
	next := p.Next(today)
	if next.Homework != nil {
		return Next{c.Say.Text("course.next_homework"), c.titleOf(*next.Homework), next.Homework.Link()}
	}
	g := course.MustParse(next.Track.Board)
	family := c.Say.Text(g.Family() + ".title")
	switch {
	case next.Lesson != nil:
		id := "course.next_lesson"
		if len(p.Lessons) == 0 {
			id = "course.first_lesson"
		}
		about := family + " · " + c.Say.Phrases(nil, next.Lesson.Title())
		return Next{c.Say.Text(id), about, play.Learning(*next.Lesson, p.Missing(*next.Lesson)).Link()}
	case next.Level != "":
		return Next{c.Say.Text("course.next_level"), c.levelTitle(g, next.Level), challenge(g, next.Level).Link()}
	}
	id := "course.next_puzzles"
	if next.Returning {
		id = "course.next_returns"
	}
	return Next{c.Say.Text(id), family, play.Drawing(g, play.Series{Grade: play.Adaptive}, 0).Link()}
}

// GameTitle names a game and its board.
func (c Caller) GameTitle(g game.Game) string {
	return c.Say.Text(g.Family()+".title") + " (" + c.Say.Phrases(nil, g.Board()) + ")"
}

func (c Caller) levelTitle(g game.Game, level engine.Level) string {
	return c.Say.Text("course.beat", "level", c.Say.Text("level."+string(level)), "game", c.GameTitle(g))
}

// ImportRequest is the bytes of a file of progress.
type ImportRequest struct {
	File []byte `json:"file"`
}

// Imported is what a file of progress holds.
type Imported struct {
	Name  string        `json:"name"`
	File  string        `json:"file"`
	Games []ShelvedGame `json:"games"`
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
