package prompted

import (
	"errors"
	"regexp"
	"slices"
	"strings"

	"tabuleiro/internal/base/fault"
	"tabuleiro/internal/base/lazy"
	"tabuleiro/internal/game"
	"tabuleiro/internal/game/record"
	"tabuleiro/internal/games"
	"tabuleiro/internal/grading/program"
	"tabuleiro/internal/savefile"
)

// This file checks the ends of games. They pass or fail only on plain words.

const (
	aboutWin   fault.Code = "program.about_win"
	aboutDraw  fault.Code = "program.about_draw"
	errPlaysOn fault.Code = "program.plays_on"
)

var (
	numberedPlayer = lazy.Regexp(`(?i)\b(?:jogador|player|jog|jg|pl|p|j)\s*` +
		`(?:n\.?[º°o]?\.?|n[uú]mero|number)?\s*[:#\[]?\s*0?(\d|um|dois|one|two)\b`)
	playerNumbers = map[string]game.Player{"1": 1, "um": 1, "one": 1, "2": 2, "dois": 2, "two": 2}
	playerMark    = lazy.Regexp(`\b[XO]\b`)
	// trapped is said of the player who has lost, often in a sentence about winning.
	trapped = program.NewWords("preso ", "presa ", "bloque", "encurral", "trapped", "stuck")
)

func (x *examiner) checkEndings() {
	talks := make([]*program.Talk, len(x.finished))
	countsFromZero := false
	for i, r := range x.finished {
		talks[i] = x.talk(x.spell(r), x.afterTheEnd(r))
		countsFromZero = countsFromZero || slices.Contains(x.playersIn(talks[i].After(x.linesOf(r))), game.Nobody)
	}
	for i, r := range x.finished {
		v := x.judgeEnding(talks[i], x.linesOf(r), r)
		if countsFromZero && errors.Is(v.Why, program.ErrOtherWinner) {
			v = program.Unsure(program.ErrWording)
		}
		x.addGame("ending", aboutEnding(r), talks[i], v, r)
	}
}

func aboutEnding(r record.Record) error {
	winner := r.Position().Outcome().Winner
	if winner == game.Nobody {
		return aboutDraw.With("count", r.Len())
	}
	return aboutWin.With("player", winner, "move", r.Moves()[r.Len()-1], "count", r.Len())
}

// afterTheEnd types a move that a program which played on would be likely to take, and saves.
func (x *examiner) afterTheEnd(r record.Record) []string {
	last := r.Moves()[r.Len()-1]
	end, _ := game.ParseCell(last)
	distance := func(move game.Move) int {
		cell, _ := game.ParseCell(move)
		return max(cell.Column-end.Column, end.Column-cell.Column, cell.Row-end.Row, end.Row-cell.Row)
	}
	others := slices.DeleteFunc(r.At(r.Len()-1).Moves(), func(move game.Move) bool { return move == last })
	next := last
	if len(others) > 0 {
		next = slices.MinFunc(others, func(a, b game.Move) int { return distance(a) - distance(b) })
	}
	return append(x.spellMove(r, next), x.save(savedName)...)
}

// judgeEnding is for a run in which a game's last move was so many lines in.
func (x *examiner) judgeEnding(t *program.Talk, lines int, r record.Record) program.Verdict {
	said := x.outcomeToldIn(newPartOf(t, lines))
	_, refusal := savefile.Parse(savedFile(t, savedName), x.Game)
	switch {
	case !x.followsMoves(x.short(shortGame)):
		return unjudged
	case !t.Took(lines):
		return program.Failed(t.Stopped())
	case errors.Is(refusal, savefile.ErrAfterEnd):
		return program.Failed(errPlaysOn)
	case said == r.Position().Outcome():
		return program.Passed
	case !t.Paced:
		return program.Unsure(program.ErrWording)
	case said.Over:
		return program.Failed(program.ErrOtherWinner)
	case !t.Took(lines+1) && t.Fault != nil:
		return program.Failed(t.Fault)
	case x.goesOnAsUsual(t, lines) && x.followsMoves(r.Prefix(r.Len()-1)):
		return program.Failed(program.ErrNoEnding)
	}
	return program.Unsure(program.ErrWording)
}

