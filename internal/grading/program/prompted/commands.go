package prompted

import (
	"slices"
	"strings"

	"tabuleiro/internal/base/fault"
	"tabuleiro/internal/base/lazy"
	"tabuleiro/internal/game"
	"tabuleiro/internal/game/record"
	"tabuleiro/internal/grading/program"
	"tabuleiro/internal/savefile"
)

// This file checks the commands that quit, list the moves, and have the program play.

const (
	aboutQuit    fault.Code = "program.about_quit"
	aboutMovs    fault.Code = "program.about_movs"
	aboutJog     fault.Code = "program.about_jog"
	errOtherList fault.Code = "program.other_list"
	errNoMove    fault.Code = "program.no_move"
	errSuggests  fault.Code = "program.suggests"
)

var anyWord = lazy.Regexp(`[\pL\d]+`)

func (x *examiner) checkQuit() {
	t := x.talk(x.spell(x.short(1)))
	x.add("quit", aboutQuit, t, x.judgeQuit(t), "")
}

func (x *examiner) judgeQuit(t *program.Talk) program.Verdict {
	asksToConfirm := strings.Contains(t.After(len(t.Lines)), "?")
	switch {
	case !t.Took(len(t.Lines)):
		return program.Unsure(t.Stopped())
	case t.Fault != nil:
		return program.Failed(t.Fault)
	case !t.Waiting:
		return program.Passed
	case asksToConfirm || len(x.Opening) > 0 || !t.Paced || !x.followsMoves(x.short(shortGame)):
		return program.Unsure(program.ErrStays)
	}
	return program.Failed(program.ErrStays)
}

// movesIn lists the words of a text that are moves of the game.
func (x *examiner) movesIn(text string) []game.Move {
	var moves []game.Move
	for _, word := range anyWord().FindAllString(text, -1) {
		if move, wellFormed := x.Game.ParseMove(word); wellFormed {
			moves = append(moves, move)
		}
	}
	return moves
}

func (x *examiner) checkMovs() {
	for _, r := range []record.Record{x.short(shortGame), x.long} {
		t := x.talk(x.spell(r), []string{x.commands.Movs})
		x.add("movs", aboutMovs.With("count", r.Len()), t, x.judgeList(t, r), strings.Join(r.Lines(), "\n"))
	}
}

func (x *examiner) judgeList(t *program.Talk, r record.Record) program.Verdict {
	asked := x.linesOf(r) + 1
	reply := t.After(asked)
	if !t.Paced {
		reply = t.All()
	}
	named := x.movesIn(reply)
	_, rest, isWhole := strings.Cut(" "+game.Join(named, " ")+" ", " "+game.Join(r.Moves(), " ")+" ")
	// The list may come with the usual screen or its prompt, which may name cells and pieces too.
	screen := t.After(asked - 1)
	prompt := screen[strings.LastIndexByte(screen, '\n')+1:]
	isWithScreen := len(named) == r.Len()+len(x.movesIn(screen))
	isWithPrompt := slices.Equal(x.movesIn(rest), x.movesIn(prompt))
	switch {
	case isWhole && (rest == "" || !t.Paced || isWithScreen || isWithPrompt):
		return program.Passed
	case !x.followsMoves(r):
		return unjudged
	case !t.Took(asked + 1):
		return program.Failed(t.Stopped())
	case isWhole || !t.Paced:
		return program.Unsure(program.ErrWording)
	}
	fresh := newPartOf(t, asked)
	if len(x.movesIn(fresh)) > 1 || strings.TrimSpace(fresh) == "" || x.isUnknown(x.commands.Movs, r) {
		return program.Failed(errOtherList)
	}
	return program.Unsure(program.ErrWording)
}

// isUnknown reports whether a command gets the reply that a word of nonsense does.
func (x *examiner) isUnknown(command string, r record.Record) bool {
	const nonsense = "zzzz"
	replyTo := func(line string) string { return x.talk(x.spell(r), []string{line}).After(x.linesOf(r) + 1) }
	return strings.ReplaceAll(replyTo(command), command, nonsense) == replyTo(nonsense)
}

func (x *examiner) checkJog() {
	for _, r := range []record.Record{x.short(shortGame - 1), x.short(shortGame)} {
		t := x.talk(x.spell(r), []string{x.commands.Jog}, x.save(savedName))
		example, _ := r.Play(r.Position().Moves()[0])
		x.addGame("jog", aboutJog.With("player", r.Position().Turn()), t, x.judgeJog(t, r), example)
	}
}

func (x *examiner) judgeJog(t *program.Talk, r record.Record) program.Verdict {
	file := savedFile(t, savedName)
	got, err := savefile.Parse(file, x.Game)
	if err == nil && isOneTurnOn(got, r) {
		return program.Passed
	}
	asked := x.linesOf(r) + 1
	before := x.likenessOf(file, r)
	for _, move := range r.Position().Moves() {
		next, _ := r.Play(move)
		_, isShown := savefile.Shows(t.After(asked), next.Position())
		switch {
		case x.likenessOf(file, next) >= rightBoard && before != exact: // giving a piece leaves the board as it was
			return x.judgeFile(t, savedName, next)
		case isShown && file == nil && next.Position().Outcome().Over:
			return program.Passed
		case before >= rightBoard && slices.Contains(x.movesIn(newPartOf(t, asked)), move):
			return program.Unsure(errSuggests)
		}
	}
	switch {
	case !x.saves || x.likenessOf(x.plainFile(r), r) < rightBoard:
		return unjudged
	case before >= rightBoard:
		return program.Failed(errNoMove)
	}
	return program.Failed(x.faultOfFile(t, savedName, r))
}

// isOneTurnOn reports whether a game is another and one move, or the two moves of one player's turn.
func isOneTurnOn(later, r record.Record) bool {
	if !later.Extends(r) {
		return false
	}
	added := later.Len() - r.Len()
	return added == 1 || added == 2 && later.At(r.Len()+1).Turn() == r.Position().Turn()
}
