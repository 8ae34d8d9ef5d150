package program

import (
	"bytes"
	"fmt"
	"slices"
	"strings"

	"tabuleiro/internal/base/fault"
	"tabuleiro/internal/game"
	"tabuleiro/internal/game/record"
	"tabuleiro/internal/savefile"
)

// This file has the checks that are judged by what "gr" writes.

// What a case is about.
const (
	aboutMoves    fault.Code = "program.about_moves"
	aboutIllegal  fault.Code = "program.about_illegal"
	aboutSave     fault.Code = "program.about_save"
	aboutLoad     fault.Code = "program.about_load"
	aboutLoadOver fault.Code = "program.about_load_over"
	aboutPos      fault.Code = "program.about_pos"
	aboutJog      fault.Code = "program.about_jog"
)

// Why a case did not pass.
const (
	errEnded      fault.Code = "program.ended"
	errCrashed    fault.Code = "program.crashed"
	errNotTried   fault.Code = "program.not_tried"
	errMenu       fault.Code = "program.menu"
	errNoFile     fault.Code = "program.no_file"
	errOtherGame  fault.Code = "program.other_game"
	errUnreadable fault.Code = "program.unreadable"
	errNoList     fault.Code = "program.no_list"
	errOtherBoard fault.Code = "program.other_board"
	errUnjudged   fault.Code = "program.unjudged"
	errNoPrompt   fault.Code = "program.no_prompt"
	errNoMove     fault.Code = "program.no_move"
	errSuggests   fault.Code = "program.suggests"
)

// likeness is how well a file holds a game.
type likeness int

const (
	missing likeness = iota
	wrong
	rightBoard
	exact
)

func (x *examiner) holds(file []byte, want record.Record) likeness {
	got, err := savefile.Parse(file, x.game)
	switch _, sameBoard := savefile.Shows(string(file), want.Position()); {
	case file == nil:
		return missing
	case err == nil && got.Extends(want) && want.Extends(got):
		return exact
	case sameBoard:
		return rightBoard
	}
	return wrong
}

// fault says what is wrong with a run's file, which should hold a game.
func (x *examiner) fault(t *talk, name string, want record.Record) error {
	file := t.saved(name)
	_, err := savefile.Parse(file, x.game)
	switch {
	case len(file) == 0 && !t.took(len(t.lines)):
		return t.stopped()
	case file == nil:
		return errNoFile
	case err != nil:
		return errUnreadable.With("cause", err)
	case x.holds(file, want) == rightBoard:
		return errNoList
	}
	return errOtherGame
}

// compare judges a file that should hold a game. It blames nothing that is as the program saves
// that game when its moves are just typed.
func (x *examiner) compare(t *talk, name string, want record.Record) verdict {
	got := x.holds(t.saved(name), want)
	if got == exact {
		return passed
	} else if !x.saves {
		return verdict{Look, errUnjudged}
	}
	plain := x.play(want).saved(savedName)
	switch usual := x.holds(plain, want); {
	case usual >= rightBoard && bytes.Equal(plain, t.saved(name)):
		return passed
	case usual < rightBoard || usual == got:
		return verdict{Look, errUnjudged}
	}
	return verdict{Fail, x.fault(t, name, want)}
}

func (x *examiner) addGame(name string, about error, t *talk, v verdict, want record.Record) {
	x.add(name, about, t, v, string(savefile.Format(want)))
}

// played judges the moves alone, with the screen as a second witness.
func (x *examiner) played(r record.Record) verdict {
	t := x.play(r)
	_, startsRight := savefile.Shows(t.after(0), x.game.Start())
	board, shownRight := savefile.Shows(t.after(r.Len()), r.Position())
	saved, unreadable := savefile.Parse(t.saved(savedName), x.game)
	switch {
	case x.holds(t.saved(savedName), r) >= rightBoard || shownRight:
		return passed
	case !t.took(r.Len()+1) && (x.saves || startsRight || !t.took(1) || t.Passed != "" || t.Crash() != ""):
		return verdict{Fail, t.stopped()}
	case startsRight && board && t.Paced:
		return verdict{Fail, errOtherBoard}
	case unreadable == nil && saved.Complete() && (saved.Len() > 0 || startsRight):
		return verdict{Fail, errOtherGame}
	}
	return verdict{Look, errUnjudged}
}

func (x *examiner) moves() {
	for _, r := range []record.Record{x.short(shortGame), x.long} {
		x.addGame("move", aboutMoves.With("count", r.Len()), x.play(r), x.played(r), r)
	}
}

