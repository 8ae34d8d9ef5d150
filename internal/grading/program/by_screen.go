package program

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"tabuleiro/internal/base/fault"
	"tabuleiro/internal/game"
	"tabuleiro/internal/game/record"
	"tabuleiro/internal/games"
	"tabuleiro/internal/savefile"
)

// This file has the checks that only what a program prints can settle. They pass or fail only on plain words.

// What a case is about.
const (
	aboutWin    fault.Code = "program.about_win"
	aboutDraw   fault.Code = "program.about_draw"
	aboutPrompt fault.Code = "program.about_prompt"
	aboutQuit   fault.Code = "program.about_quit"
	aboutMovs   fault.Code = "program.about_movs"
)

// Why a case did not pass.
const (
	errWording     fault.Code = "program.wording"
	errOtherWinner fault.Code = "program.other_winner"
	errNoEnding    fault.Code = "program.no_ending"
	errPlaysOn     fault.Code = "program.plays_on"
	errPrompt      fault.Code = "program.bad_prompt"
	errStays       fault.Code = "program.stays"
	errOtherList   fault.Code = "program.other_list"
)

var (
	coursePrompt = regexp.MustCompile(`(?i)\bPL *(\d+) *\( *(\d+) *\)`)
	numbered     = regexp.MustCompile(`(?i)\b(?:jogador|player|jog|jg|pl|p|j)\s*(?:n\.?[º°o]?\.?|n[uú]mero|number)?\s*[:#\[]?\s*0?(\d|um|dois|one|two)\b`)
	marked       = regexp.MustCompile(`\b[XO]\b`)
	winning      = regexp.MustCompile(`(?i)ganh|venc|parab[eé]ns|vit[oó]ria|\bwins?\b|\bwon\b|winner|congrat|victor`)
	losing       = regexp.MustCompile(`(?i)perd|derrot|\blos[est]|\bn[aã]o\b|\bnot?\b|\bsem\b|\bpres[oa]|bloque|encurral|trapped|stuck|ningu[eé]m|nobody`)
	drawing      = regexp.MustCompile(`(?i)empat(e|ou|ado|aram)\b|\bdrawn?\b|\btie\b|deu velha`)
	columnLabels = regexp.MustCompile(`(?i)^\W*a\W*b\W*c`)
	letters      = regexp.MustCompile(`\pL{3,}`)
	digits       = regexp.MustCompile(`\d+`)
	anyWord      = regexp.MustCompile(`[\pL\d]+`)
)

// news is the lines of a reply that are not like any in the replies before it.
func news(t *talk, lines int) string {
	shape := func(line string) string { return digits.ReplaceAllString(strings.TrimSpace(line), "0") }
	usual, fresh := map[string]bool{}, ""
	for i := 1; i <= lines; i++ {
		for line := range strings.Lines(t.after(i)) {
			if i < lines {
				usual[shape(line)] = true
			} else if !usual[shape(line)] {
				fresh += line
			}
		}
	}
	return fresh
}

// saysAnythingNew reports whether a text has a word that a run's first replies did not.
func saysAnythingNew(text string, t *talk, replies int) bool {
	usual := strings.Join(t.Replies[1:min(replies, len(t.Replies))], "")
	return slices.ContainsFunc(letters.FindAllString(text, -1), func(word string) bool { return !strings.Contains(usual, word) })
}

// playersIn lists those that a text names, in order. A program that counts from 0 names Nobody.
func (x *examiner) playersIn(text string) (players []game.Player) {
	for _, parts := range numbered.FindAllStringSubmatch(text, -1) {
		players = append(players, map[string]game.Player{"1": 1, "um": 1, "one": 1, "2": 2, "dois": 2, "two": 2}[strings.ToLower(parts[1])])
	}
	// "O" also starts sentences in Portuguese, so the last mark is the one.
	if marks := marked.FindAllString(text, -1); players == nil && marks != nil {
		symbols := games.FamilyOf(x.game).Symbols
		if at := slices.Index(symbols[:], marks[len(marks)-1]); at >= 0 {
			players = append(players, game.Alternating(at))
		}
	}
	return slices.Compact(players)
}

