package versus

import (
	"maps"
	"slices"
	"strings"

	"tabuleiro/internal/base/fault"
	"tabuleiro/internal/base/lazy"
	"tabuleiro/internal/base/lists"
	"tabuleiro/internal/grading/assignment"
	"tabuleiro/internal/grading/program"
)

// This file judges the endings of a series by what was said at each.

const (
	aboutGoesOn       fault.Code = "program.about_goes_on"
	aboutUserWins     fault.Code = "program.about_user_wins"
	aboutComputerWins fault.Code = "program.about_computer_wins"
	aboutTie          fault.Code = "program.about_tie"
	errTwoResults     fault.Code = "program.two_results"
	errSaysOther      fault.Code = "program.says_other"
	errAsksOn         fault.Code = "program.asks_on"
	noteNeverReached  fault.Code = "program.never_reached"
)

// The keys of the checks of endings.
const (
	earlyKey        = "ending-early"
	userWinsKey     = "ending-user"
	computerWinsKey = "ending-computer"
	drawKey         = "ending-draw"
)

// endings has the check of each winner.
var endings = []struct {
	winner side
	key    string
	about  error
}{
	{user, userWinsKey, aboutUserWins},
	{computer, computerWinsKey, aboutComputerWins},
	{nobody, drawKey, aboutTie},
}

// listener knows an assignment's words for the endings.
type listener struct{ win, lose, tie, user, computer program.Words }

func newListener(w assignment.Words) listener {
	return listener{
		win:      program.NewWords(w.Win...),
		lose:     program.NewWords(w.Lose...),
		tie:      program.NewWords(w.Draw...),
		user:     program.NewWords(w.User...),
		computer: program.NewWords(w.Computer...),
	}
}

var (
	// namedByMark finds the mark in "Jogador X venceu" and "Vencedor: X". A lone "O" is mostly an article.
	namedByMark = lazy.Regexp(
		`(?i:jogador|player|vencedor|winner):? *['"(]?([A-Z])\b['")]? *(?:$|(?i:ven|gan|w))` +
			`|\b([A-Z])['")]? +(?i:venceu|ganhou|wins|won)`,
	)
	score = lazy.Regexp(`[:=|] *\d|\d *[x×] *\d`)
)

// results has each result that a text plainly tells of, with the sentence that does.
func (l listener) results(text string, userMark rune) map[side]string {
	told := map[side]string{}
	for _, sentence := range program.Sentences(text) {
		sentence = strings.TrimSpace(sentence)
		if winner, isPlain := l.result(sentence, userMark); isPlain {
			told[winner] = sentence
		}
	}
	return told
}

func (l listener) result(sentence string, userMark rune) (winner side, isPlain bool) {
	wins, loses := l.win.In(sentence), l.lose.In(sentence)
	switch {
	case strings.Contains(sentence, "?") || score().MatchString(sentence):
		return nobody, false
	case l.tie.In(sentence):
		return nobody, true
	case wins == loses || program.Negation.In(sentence):
		return nobody, false
	}
	subject := l.subjectOf(sentence, userMark)
	switch {
	case subject == nobody:
		return nobody, false
	case wins == (subject == user):
		return user, true
	}
	return computer, true
}

// subjectOf is the side that a sentence names first.
func (l listener) subjectOf(sentence string, userMark rune) side {
	byMark := namedByMark().FindStringSubmatch(sentence)
	userAt, computerAt := l.user.Index(sentence), l.computer.Index(sentence)
	switch {
	case computerAt >= 0 && (userAt < 0 || computerAt < userAt):
		return computer
	case byMark != nil && byMark[1]+byMark[2] != string(userMark):
		return computer
	case byMark != nil || userAt >= 0:
		return user
	}
	return nobody
}

// lastWords has the lines of a round's last screen that are not printed while a game goes on.
func (s *series) lastWords(r *round) string {
	var lines []string
	for line := range strings.Lines(r.screen) {
		line = strings.TrimSpace(line)
		isDrawn := line == "" || gridRow(line, s.size) || rule().MatchString(line)
		if !isDrawn && !s.usual[program.Shape(line)] {
			lines = append(lines, line)
		}
	}
	return strings.Join(lines, "\n")
}

// judgeEarlyEnds finds a game that the program stopped while it could go on.
func (x *examiner) judgeEarlyEnds(s *series) finding {
	found := passed
	for _, r := range s.finished {
		told := x.listener.results(s.lastWords(r), r.userMark)
		_, tellsOfDraw := told[nobody]
		switch {
		case len(r.finish.boards) > 0, tellsOfDraw && s.isDead(r.board):
		case len(told) > 0 || !r.last.waiting:
			return r.failed(program.ErrEarlyEnd)
		default: // it may only be asking something else
			found = r.unsure(program.ErrWording)
		}
	}
	return found
}

// judgeEnding gives the worst verdict of the games that a side won. It is false if there were none.
func (x *examiner) judgeEnding(s *series, winner side) (found finding, isReached bool) {
	for _, r := range s.endedWith(winner) {
		v := x.judgeFinish(s, r, winner)
		if !isReached || v.Result == program.Fail || v.Result == program.Look && found.IsPass() {
			found = finding{v, r.transcript()}
		}
		isReached = true
		if v.Result == program.Fail {
			break
		}
	}
	return found, isReached
}

func (s *series) endedWith(winner side) []*round {
	return lists.Keep(s.finished, func(r *round) bool {
		if len(r.finish.boards) == 0 {
			return false
		}
		found, _ := s.winner(r.finish.boards[0])
		return found == winner
	})
}

func (x *examiner) judgeFinish(s *series, r *round, winner side) program.Verdict {
	words := s.lastWords(r)
	told := x.listener.results(words, r.userMark)
	_, isTold := told[winner]
	switch {
	case r.finish.goesOn && isTold:
		return program.Failed(errAsksOn)
	case r.finish.goesOn:
		return program.Failed(program.ErrNoEnding)
	case isTold && x.tellsAnotherEnding(s, told, winner):
		return program.Failed(errTwoResults)
	case isTold:
		return program.Passed
	case len(told) > 0:
		said := slices.Min(slices.Collect(maps.Values(told)))
		return program.Failed(errSaysOther.With("said", shorten(said)))
	case r.last.fault != nil:
		return program.Failed(r.last.fault)
	case words == "":
		return program.Failed(program.ErrSilentEnd)
	}
	return program.Unsure(program.ErrWording)
}

// tellsAnotherEnding reports whether a second result is told in the very words with which the program tells
// that result alone. Other words may just be a remark, such as "try to beat the computer".
func (x *examiner) tellsAnotherEnding(s *series, told map[side]string, winner side) bool {
	for other, sentence := range told {
		if other == winner {
			continue
		}
		for _, r := range s.endedWith(other) {
			alone := x.listener.results(s.lastWords(r), r.userMark)
			if len(alone) == 1 && alone[other] == sentence {
				return true
			}
		}
	}
	return false
}

// faultsOf has the reason for each thing that a series fails.
func (x *examiner) faultsOf(s *series) map[string]error {
	findings := map[string]finding{earlyKey: x.judgeEarlyEnds(s)}
	for check := range s.mistakes {
		findings[check] = s.findingOf(check)
	}
	for _, e := range endings {
		findings[e.key], _ = x.judgeEnding(s, e.winner)
	}
	faults := map[string]error{}
	for key, found := range findings {
		if found.Result == program.Fail {
			faults[key] = found.Why
		}
	}
	return faults
}