func (x *examiner) saving() {
	for _, r := range []record.Record{x.short(shortGame), x.short(shortGame - 1), x.long} {
		t, v := x.play(r), passed
		board, _ := savefile.Shows(strings.Join(t.Replies, ""), r.Position())
		switch got := x.holds(t.saved(savedName), r); {
		case got == exact:
		case x.played(r).Result == Fail:
			v = verdict{Look, x.played(r).why}
		case got == missing && !x.saves && (len(t.files) > 0 || !board && !coursePrompt.MatchString(t.after(0))):
			v = verdict{Look, errNoPrompt}
		default:
			v = verdict{Fail, x.fault(t, savedName, r)}
		}
		x.addGame("save", aboutSave.With("count", r.Len()), t, v, r)
	}
}

// illegalMoves saves before the legal move too, since a wrong step may leave no trace after it.
// A program that only asks for another move may take no "gr" there.
func (x *examiner) illegalMoves() {
	for _, a := range x.illegal {
		want, _ := a.before.Play(a.legal)
		t := x.talk(nil, words(a.before, string(a.word), "gr "+middleName, string(a.legal), save))
		v, shown := x.compare(t, savedName, want), want
		if t.saved(middleName) != nil {
			switch middle := x.compare(t, middleName, a.before); {
			case middle.Result == Fail:
				v, shown, t = middle, a.before, x.talk(nil, words(a.before, string(a.word), save))
			case v.Result == Fail && x.compare(x.talk(nil, words(a.before, "gr "+middleName, string(a.legal), save)), savedName, want) != passed:
				t = x.talk(nil, words(a.before, string(a.word), string(a.legal), save)) // it is "gr" that gets in the way
				v = x.compare(t, savedName, want)
			}
		}
		x.addGame("illegal", aboutIllegal.With("cause", a.why), t, v, shown)
	}
}

func (x *examiner) loading() {
	const load = "ler " + givenName
	try := func(about fault.Code, moves int, before ...string) {
		given := x.short(moves)
		want := x.long.Prefix(given.Len() + 1)
		t := x.talk(savefile.Format(given), append(before, load, string(want.Moves()[given.Len()]), save))
		x.addGame("load", about.With("count", given.Len()), t, x.compare(t, savedName, want), want)
	}
	try(aboutLoad, shortGame-1)
	try(aboutLoad, longestGame-1)
	other := x.finished[0].Prefix(x.finished[0].Len() - 1)
	before := words(other)
	if x.play(other).took(other.Len() + 2) { // a program may ask before it drops a game that was not saved
		before = append(before, "gr "+middleName)
	}
	try(aboutLoadOver, shortGame-2, before...)
}

// pos plays on from the position, since a program may only show it until then.
func (x *examiner) pos() {
	r := x.short(shortGame)
	for line := range 2 {
		back := r.Prefix(line * record.MovesPerLine)
		others := slices.DeleteFunc(back.Position().Moves(), func(move game.Move) bool {
			return move == r.Moves()[back.Len()] || game.After(back.Position(), move).Outcome().Over
		})
		want, _ := back.Play(others[len(others)-1])
		t := x.talk(nil, words(r, fmt.Sprint("pos ", line), string(others[len(others)-1]), save))
		x.addGame("pos", aboutPos.With("line", line), t, x.compare(t, savedName, want), want)
	}
}

func (x *examiner) jog() {
	for _, r := range []record.Record{x.short(shortGame - 1), x.short(shortGame)} {
		t := x.talk(nil, words(r, "jog", save))
		example, _ := r.Play(r.Position().Moves()[0])
		x.addGame("jog", aboutJog.With("player", r.Position().Turn()), t, x.jogged(t, r), example)
	}
}

// jogged takes one move, or the whole of one player's turn.
func (x *examiner) jogged(t *talk, r record.Record) verdict {
	file := t.saved(savedName)
	if got, err := savefile.Parse(file, x.game); err == nil && got.Extends(r) {
		if added := got.Len() - r.Len(); added == 1 || added == 2 && got.At(r.Len()+1).Turn() == r.Position().Turn() {
			return passed
		}
	}
	unchanged := x.holds(file, r) == exact // a board alone cannot tell, since giving a piece leaves it as it was
	for _, move := range r.Position().Moves() {
		next, _ := r.Play(move)
		_, shown := savefile.Shows(t.after(r.Len()+1), next.Position())
		switch {
		case x.holds(file, next) >= rightBoard && !unchanged:
			return x.compare(t, savedName, next)
		case shown && file == nil && next.Position().Outcome().Over:
			return passed
		case x.holds(file, r) >= rightBoard && slices.Contains(x.movesIn(news(t, r.Len()+1)), move):
			return verdict{Look, errSuggests}
		}
	}
	switch {
	case !x.saves || x.holds(x.play(r).saved(savedName), r) < rightBoard:
		return verdict{Look, errUnjudged}
	case x.holds(file, r) >= rightBoard:
		return verdict{Fail, errNoMove}
	}
	return verdict{Fail, x.fault(t, savedName, r)}
}
