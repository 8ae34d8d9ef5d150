package api_test

import (
	"slices"
	"strings"
	"testing"

	"tabuleiro/internal/api"
	"tabuleiro/internal/course/progress"
	"tabuleiro/internal/game"
	"tabuleiro/internal/i18n"
	"tabuleiro/internal/play"
)

func viewIn(t *testing.T, language i18n.Language, link string) api.View {
	t.Helper()
	caller := newCaller()
	caller.Say = i18n.New(language)
	return ask(t, caller.Play, api.PlayRequest{Link: link, Action: play.Action{Kind: play.Resume}})
}

func TestAPuzzlesTaskSaysWhichPlayerTheUserIs(t *testing.T) {
	for language, want := range map[i18n.Language]string{
		"en":    "Player 2 (you) plays and wins.",
		"pt":    "O jogador 2 (você) joga e vence.",
		"pt-PT": "O jogador 2 (tu) joga e ganha.",
	} {
		if got := viewIn(t, language, "#/puzzle?game=rastros:5&moves=c4,d3,e4").Puzzle.Task.Text; got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestOnlyAGameAgainstTheComputerSaysWhoIsWho(t *testing.T) {
	for terms, want := range map[string]string{
		"":                "the goal of player 2.",
		"&vs=club&side=1": "the goal of the computer.",
		"&vs=club&side=2": "the goal of player 2 (you).",
	} {
		view := viewIn(t, i18n.English, "#/play?game=rastros:7&moves=f5,f6,g7"+terms)
		if !strings.HasSuffix(view.Board.Ending, want) {
			t.Errorf("%s ends with %q", view.Link, view.Board.Ending)
		}
	}
}

func TestAMissedWinAtOnceIsShownWithNoLine(t *testing.T) {
	for link, win := range map[string]game.Move{
		"#/lesson?id=moving&step=4&wrong=b2":             "a1",
		"#/puzzle?game=velha&moves=a1,b1,a2,b2&wrong=c3": "a3",
	} {
		view := viewIn(t, i18n.English, link)
		var told *api.Explanation
		if view.Lesson != nil {
			told = view.Lesson.Task.Refutation
		} else {
			told = view.Puzzle.Task.Refutation
		}
		if !strings.HasPrefix(told.Text, "You could have won at once! "+string(win)) {
			t.Errorf("%s says %q", link, told.Text)
		}
		if len(view.Board.Line) > 0 || !slices.Equal(view.Board.Cells, []game.Move{win}) {
			t.Errorf("%s numbers %v and marks %v", link, view.Board.Line, view.Board.Cells)
		}
		if told.More == "" || told.WhatIf == "" {
			t.Errorf("%s has no more to tell on request: %+v", link, told)
		}
	}
}

func TestAPuzzleSaysWhyItIsOnlyPractice(t *testing.T) {
	const link = "#/puzzle?game=rastros:5&moves=c4,d3,e4"
	for want, action := range map[string]play.Action{
		"":                               {Kind: play.Resume},
		"You had a hint or a miss here.": {Kind: play.Hint},
		"You solved this one before.":    {Kind: play.Move, Move: "e5"},
	} {
		c, pupil := newCaller(), &api.Pupil{}
		err := c.Play(t.Context(), api.PlayRequest{Link: link, Action: action}, func(view api.View) error {
			pupil.Deeds = append(pupil.Deeds, view.Deeds...)
			if view.Puzzle.Task.Solved && view.Puzzle.Practice != "" {
				t.Errorf("a first try ends with %q", view.Puzzle.Practice)
			}
			return nil
		})
		if err != nil {
			t.Fatal(err)
		}
		again := ask(t, c.Play, api.PlayRequest{Link: link, Action: play.Action{Kind: play.Resume}, Pupil: pupil})
		reloaded := viewIn(t, i18n.English, again.Link)
		if again.Puzzle.Practice != want || reloaded.Puzzle.Practice != want {
			t.Errorf("after %s it says %q, and then %q", action.Kind, again.Puzzle.Practice, reloaded.Puzzle.Practice)
		}
	}
}

func TestPraiseEndsWithTheComputersReply(t *testing.T) {
	var tasks []api.Task
	request := api.PlayRequest{Link: "#/lesson?id=double&step=1", Action: play.Action{Kind: play.Move, Move: "b2"}}
	err := newCaller().Play(t.Context(), request, func(view api.View) error {
		tasks = append(tasks, view.Lesson.Task)
		return nil
	})
	if err != nil || len(tasks) != 2 || tasks[0].Praise == "" || tasks[1].Praise != "" || tasks[1].Verdict == "" {
		t.Errorf("the views have %+v: %v", tasks, err)
	}
}

func TestAReviewSaysThatAPieceWasGiven(t *testing.T) {
	const moves = "tdse,a2,blse,c4,tlsf,b1,bdsf,b3,tdcf,a1,blce,d1,tdce,d4,blcf,c1,tdsf,c3,bdce"
	view := viewIn(t, "pt-PT", "#/play?game=quarto&review=1&moves="+moves)
	if verdict := view.Review.Moment.Verdict; !strings.Contains(verdict, "deu bdce") {
		t.Errorf("the verdict is %q", verdict)
	}
}

func TestEveryPartOfAGameAgainstTheComputerSaysWhoIsWho(t *testing.T) {
	view := viewIn(t, i18n.English, "#/play?game=rastros:5&moves=c4,d3,e4&vs=club&side=1&analysis=1&review=1&at=3")
	for _, text := range []string{strings.Join(view.Game.Players, " "), view.Review.Key} {
		if !strings.Contains(text, "layer 1 (you)") || !strings.Contains(text, "he computer") {
			t.Errorf("got %q", text)
		}
	}
	if !strings.Contains(view.Analysis.Verdict, "(you)") && !strings.Contains(view.Analysis.Verdict, "computer") {
		t.Errorf("the analysis says %q", view.Analysis.Verdict)
	}
}

func TestHomeworkWithNoTitleIsOfferedByItsNextTask(t *testing.T) {
	c := newCaller()
	for title, want := range map[string]string{"": "Lesson: The goals", "Week 2": "Week 2"} {
		link := ask(t, c.Assign, api.AssignRequest{Title: title, Lessons: []string{"goals"}}).Link
		pupil := api.Pupil{Deeds: []progress.Deed{{Kind: progress.Opened, Link: link}}}
		if next := ask(t, c.Progress, pupil).Outlook.Next; next.About != want {
			t.Errorf("it is offered as %+v", next)
		}
	}
}

func TestASecondChanceStartsWhereTheGameCouldStillBeWon(t *testing.T) {
	const lost = "d4,e4,d3,c3,b4,a3,a2,b3,b2,c2,c1,d2,d1,e1,f1,e2,f2,g1,g2,g3,f3,e3,f4,g5,g4,f5,e6,d6,c5,c6,b5,b6," +
		"a6,a7,b7,c7,d7,e7,f6,g7"
	moment := viewIn(t, i18n.English, "#/play?game=rastros:7&vs=club&side=1&review=1&moves="+lost).Review.Moment
	saysWhy := strings.Contains(moment.Verdict, "losing already") && strings.HasSuffix(moment.Verdict, "was move 7.")
	if !saysWhy || moment.Retry.Title != "Try again from move 7" {
		t.Errorf("the moment is %q, with %+v", moment.Verdict, moment.Retry)
	}
	if hint := viewIn(t, i18n.English, moment.Retry.Link+"&hint=1").Hint; !strings.Contains(hint.Steps[0], "can win") {
		t.Errorf("the hint there is %q", hint.Steps)
	}
}

func TestASafePieceThatLosesIsToldWhyAtOnce(t *testing.T) {
	told := viewIn(t, i18n.English, "#/lesson?id=counting&step=2&wrong=bdse").Lesson.Task.Refutation
	if !strings.Contains(told.Text, "runs out of safe pieces first") {
		t.Errorf("it says %q", told.Text)
	}
}
