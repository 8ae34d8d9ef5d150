package prompted

import (
	"fmt"
	"slices"

	"tabuleiro/internal/base/fault"
	"tabuleiro/internal/game"
	"tabuleiro/internal/game/record"
	"tabuleiro/internal/grading/program"
	"tabuleiro/internal/savefile"
)

// This file checks the commands after which a game goes on from another position.

const (
	aboutLoad     fault.Code = "program.about_load"
	aboutLoadOver fault.Code = "program.about_load_over"
	aboutPos      fault.Code = "program.about_pos"
	errLaterEnd   fault.Code = "program.later_end"
)

// resumption is a way to bring a program to a position, other than by typing its moves.
type resumption struct {
	lines []string
	file  []byte
	// from is the game that it should then be in, and next a move that does not end it.
	from record.Record
	next game.Move
}

func (x *examiner) checkLoading() {
	try := func(about fault.Code, moves int, before []string) {
		from := x.short(moves)
		x.checkResumption("load", about.With("count", from.Len()), resumption{
			lines: append(before, x.commands.Load+" "+givenName),
			file:  x.fileOf(from),
			from:  from,
			next:  x.long.Moves()[from.Len()],
		})
	}
	try(aboutLoad, shortGame-1, nil)
	try(aboutLoad, longestGame-1, nil)
	other := x.finished[0].Prefix(x.finished[0].Len() - 1)
	before := x.spell(other)
	if x.play(other).Took(len(before) + 2) { // a program may ask before it drops a game that was not saved
		before = append(before, x.save(middleName)...)
	}
	try(aboutLoadOver, shortGame-2, before)
}

// fileOf is the standard file of a game. Where a file may hold just the board, it is the program's own.
func (x *examiner) fileOf(r record.Record) []byte {
	if !x.commands.BoardOnly {
		return savefile.Format(r)
	}
	own := x.plainFile(r)
	if x.likenessOf(own, r) != exact {
		return nil
	}
	return own
}

// checkPos plays on from the position, since a program may only show it until then.
func (x *examiner) checkPos() {
	r := x.short(shortGame)
	for line := range 2 {
		from := r.Prefix(line * record.MovesPerLine)
		others := slices.DeleteFunc(from.Position().Moves(), func(move game.Move) bool {
			return move == r.Moves()[from.Len()] || game.After(from.Position(), move).Outcome().Over
		})
		x.checkResumption("pos", aboutPos.With("line", line), resumption{
			lines: append(x.spell(r), fmt.Sprint(x.commands.Pos, " ", line)),
			from:  from,
			next:  others[len(others)-1],
		})
	}
}

// checkResumption plays one move from the position, and then on to each ending. A program that rebuilds
// its board may have lost a goal, which no saved file shows.
func (x *examiner) checkResumption(name string, about error, way resumption) {
	want, _ := way.from.Play(way.next)
	t := x.talkWith(way.file, way.lines, x.spellMove(way.from, way.next), x.save(savedName))
	v := x.judgeFile(t, savedName, want)
	if name == "load" && way.file == nil {
		v = unjudged
	}
	if !v.IsPass() {
		x.addGame(name, about, t, v, want)
		return
	}
	for _, finished := range endingsFrom(want) {
		moves := x.spellFrom(finished, way.from.Len())
		resumed := x.talkWith(way.file, way.lines, moves, x.afterTheEnd(finished))
		later := x.judgeEnding(resumed, len(way.lines)+len(moves), finished)
		if later.Result == program.Fail && x.endsPlainly(finished) {
			x.addGame(name, about, resumed, program.Failed(errLaterEnd.With("cause", later.Why)), finished)
			return
		}
	}
	x.addGame(name, about, t, v, want)
}

// endsPlainly reports whether the program is seen to end a game whose moves are just typed.
func (x *examiner) endsPlainly(r record.Record) bool {
	t := x.talk(x.spell(r), x.afterTheEnd(r))
	v := x.judgeEnding(t, x.linesOf(r), r)
	hasOwnWords := v.Result == program.Look && t.Paced && x.followsMoves(r.Prefix(r.Len()-1))
	return v.IsPass() || hasOwnWords
}
