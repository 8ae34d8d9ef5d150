package api_test

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"tabuleiro/internal/api"
	"tabuleiro/internal/course"
	"tabuleiro/internal/course/progress"
	"tabuleiro/internal/game"
	"tabuleiro/internal/game/gametest"
	"tabuleiro/internal/i18n"
	"tabuleiro/internal/play"
)

// vocabulary has the words that name an idea, in every language, by the lessons that explain it.
var vocabulary = map[string]*regexp.Regexp{
	"corridors":           regexp.MustCompile(`(?i)corridor|corredor`),
	"cutting dominoes":    regexp.MustCompile(`(?i)cuts? off|close the way|fech\pL+ o caminho`),
	"dominoes spare":      regexp.MustCompile(`(?i)domin[oó]|other half|outra metade`),
	"spare":               regexp.MustCompile(`(?i)spare step|passo extra`),
	"safe counting none":  regexp.MustCompile(`(?i)\bsafe|segur[ao]`),
	"double defence runs": regexp.MustCompile(`(?i)threat|ameaça`),
	"runs":                regexp.MustCompile(`(?i)run of|sequência`),
}

var sentenceEnd = regexp.MustCompile(`[.!?]( |$)`)

const longestSentence = 25 // words

// listener is a pupil at the page, who hears everything in each language.
type listener struct {
	*testing.T
	caller api.Caller
	// finished are the lessons that the device has stored, and known those whose ideas may be named.
	finished, known []string
}

// act checks all that the coach says after an action, and returns the view in the last language.
func (l listener) act(link string, action play.Action) (view api.View) {
	for _, language := range i18n.Languages {
		l.caller.Say = i18n.New(language)
		view = ask(l.T, l.caller.Play, api.PlayRequest{Link: link, Action: action, Taught: l.finished})
		brief, more := saidIn(view)
		for _, text := range brief {
			if len(sentenceEnd.FindAllString(text, -1)) > 2 {
				l.Errorf("%s says over two sentences: %s", view.Link, text)
			}
			for _, sentence := range sentenceEnd.Split(text, -1) {
				if len(strings.Fields(sentence)) > longestSentence {
					l.Errorf("%s has a long sentence: %s", view.Link, sentence)
				}
			}
		}
		all := strings.Join(slices.Concat(brief, more), " ")
		for lessons, words := range vocabulary {
			if !slices.ContainsFunc(strings.Fields(lessons), l.knows) && words.MatchString(all) {
				l.Errorf("%s needs %s, after only %v: %s", view.Link, lessons, l.known, all)
			}
		}
	}
	return view
}

func (l listener) knows(lesson string) bool { return slices.Contains(l.known, lesson) }

func (l listener) hint(link string) api.View {
	return l.act(link+"&hint=3", play.Action{Kind: play.Resume})
}

func (l listener) move(link string, move game.Move) api.View {
	return l.act(link, play.Action{Kind: play.Move, Move: move})
}

// saidIn lists the coach's texts that a view shows at once, and those that it shows on request.
func saidIn(view api.View) (brief, more []string) {
	told := []*api.Explanation{view.Account}
	if view.Hint != nil {
		brief, more = view.Hint.Steps, []string{view.Hint.More}
	}
	if view.Lesson != nil {
		brief = append(brief, view.Lesson.Task.Praise)
		told = append(told, view.Lesson.Task.Refutation)
	}
	if view.Review != nil && view.Review.Moment != nil {
		for _, e := range view.Review.Moment.Explanations {
			told = append(told, &e)
		}
	}
	for _, e := range told {
		if e != nil {
			brief, more = append(brief, e.Text), append(more, e.More)
		}
	}
	return brief, more
}

// followHints plays a step out by its hints, and tries each other move at its start.
func (l listener) followHints(link string) {
	view := l.act(link, play.Action{Kind: play.Resume})
	for _, move := range view.Board.Legal[:min(len(view.Board.Legal), gametest.Sized(2, 30))] {
		l.move(link, move)
	}
	for !view.Lesson.Task.Solved {
		view = l.move(view.Link, l.hint(view.Link).Hint.Move)
		if view.Lesson.Task.Refutation != nil {
			l.Fatalf("%s refuses the hint's move", view.Link)
		}
	}
}

func TestALessonNamesOnlyIdeasTaughtSoFar(t *testing.T) {
	caller := newCaller()
	for _, track := range course.Tracks {
		for i, lesson := range track.Lessons {
			pupils := map[string]listener{
				"came straight to it":   {t, caller, nil, []string{lesson.ID}},
				"finished every lesson": {t, caller, track.IDs(), track.IDs()[:i+1]},
			}
			for name, pupil := range pupils {
				t.Run(lesson.ID+" "+name, func(t *testing.T) {
					pupil.T = t
					for j := range lesson.Steps {
						pupil.followHints(play.Learning(lesson, j+1).Link())
					}
				})
			}
		}
	}
}

func TestHintsReviewsAndWhatIfsNameOnlyIdeasTaughtSoFar(t *testing.T) {
	for name, firstPly := range map[string]int{"rastros:6": 0, "quarto": 16, "velha": 0} {
		g, caller := gametest.Game(t, name), newCaller()
		lessons := course.TrackOf(g.Family()).IDs()
		for done := 0; done <= len(lessons); done += gametest.Sized(6, 1) {
			pupil := listener{t, caller, lessons[:done], lessons[:done]}
			for seed := range gametest.Sized(1, 5) {
				r := gametest.LongGame(g, gametest.Seeded(seed))
				for ply := firstPly; ply < r.Len(); ply++ {
					doubt := pupil.hint(play.New(r.Prefix(ply)).Link()).Hint.WhatIf
					if doubt != "" {
						pupil.defend(doubt)
					}
					pupil.act(play.New(r).Link()+"&review=1", play.Action{Kind: play.Revisit, At: ply + 1})
				}
			}
		}
	}
}

// defend tries one move in a "What if?".
func (l listener) defend(link string) {
	if view := l.act(link, play.Action{Kind: play.Resume}); view.MayMove {
		l.move(view.Link, view.Board.Legal[0])
	}
}

func TestOnlyAFinishedLessonCountsAsTaught(t *testing.T) {
	pupil := &api.Pupil{}
	request := api.PlayRequest{
		Link: "#/play?game=velha&moves=b1,a2,a1,c1&hint=3", Action: play.Action{Kind: play.Resume}, Pupil: pupil,
	}
	caller := newCaller()
	for step := 1; step <= 3; step++ {
		learnt := progress.Deed{Kind: progress.Learnt, Game: "velha", Lesson: "double", Step: step}
		pupil.Deeds = append(pupil.Deeds, learnt)
		view, finished := ask(t, caller.Play, request), step == 3
		told := strings.Contains(view.Hint.Steps[2], "double threat")
		if told != finished || slices.Contains(view.Taught, "double") != finished || view.Hint.Lesson == nil {
			t.Errorf("after %d steps, %v are taught and the hint is %+v", step, view.Taught, view.Hint)
		}
	}
}
