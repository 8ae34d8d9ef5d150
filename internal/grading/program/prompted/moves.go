package prompted

import (
	"tabuleiro/internal/base/fault"
	"tabuleiro/internal/game/record"
	"tabuleiro/internal/grading/program"
	"tabuleiro/internal/savefile"
)

// This file checks legal and illegal moves, and saving.

const (
	aboutMoves    fault.Code = "program.about_moves"
	aboutIllegal  fault.Code = "program.about_illegal"
	aboutSave     fault.Code = "program.about_save"
	errOtherBoard fault.Code = "program.other_board"
	errNoPrompt   fault.Code = "program.no_prompt"
)

// judgeMoves goes by the saved board, with the screen as a second witness.
func (x *examiner) judgeMoves(r record.Record) program.Verdict {
	t := x.play(r)
	file := savedFile(t, savedName)
	_, startsRight := savefile.Shows(t.After(0), x.Game.Start())
	showsBoard, endsRight := savefile.Shows(t.After(x.linesOf(r)), r.Position())
	savedGame, err := savefile.Parse(file, x.Game)
	// A program that ends in good order may have met a word that it does not know.
	isUnderstood := x.saves || startsRight
	switch {
	case x.likenessOf(file, r) >= rightBoard || endsRight:
		return program.Passed
	case !t.Took(x.linesOf(r)+1) && (isUnderstood || !t.Took(1) || t.Fault != nil):
		return program.Failed(t.Stopped())
	case startsRight && showsBoard && t.Paced:
		return program.Failed(errOtherBoard)
	case err == nil && savedGame.Complete() && (savedGame.Len() > 0 || startsRight):
		return program.Failed(errOtherGame)
	}
	return unjudged
}

// followsMoves reports whether the program is known to follow a game's moves.
func (x *examiner) followsMoves(r record.Record) bool { return x.judgeMoves(r).IsPass() }

func (x *examiner) checkMoves() {
	for _, r := range []record.Record{x.short(shortGame), x.long} {
		x.addGame("move", aboutMoves.With("count", r.Len()), x.play(r), x.judgeMoves(r), r)
	}
}

func (x *examiner) checkSaving() {
	for _, r := range []record.Record{x.short(shortGame), x.short(shortGame - 1), x.long} {
		about := aboutSave.With("count", r.Len())
		x.addGame("save", about, x.play(r), x.judgeSaving(r), r)
	}
}

func (x *examiner) judgeSaving(r record.Record) program.Verdict {
	t := x.play(r)
	got := x.likenessOf(savedFile(t, savedName), r)
	showsBoard, _ := savefile.Shows(t.All(), r.Position())
	isUnfamiliar := !showsBoard && !coursePrompt().MatchString(t.After(0))
	switch {
	case got == exact:
		return program.Passed
	case x.judgeMoves(r).Result == program.Fail:
		return unjudged
	case got == missing && !x.saves && (len(t.Files) > 0 || isUnfamiliar):
		return program.Unsure(errNoPrompt)
	}
	return program.Failed(x.faultOfFile(t, savedName, r))
}

func (x *examiner) checkIllegalMoves() {
	for _, a := range x.illegal {
		t, v, want := x.judgeIllegal(a)
		x.addGame("illegal", aboutIllegal.With("cause", a.why), t, v, want)
	}
}

// judgeIllegal saves before the legal move too, since a wrong step may leave no trace after it. It returns
// the run that shows the verdict best, and the game that this run should have saved.
func (x *examiner) judgeIllegal(a attempt) (*program.Talk, program.Verdict, record.Record) {
	want, _ := a.before.Play(a.legal)
	before := x.spell(a.before)
	illegal := x.spellMove(a.before, a.word)
	legal := x.spellMove(a.before, a.legal)
	t := x.talk(before, illegal, x.save(middleName), legal, x.save(savedName))
	v := x.judgeFile(t, savedName, want)
	if savedFile(t, middleName) == nil { // a program that only asks for another move may take no command there
		return t, v, want
	}
	middle := x.judgeFile(t, middleName, a.before)
	if middle.Result == program.Fail {
		return x.talk(before, illegal, x.save(savedName)), middle, a.before
	}
	if v.Result != program.Fail {
		return t, v, want
	}
	onlySaving := x.talk(before, x.save(middleName), legal, x.save(savedName))
	if x.judgeFile(onlySaving, savedName, want).IsPass() {
		return t, v, want
	}
	// It is the saving that gets in the way.
	t = x.talk(before, illegal, legal, x.save(savedName))
	return t, x.judgeFile(t, savedName, want), want
}
