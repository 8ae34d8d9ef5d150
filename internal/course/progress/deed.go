package progress

import (
	"cmp"
	"slices"

	"tabuleiro/internal/course/homework"
	"tabuleiro/internal/engine"
	"tabuleiro/internal/game"
	"tabuleiro/internal/games"
)

// The limits on the lists of a Progress.
const mostSeen, mostReturns, mostLost, mostHomework = 500, 50, 5, 40

const (
	// returnAfter is how many other puzzles come before a missed one does again, on the same day.
	returnAfter = 3
	// A grade takes this many solved puzzles, and a miss undoes missCost of them.
	skillOfAGrade, missCost = 4, 2
	// highestSkill is the top of the third grade.
	highestSkill = 3*skillOfAGrade - 1
)

// OtherTheme counts the puzzles that no lesson is about.
const OtherTheme = "other"

// Kind is what a pupil did.
type Kind string

// The kinds of deed.
const (
	// Met is being set a puzzle, Missed the first wrong move or hint in it, and Solved its end.
	Met    Kind = "met"
	Missed Kind = "missed"
	Solved Kind = "solved"
	// Stumbled is the first wrong move or hint in a step of a lesson, and Learnt its end.
	Stumbled Kind = "stumbled"
	Learnt   Kind = "learnt"
	// Beat is a win with no help, and Lost any game that the computer won.
	Beat Kind = "beat"
	Lost Kind = "lost"
	// Searched is being done with a lost game or a link that led nowhere, and Erred a mistake found there.
	Searched Kind = "searched"
	Erred    Kind = "erred"
	// Opened is being given the homework in Link.
	Opened Kind = "opened"
)

// Deed is one thing that a pupil did. The page keeps deeds until it can record them, so their JSON
// must stay readable too.
type Deed struct {
	Kind Kind   `json:"kind"`
	Day  Day    `json:"day"`
	Game string `json:"game"`
	// Link opens the puzzle or the game.
	Link        string `json:"link,omitempty"`
	Fingerprint uint32 `json:"fingerprint,omitempty"`
	// Lesson is also a puzzle's theme.
	Lesson string       `json:"lesson,omitempty"`
	Step   int          `json:"step,omitempty"`
	Level  engine.Level `json:"level,omitempty"`
	// Start and Moves are packed as in homework: those before a puzzle, and those played.
	Start  string `json:"start,omitempty"`
	Moves  string `json:"moves,omitempty"`
	Helped bool   `json:"helped,omitempty"`
	// Returned says that the puzzle which was Met came back because the pupil got it wrong.
	Returned bool `json:"returned,omitempty"`
	// Side is the pupil's, in a game.
	Side game.Player `json:"side,omitempty"`
}

// Record adds a deed, and ignores one that it does not understand. It returns the homework that the deed
// is part of.
func (p *Progress) Record(d Deed) []homework.Result {
	if h, err := homework.Parse(d.Link); d.Kind == Opened && err == nil {
		p.Assign(h)
	}
	g, err := games.Parse(d.Game)
	if err != nil {
		return nil
	}
	p.Latest = g.Family()
	repeats := p.Repeats(d)
	d.Helped = p.noteTry(d)
	later := Return{Link: d.Link, Family: p.Latest, Theme: d.Lesson, Day: d.Day}
	switch d.Kind {
	case Met:
		p.meet(d)
	case Missed:
		if !repeats {
			later.Wait = returnAfter
			p.Returns = keepingLast(mostReturns, withoutLink(p.Returns, d.Link), later)
			p.count(d, Tally{Missed: 1})
		}
	case Solved:
		if !repeats && !d.Helped {
			p.count(d, Tally{Solved: 1})
		}
	case Erred:
		p.Returns = keepingLast(mostReturns, withoutLink(p.Returns, d.Link), later)
	case Learnt:
		p.Lessons[d.Lesson] = including(p.Lessons[d.Lesson], d.Step)
	case Beat:
		p.Beaten[d.Game] = including(p.Beaten[d.Game], d.Level)
	case Lost:
		p.Lost = keepingLast(mostLost, withoutLink(p.Lost, d.Link), later)
	case Searched:
		p.Lost = withoutLink(p.Lost, d.Link)
		p.Returns = withoutLink(p.Returns, d.Link)
	}
	if d.Moves == "" {
		return nil
	}
	return p.handIn(d)
}

// meet notes a puzzle as seen, which brings the others that were missed one nearer to coming back. After one that
// came back they wait for a new one, or else enough misses would go round for ever.
func (p *Progress) meet(d Deed) {
	p.Seen = keepingLast(mostSeen, without(p.Seen, d.Fingerprint), d.Fingerprint)
	leastWait := 0
	if d.Returned {
		p.Returns = withoutLink(p.Returns, d.Link)
		leastWait = 1
	}
	for i, r := range p.Returns {
		if r.Link != d.Link {
			p.Returns[i].Wait = max(r.Wait-1, leastWait)
		}
	}
}

func withoutLink(list []Return, link string) []Return {
	return slices.DeleteFunc(list, func(r Return) bool { return r.Link == link })
}

func including[T comparable](list []T, item T) []T {
	if slices.Contains(list, item) {
		return list
	}
	return append(list, item)
}

func (p *Progress) count(d Deed, more Tally) {
	theme := cmp.Or(d.Lesson, OtherTheme)
	p.Themes[theme] = Tally{p.Themes[theme].Solved + more.Solved, p.Themes[theme].Missed + more.Missed}
	skill := p.Skill[p.Latest] + more.Solved - missCost*more.Missed
	p.Skill[p.Latest] = min(max(skill, 0), highestSkill)
}

// handIn counts a deed in all the homework that asks for it.
func (p *Progress) handIn(d Deed) (results []homework.Result) {
	for i, assigned := range p.Homework {
		h, err := homework.Parse(assigned.Link)
		if err != nil {
			continue
		}
		for number, task := range h.Tasks {
			if d.does(task) {
				attempt := homework.NewAttempt(d.Moves, d.Helped)
				p.Homework[i].Work = p.Homework[i].Work.With(number, max(d.Step, 1), attempt)
				results = append(results, homework.Result{Homework: h, Work: p.Homework[i].Work})
			}
		}
	}
	return results
}

func (d Deed) does(task homework.Task) bool {
	switch {
	case task.Lesson != nil:
		return d.Kind == Learnt && d.Lesson == task.Lesson.ID && d.Step <= task.Parts()
	case task.Start.Game().Name() != d.Game:
		return false
	case task.Level != "":
		return d.Kind == Beat && d.Level == task.Level && d.Side == game.First
	}
	return d.Kind == Solved && d.Start == homework.Pack(task.Start, 0)
}

// Assign adds homework, unless the pupil has it, and returns what they have done of it.
func (p *Progress) Assign(h homework.Homework) homework.Work {
	for _, assigned := range p.Homework {
		if assigned.Link == h.Link() {
			return assigned.Work
		}
	}
	p.Homework = keepingLast(mostHomework, p.Homework, Assigned{Link: h.Link()})
	return nil
}
