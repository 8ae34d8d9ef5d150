package api_test

import (
	"slices"
	"strings"
	"testing"

	"tabuleiro/internal/api"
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
