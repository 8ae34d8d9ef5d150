package questions

import (
	"fmt"
	"slices"
	"strings"

	"tabuleiro/internal/base/fault"
	"tabuleiro/internal/games/quarto"
	"tabuleiro/internal/grading/program"
)

// This file checks when games end, and the second game.

const (
	aboutLine       fault.Code = "program.about_line"
	aboutNoLine     fault.Code = "program.about_no_line"
	aboutLastPiece  fault.Code = "program.about_last_piece"
	aboutFullDraw   fault.Code = "program.about_full_draw"
	aboutWinners    fault.Code = "program.about_winners"
	aboutSecondWin  fault.Code = "program.about_second_win"
	aboutSecondDraw fault.Code = "program.about_second_draw"
	aboutNoSecond   fault.Code = "program.about_no_second"
	errSameWinner   fault.Code = "program.same_winner"
)

// traitNames has the word for each pair of traits.
var traitNames = []fault.Code{"program.size", "program.colour", "program.shape", "program.top"}

// checkEndings returns the shortest wins that the program was seen to end.
func (x *examiner) checkEndings() (wins [][]turn) {
	isWon := func(turns []turn) program.Verdict {
		v := x.judgeGame(turns, false)
		if v.IsPass() && len(turns) == side {
			wins = append(wins, turns)
		}
		return v
	}
	var nearMisses [][]turn
	for _, kind := range kindsOfLine(x.Game) {
		for pair, traitName := range traitNames {
			games := x.winsBy(kind, pair)
			about := aboutLine.With("line", kind.name, "trait", traitName)
			x.Try("ending", about, func() program.Verdict { return firstFault(games, isWon) })
		}
		nearMisses = append(nearMisses, x.filling(kind.lines[0]))
	}
	lastPiece, draw := x.full(true), x.full(false)
	x.Try("ending", aboutNoLine, func() program.Verdict { return firstFault(nearMisses, x.judgeUnfinished) })
	x.Try("ending", aboutLastPiece, func() program.Verdict { return isWon(lastPiece) })
	x.Try("ending", aboutFullDraw, func() program.Verdict { return x.judgeGame(draw, true) })
	x.Try("ending", aboutWinners, func() program.Verdict { return x.judgeWinnersNames(wins) })
	return wins
}

// winsBy has a win by each trait of a pair. Over the four pairs, each line of a kind is used.
func (x *examiner) winsBy(kind kindOfLine, pair int) [][]turn {
	var games [][]turn
	perPair := max(2, (len(kind.lines)+side-1)/side)
	for i := range perPair {
		cells := kind.lines[(pair*perPair+i)%len(kind.lines)]
		games = append(games, x.filling(cells, quarto.Trait(2*pair+i%2)))
	}
	return games
}

func (x *examiner) judgeUnfinished(turns []turn) program.Verdict {
	t := x.play(turns)
	return x.judgeMiddle(t, 0, len(t.Lines))
}

// judgeMiddle is for the replies to some lines, counted from 0, none of which ends a game.
func (x *examiner) judgeMiddle(t *program.Talk, from, to int) program.Verdict {
	for line := from + 1; line <= to; line++ {
		upToHere := func() *program.Talk { return x.talk(t.Lines[:line]) }
		switch {
		case x.announcement(t, line) != "":
			return failed(upToHere(), program.ErrEarlyEnd)
		case !t.WaitedAfter(line):
			return failed(t, t.Stopped())
		case x.refuses(t, line):
			return failed(upToHere(), program.ErrRefuses.With("line", t.Lines[line-1]))
		}
	}
	return program.Passed
}

func (x *examiner) judgeGame(turns []turn, isDraw bool) program.Verdict {
	return x.judgeLastGame(x.play(turns), len(turns)*x.perTurn, isDraw)
}

// judgeLastGame is for a run whose last so many lines are a whole game.
func (x *examiner) judgeLastGame(t *program.Talk, lines int, isDraw bool) program.Verdict {
	end := len(t.Lines)
	// A dialect may end each turn with a pause, and then the result comes before that line.
	last := end
	for t.Lines[last-1] == "" && last > end-x.perTurn+1 {
		last--
	}
	before := x.judgeMiddle(t, end-lines, last-1)
	if !before.IsPass() {
		return before
	}
	for last < end && t.WaitedAfter(last) && x.announcement(t, last) == "" {
		last++
	}
	return x.judgeLastReply(t, last, isDraw)
}