// announced returns the outcome that a text plainly tells of, if any.
func (x *examiner) announced(text string) (outcome game.Outcome) {
	var winners []game.Player
	for _, sentence := range append(strings.FieldsFunc(text, func(c rune) bool { return strings.ContainsRune("\n.!;", c) }), text) {
		if players := x.playersIn(sentence); winning.MatchString(sentence) && !losing.MatchString(sentence) && len(players) == 1 && (sentence != text || winners == nil) {
			winners = append(winners, players[0])
		}
	}
	if winners = slices.Compact(winners); drawing.MatchString(text) {
		return game.Outcome{Over: winners == nil}
	} else if len(winners) == 1 && winners[0] != game.Nobody {
		return game.WonBy(winners[0])
	}
	return outcome
}

func (x *examiner) endings() {
	talks, countsFromZero := make([]*talk, len(x.finished)), false
	for i, r := range x.finished {
		talks[i] = x.talk(nil, words(r, string(x.moveAfterTheEnd(r)), save))
		countsFromZero = countsFromZero || slices.Contains(x.playersIn(talks[i].after(r.Len())), game.Nobody)
	}
	for i, r := range x.finished {
		about := aboutWin.With("player", r.Position().Outcome().Winner, "move", r.Moves()[r.Len()-1], "count", r.Len())
		if r.Position().Outcome().Winner == game.Nobody {
			about = aboutDraw.With("count", r.Len())
		}
		v := x.ended(talks[i], r)
		if countsFromZero && errors.Is(v.why, errOtherWinner) {
			v = verdict{Look, errWording}
		}
		x.addGame("ending", about, talks[i], v, r)
	}
}

// moveAfterTheEnd is one that a program which played on would be likely to take.
func (x *examiner) moveAfterTheEnd(r record.Record) game.Move {
	last := r.Moves()[r.Len()-1]
	end, _ := game.ParseCell(last)
	distance := func(move game.Move) int {
		cell, _ := game.ParseCell(move)
		return max(cell.Column-end.Column, end.Column-cell.Column, cell.Row-end.Row, end.Row-cell.Row)
	}
	if others := slices.DeleteFunc(r.At(r.Len()-1).Moves(), func(move game.Move) bool { return move == last }); len(others) > 0 {
		return slices.MinFunc(others, func(a, b game.Move) int { return distance(a) - distance(b) })
	}
	return last
}

func (x *examiner) ended(t *talk, r record.Record) verdict {
	plays, before := x.played(x.short(shortGame)) == passed, r.Prefix(r.Len()-1)
	said := x.announced(news(t, r.Len()))
	_, refusal := savefile.Parse(t.saved(savedName), x.game)
	switch {
	case !plays:
		return verdict{Look, errUnjudged}
	case !t.took(r.Len()):
		return verdict{Fail, t.stopped()}
	case errors.Is(refusal, savefile.ErrAfterEnd):
		return verdict{Fail, errPlaysOn}
	case said == r.Position().Outcome():
		return passed
	case !t.Paced:
		return verdict{Look, errWording}
	case said.Over:
		return verdict{Fail, errOtherWinner}
	case !t.took(r.Len()+1) && (t.Passed != "" || t.Crash() != ""):
		return verdict{Fail, t.stopped()}
	case t.took(r.Len()+1) && x.played(before) == passed && !saysAnythingNew(t.after(r.Len()), t, r.Len()) && !winning.MatchString(strings.Join(t.Replies[1:], "")):
		return verdict{Fail, errNoEnding}
	}
	return verdict{Look, errWording}
}

