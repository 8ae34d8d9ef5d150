package versus

import (
	"maps"
	"slices"
	"strings"

	"tabuleiro/internal/base/fault"
	"tabuleiro/internal/base/lazy"
	"tabuleiro/internal/base/lists"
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
type listener program.Vocabulary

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
	wins, loses := l.Win.In(sentence), l.Lose.In(sentence)
	switch {
	case strings.Contains(sentence, "?") || score().MatchString(sentence):
		return nobody, false
	case l.Draw.In(sentence):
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
	userAt, computerAt := l.User.Index(sentence), l.Computer.Index(sentence)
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
		if !isDrawn && !s.usual.Has(line) {
			lines = append(lines, line)
		}
	}
	return strings.Join(lines, "\n")
}

// resultsOf has each result that a round's last words tell of.
func (s *series) resultsOf(r *round) map[side]string {
	return s.listener.results(s.lastWords(r), r.userMark)
}

// checkEndings leaves out an ending that the computer never allowed. The series is nil if the checks are blocked.
func (x *examiner) checkEndings(s *series) {
	blocked := x.Blocked
	if blocked != nil {
		x.Add(earlyKey, aboutGoesOn, *blocked)
	} else {
		early := s.judgeEarlyEnds()
		x.Add(earlyKey, aboutGoesOn, early)
		if early.Result == program.Fail { // any ending may then have been a false one
			blocked = new(program.WaitsFor("ending"))
		}
	}
	for _, e := range endings {
		switch {
		case blocked != nil:
			x.Add(e.key, e.about, *blocked)
		case s.endedWith(e.winner) == nil:
			x.Note(noteNeverReached.With("ending", e.about))
		default:
			x.Add(e.key, e.about, s.judgeEnding(e.winner))
		}
	}
}

// judgeEarlyEnds finds a game that the program stopped while it could go on.
func (s *series) judgeEarlyEnds() program.Verdict {
	found := program.Passed
	for _, r := range s.finished {
		told := s.resultsOf(r)
		_, tellsOfDraw := told[nobody]
		switch {
		case len(r.finish.boards) > 0, tellsOfDraw && s.isDead(r.board):
		case len(told) > 0 || !r.last.waiting:
			return r.Failed(program.ErrEarlyEnd)
		default: // it may only be asking something else
			found = r.Unsure(program.ErrWording)
		}
	}
	return found
}

// judgeEnding gives the first of the worst verdicts of the games that a side won.
func (s *series) judgeEnding(winner side) program.Verdict {
	found := program.Passed
	for _, r := range s.endedWith(winner) {
		v := s.judgeFinish(r, winner)
		if v.Result == program.Fail {
			return v
		}
		if found.IsPass() {
			found = v
		}
	}
	return found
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

func (s *series) judgeFinish(r *round, winner side) program.Verdict {
	told := s.resultsOf(r)
	_, isTold := told[winner]
	switch {
	case r.finish.goesOn && isTold:
		return r.Failed(errAsksOn)
	case r.finish.goesOn:
		return r.Failed(program.ErrNoEnding)
	case isTold && s.tellsAnotherEnding(told, winner):
		return r.Failed(errTwoResults)
	case isTold:
		return program.Passed
	case len(told) > 0:
		said := slices.Min(slices.Collect(maps.Values(told)))
		return r.Failed(errSaysOther.With("said", shorten(said)))
	case r.last.fault != nil:
		return r.Failed(r.last.fault)
	case s.lastWords(r) == "":
		return r.Failed(program.ErrSilentEnd)
	}
	return r.Unsure(program.ErrWording)
}

// tellsAnotherEnding reports whether a second result is told in the very words with which the program tells
// that result alone. Other words may just be a remark, such as "try to beat the computer".
func (s *series) tellsAnotherEnding(told map[side]string, winner side) bool {
	for other, sentence := range told {
		if other == winner {
			continue
		}
		for _, r := range s.endedWith(other) {
			alone := s.resultsOf(r)
			if len(alone) == 1 && alone[other] == sentence {
				return true
			}
		}
	}
	return false
}

// faults has the verdict of each check that a series fails, by its key.
func (s *series) faults() map[string]program.Verdict {
	verdicts := maps.Clone(s.mistakes)
	verdicts[earlyKey] = s.judgeEarlyEnds()
	for _, e := range endings {
		verdicts[e.key] = s.judgeEnding(e.winner)
	}
	maps.DeleteFunc(verdicts, func(_ string, v program.Verdict) bool { return v.Result != program.Fail })
	return verdicts
}