// goesOnAsUsual reports whether a reply has no word that the earlier ones lacked, and no win is ever told of.
func (x *examiner) goesOnAsUsual(t *program.Talk, lines int) bool {
	if !t.Took(lines + 1) {
		return false
	}
	earlier := strings.Join(t.Replies[1:lines], "")
	isNew := func(word string) bool { return !strings.Contains(earlier, word) }
	hasNewWord := slices.ContainsFunc(program.LongWords(t.After(lines)), isNew)
	return !hasNewWord && !x.Words.Win.In(strings.Join(t.Replies[1:], "\n"))
}

// newPartOf is what the reply to so many lines has that no earlier reply had. It may share a line with a prompt.
func newPartOf(t *program.Talk, lines int) string {
	usual := program.Shapes{}
	reply := t.After(lines)
	for i := 1; i < lines; i++ {
		for line := range strings.Lines(t.After(i)) {
			usual.Add(line)
			isPrompt := !strings.HasSuffix(line, "\n")
			if isPrompt && longEnoughPrompt().MatchString(line) {
				reply = promptLike(line).ReplaceAllString(reply, "\n")
			}
		}
	}
	return strings.Join(slices.DeleteFunc(slices.Collect(strings.Lines(reply)), usual.Has), "")
}

// longEnoughPrompt ends in a sign, so it is not the start of a sentence such as "Jogador 1 ganhou".
var longEnoughPrompt = lazy.Regexp(`\d.*[^\pL\d\s]\s*$`)

// promptLike matches a prompt with any numbers in it.
func promptLike(prompt string) *regexp.Regexp {
	return regexp.MustCompile(strings.ReplaceAll(regexp.QuoteMeta(program.Shape(prompt)), "0", `\d+`))
}

// playersIn lists those that a text names, in order. A program that counts from 0 names Nobody.
func (x *examiner) playersIn(text string) []game.Player {
	var players []game.Player
	for _, parts := range numberedPlayer().FindAllStringSubmatch(text, -1) {
		players = append(players, playerNumbers[strings.ToLower(parts[1])])
	}
	marks := playerMark().FindAllString(text, -1)
	if players != nil || marks == nil {
		return slices.Compact(players)
	}
	// "O" also starts sentences in Portuguese, so the last mark is the one.
	symbols := games.FamilyOf(x.Game).Symbols
	if at := slices.Index(symbols[:], marks[len(marks)-1]); at >= 0 {
		return []game.Player{game.Alternating(at)}
	}
	return nil
}

// outcomeToldIn returns the outcome that a text plainly tells of, if any.
func (x *examiner) outcomeToldIn(text string) game.Outcome {
	var winners []game.Player
	for _, sentence := range program.Sentences(text) {
		winners = append(winners, x.winnerIn(sentence)...)
	}
	if winners == nil { // as in "Parabéns! Jogador 1"
		winners = x.winnerIn(text)
	}
	winners = slices.Compact(winners)
	switch {
	case x.Words.Draw.In(text):
		return game.Outcome{Over: winners == nil}
	case len(winners) == 1 && winners[0] != game.Nobody:
		return game.WonBy(winners[0])
	}
	return game.Outcome{}
}

// winnerIn returns the one player who is said to have won, or none.
func (x *examiner) winnerIn(text string) []game.Player {
	players := x.playersIn(text)
	isPlain := x.Words.Win.In(text) && !x.Words.Lose.In(text) && !trapped.In(text) && !program.Negation.In(text)
	if !isPlain || len(players) != 1 {
		return nil
	}
	return players
}