// judgeLastReply is for the reply to the line that ends a game.
func (x *examiner) judgeLastReply(t *program.Talk, line int, isDraw bool) program.Verdict {
	told := x.announcement(t, line)
	tellsOfDraw := x.Words.Draw.In(told) || program.Negation.In(told) // as in "nobody wins"
	tellsOfWin := slices.ContainsFunc(program.Sentences(told), func(sentence string) bool {
		return x.Words.Win.In(sentence) && !x.Words.Draw.In(sentence) && !program.Negation.In(sentence)
	})
	isUnusual := len(x.unusualLines(t, line)) > 0
	switch {
	case isDraw && tellsOfDraw && !tellsOfWin, !isDraw && tellsOfWin && !x.Words.Draw.In(told):
		return program.Passed
	case tellsOfWin && tellsOfDraw:
		return unsure(t, program.ErrWording)
	case told != "":
		return failed(t, program.ErrOtherWinner)
	case !t.WaitedAfter(line) && t.Fault != nil:
		return failed(t, t.Fault)
	case !isUnusual && t.WaitedAfter(line):
		return failed(t, program.ErrNoEnding)
	case !isUnusual:
		return failed(t, program.ErrSilentEnd)
	case t.WaitedAfter(line) && (x.isUsual(questionAfter(t, line)) || x.refusesInWords(t, line, line)):
		return unsure(t, program.ErrWording)
	}
	return program.Passed // it stopped asking for pieces, in words of its own
}

// judgeWinnersNames plays one win after no more turns, after one, and after two. Which of the players won
// is not asked, since programs number them in both ways.
func (x *examiner) judgeWinnersNames(wins [][]turn) program.Verdict {
	if len(wins) == 0 {
		return x.waitsFor("ending")
	}
	var told [3]string
	var talks [3]*program.Talk
	for delay := range talks {
		t := x.play(x.delayed(wins[0], delay))
		v := x.judgeLastGame(t, len(t.Lines), false)
		if !v.IsPass() {
			return v
		}
		talks[delay] = t
		told[delay] = x.winnerNamed(t)
	}
	switch {
	case told[0] != told[2] || told[0] == "":
		return unsure(talks[1], program.ErrWording)
	case told[0] == told[1]:
		return failed(talks[1], errSameWinner)
	}
	return program.Passed
}

// winnerNamed is the last turn's announcement, with the lines beside it, where the name may be.
func (x *examiner) winnerNamed(t *program.Talk) string {
	var named []string
	for line := len(t.Lines) - x.perTurn + 1; line <= len(t.Lines); line++ {
		unusual := x.unusualLines(t, line)
		printed := program.LinesWithLetters(t.After(line))
		for i, text := range printed {
			followsOne := i > 0 && slices.Contains(unusual, printed[i-1]) && x.Words.Win.In(printed[i-1])
			if slices.Contains(unusual, text) || followsOne && !x.usualLines.Has(text) {
				named = append(named, text)
			}
		}
	}
	return strings.Join(named, " ")
}

func (x *examiner) checkSecondGame(wins [][]turn) {
	if !x.typing.SecondGame {
		return
	}
	draw := x.full(false)
	x.Try("again", aboutSecondWin, func() program.Verdict { return x.judgeSecondGame(wins[0], wins[0], false) })
	x.Try("again", aboutSecondDraw, func() program.Verdict {
		if !x.judgeGame(draw, true).IsPass() {
			return x.waitsFor("ending")
		}
		return x.judgeSecondGame(wins[0], draw, true)
	})
	x.Try("again", aboutNoSecond, func() program.Verdict { return x.judgeDeclining(wins[0]) })
}

// offers reports whether the program asks a question after a game, to which an answer is one of those shown.
// Another question, or none, may be a group's own way.
func (x *examiner) offers(win []turn, answer string) bool {
	t := x.play(win)
	question := fmt.Sprint(x.unusualLines(t, len(t.Lines)))
	return t.Waiting && program.NewWords(answer+" ").In(question)
}

// judgeSecondGame also tries the opening again, since a program may ask for it before each game.
func (x *examiner) judgeSecondGame(first, second []turn, isDraw bool) program.Verdict {
	var furthest program.Verdict
	for i, opening := range [][]string{x.typing.Start, nil} {
		t := x.talk(x.spell(first), []string{x.typing.Yes}, opening, x.spell(second))
		v := x.judgeLastGame(t, len(second)*x.perTurn, isDraw)
		if v.IsPass() {
			return v
		}
		if i == 0 || len(v.Typed) > len(furthest.Typed) {
			furthest = v
		}
	}
	if !x.offers(first, x.typing.Yes) {
		return unsure(x.play(first), program.ErrNotOffered)
	}
	return furthest
}

func (x *examiner) judgeDeclining(win []turn) program.Verdict {
	t := x.talk(x.spell(win), []string{x.typing.No})
	switch {
	case !t.Took(len(t.Lines)):
		return unsure(t, program.ErrNotOffered)
	case t.Fault != nil:
		return failed(t, t.Fault)
	case !t.Waiting || !x.talk(t.Lines, []string{""}).Waiting: // it may wait for a key before its window closes
		return program.Passed
	case x.offers(win, x.typing.No):
		return failed(t, program.ErrStays)
	}
	return unsure(t, program.ErrNotOffered)
}
