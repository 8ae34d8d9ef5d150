package api

import (
	"cmp"
	"slices"

	"tabuleiro/internal/base/lists"
	"tabuleiro/internal/course"
	"tabuleiro/internal/course/progress"
	"tabuleiro/internal/engine"
	"tabuleiro/internal/games"
	"tabuleiro/internal/play"
)

// Outlook is what the home page offers a pupil.
type Outlook struct {
	Next  Next   `json:"next"`
	Cards []Card `json:"cards"`
}

// Next is what a pupil should do now.
type Next struct {
	Title string `json:"title"`
	About string `json:"about"`
	Link  string `json:"link"`
	// Stop is the ID of the stop that it leads to. Homework has none.
	Stop string `json:"stop"`
}

// Card is a family's game against the pupil's next level, and their stars on its path.
type Card struct {
	Family string       `json:"family"`
	Level  engine.Level `json:"level"`
	Link   string       `json:"link"`
	Stars  int          `json:"stars"`
	Stops  int          `json:"stops"`
}

// Path is how far a pupil has got in one family.
type Path struct {
	Family string `json:"family"`
	Stops  []Stop `json:"stops"`
	// Next is what to do now in this family.
	Next Next `json:"next"`
}

// Stop is a lesson, some puzzles or an opponent. It has its star once all of its Goal is done.
type Stop struct {
	ID   string          `json:"id"`
	Kind course.StopKind `json:"kind"`
	Goal Goal            `json:"goal"`
	// Tally is of the puzzles on a lesson's theme.
	Tally progress.Tally `json:"tally"`
}

// Paths says how far a pupil has got in each track of the course.
func (c Caller) Paths(p *progress.Progress) (paths []Path) {
	for _, track := range course.Tracks {
		path := Path{Family: track.Family, Next: c.offer(p, p.NextOn(track))}
		for _, stop := range track.Path {
			goal := Goal{Title: c.stopTitle(stop), Link: stopLink(p, track, stop)}
			goal.Done, goal.Parts = p.Done(track, stop)
			path.Stops = append(path.Stops, Stop{stopID(track, stop), stop.Kind, goal, p.Themes[stop.Lesson]})
		}
		paths = append(paths, path)
	}
	return paths
}

// starsEarned lists the IDs of the stops that have a star now, and had none before.
func starsEarned(before, now *progress.Progress) (ids []string) {
	for _, track := range course.Tracks {
		for _, stop := range track.Path {
			if now.HasStar(track, stop) && !before.HasStar(track, stop) {
				ids = append(ids, stopID(track, stop))
			}
		}
	}
	return ids
}

func (c Caller) outlook(p *progress.Progress, today progress.Day) Outlook {
	outlook := Outlook{Next: c.offer(p, p.Next(today))}
	for _, track := range everyTrack() {
		level := p.NextLevel(track)
		link := stopLink(p, track, course.OpponentStop(level))
		stars := lists.Count(track.Path, func(stop course.Stop) bool { return p.HasStar(track, stop) })
		outlook.Cards = append(outlook.Cards, Card{track.Family, level, link, stars, len(track.Path)})
	}
	return outlook
}

// everyTrack has the course's in its order, and then an empty one for each family that it does not teach.
func everyTrack() []course.Track {
	tracks := slices.Clone(course.Tracks)
	for _, family := range games.Families {
		if track := course.TrackOf(family.Name); track.Path == nil {
			tracks = append(tracks, track)
		}
	}
	return tracks
}

var invitations = map[course.StopKind]string{
	course.AtLesson: "course.next_lesson", course.AtPuzzles: "course.next_puzzles",
	course.AtOpponent: "course.next_opponent",
}

func (c Caller) offer(p *progress.Progress, next progress.Next) Next {
	if h := next.Homework; h != nil {
		about := cmp.Or(h.Title, c.taskTitles(*h)[next.Task])
		return Next{Title: c.Say.Text("course.next_homework"), About: about, Link: h.Link()}
	}
	title := c.Say.Text(invitations[next.Stop.Kind])
	if next.Returning {
		title = c.Say.Text("course.next_returns")
	} else if next.Stop == course.Tracks[0].Path[0] && len(p.Lessons) == 0 {
		title = c.Say.Text("course.first_lesson")
	}
	about := c.Say.Text(next.Track.Family+".title") + " · " + c.stopTitle(next.Stop)
	return Next{title, about, stopLink(p, next.Track, next.Stop), stopID(next.Track, next.Stop)}
}

func (c Caller) stopTitle(stop course.Stop) string {
	switch {
	case stop.Kind == course.AtOpponent:
		return c.Say.Text("level." + string(stop.Level))
	case stop.Lesson == "":
		return c.Say.Text("page.puzzles")
	}
	return c.Say.Phrases(nil, course.MustFind(stop.Lesson).Title())
}

// stopLink leads to the first part of a stop that is not done.
func stopLink(p *progress.Progress, track course.Track, stop course.Stop) string {
	board := course.MustParse(track.Board)
	switch {
	case stop.Kind == course.AtOpponent:
		return challenge(board, stop.Level).Link()
	case stop.Lesson == "":
		return play.Drawing(board, play.PuzzleRequest{Series: play.Series{Grade: play.Adaptive}}).Link()
	case stop.Kind == course.AtPuzzles:
		return play.Practising(course.MustFind(stop.Lesson), 0).Link()
	}
	lesson := course.MustFind(stop.Lesson)
	return play.Learning(lesson, nextPart(p.Missing(lesson))).Link()
}

func stopID(track course.Track, stop course.Stop) string {
	return track.Family + "/" + string(stop.Kind) + "/" + stop.Lesson + string(stop.Level)
}

// stopOf is the ID of the stop that a state belongs to, or empty if it is no part of the course.
func stopOf(s play.State) string {
	track := course.TrackOf(s.Game().Family())
	switch mode := s.Mode.(type) {
	case play.Lesson:
		return stopID(track, course.LessonStop(mode.Of.ID))
	case play.Puzzle:
		if mode.Series.Grade == play.Adaptive {
			return stopID(track, course.PuzzlesStop(mode.Series.Theme.ID))
		}
	case play.Match, play.Review:
		if s.Game().Name() == track.Board && slices.Contains(track.Levels(), s.Computer) {
			return stopID(track, course.OpponentStop(s.Computer))
		}
	}
	return ""
}