// prompt takes the rounds begun, as the course counts them. In words of its own, a program may also give the round under way.
func (x *examiner) prompt() {
	r := x.short(2 * shortGame)
	t := x.play(r)
	// These hold for as long as every prompt bears them out.
	named, begun, current, inCourseForm := true, true, true, true
	prompts, players, rounds := map[string]bool{}, map[string]bool{}, map[string]bool{}
	for ply := 1; ply <= r.Len(); ply++ {
		lines := strings.FieldsFunc(t.after(ply), func(c rune) bool { return c == '\n' })
		lines = slices.DeleteFunc(lines, func(line string) bool {
			return !strings.ContainsFunc(line, unicode.IsLetter) || columnLabels.MatchString(line)
		})
		prompts[strings.Join(lines, "\n")] = true
		text := strings.Join(lines[max(len(lines)-2, 0):], "\n")
		if parts := coursePrompt.FindStringSubmatch(text); parts != nil {
			text, players[parts[1]], rounds[parts[2]] = parts[0], true, true
		} else {
			inCourseForm = false
		}
		figures := digits.FindAllString(numbered.ReplaceAllString(text, ""), -1)
		has := func(round int) bool {
			return slices.ContainsFunc(figures, func(f string) bool { n, _ := strconv.Atoi(f); return n == round })
		}
		named = named && slices.Index(x.playersIn(text), r.At(ply).Turn()) == 0
		begun, current = begun && has((ply+1)/2), current && has(ply/2+1)
	}
	v := verdict{Look, errWording}
	switch {
	case named && (begun || current && !inCourseForm):
		v = passed
	case !t.Paced || x.played(r) != passed || players["0"]:
	case inCourseForm && (!named || len(rounds) == 1), len(prompts) == 1:
		v = verdict{Fail, errPrompt}
	}
	x.add("prompt", aboutPrompt, t, v, fmt.Sprintf("# %02d PL%d (%d)>", r.Len()+1, r.Position().Turn(), (r.Len()+1)/2))
}

func (x *examiner) quit() {
	r := x.short(1)
	t, v := x.talk(nil, words(r)), passed
	switch asked := t.after(len(t.lines)); {
	case !t.took(len(t.lines)):
		v = verdict{Look, t.stopped()}
	case t.Passed != "" || t.Crash() != "":
		v = verdict{Fail, t.stopped()}
	case !t.Waiting:
	case strings.Contains(asked, "?") || x.prelude != nil || !t.Paced || x.played(x.short(shortGame)) != passed:
		v = verdict{Look, errStays}
	default:
		v = verdict{Fail, errStays}
	}
	x.add("quit", aboutQuit, t, v, "")
}

// movesIn lists the words of a text that are moves of the game.
func (x *examiner) movesIn(text string) (moves []game.Move) {
	for _, word := range anyWord.FindAllString(text, -1) {
		if move, wellFormed := x.game.ParseMove(word); wellFormed {
			moves = append(moves, move)
		}
	}
	return moves
}

func (x *examiner) movs() {
	for _, r := range []record.Record{x.short(shortGame), x.long} {
		t := x.talk(nil, words(r, "movs"))
		reply := t.after(r.Len() + 1)
		if !t.Paced {
			reply = strings.Join(t.Replies, "")
		}
		listed := game.Join(x.movesIn(reply), " ")
		_, rest, whole := strings.Cut(" "+listed+" ", " "+game.Join(r.Moves(), " ")+" ")
		unknown := x.talk(nil, words(r, "zzzz")).after(r.Len() + 1)
		// The list may come with the usual screen or its prompt, which may name cells and pieces too.
		screen := t.after(r.Len())
		withScreen := len(strings.Fields(listed)) == r.Len()+len(x.movesIn(screen))
		withPrompt := slices.Equal(x.movesIn(rest), x.movesIn(screen[strings.LastIndexByte(screen, '\n')+1:]))
		v := verdict{Look, errWording}
		switch {
		case whole && (rest == "" || !t.Paced || withScreen || withPrompt):
			v = passed
		case x.played(r) != passed:
			v = verdict{Look, errUnjudged}
		case !t.took(r.Len() + 2):
			v = verdict{Fail, t.stopped()}
		case t.Paced && !whole && (len(x.movesIn(news(t, r.Len()+1))) > 1 || strings.ReplaceAll(reply, "movs", "zzzz") == unknown || strings.TrimSpace(news(t, r.Len()+1)) == ""):
			v = verdict{Fail, errOtherList}
		}
		x.add("movs", aboutMovs.With("count", r.Len()), t, v, strings.Join(r.Lines(), "\n"))
	}
}
