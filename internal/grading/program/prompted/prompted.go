// Package prompted tries a program at whose prompt two people type moves and commands. It judges by the
// files that the program saves wherever they can tell.
package prompted

import (
	"context"
	"errors"
	"slices"
	"time"

	"tabuleiro/internal/base/fault"
	"tabuleiro/internal/base/lazy"
	"tabuleiro/internal/base/lists"
	"tabuleiro/internal/base/text"
	"tabuleiro/internal/game"
	"tabuleiro/internal/game/record"
	"tabuleiro/internal/grading/assignment"
	"tabuleiro/internal/grading/program"
	"tabuleiro/internal/savefile"
)

const errUnjudged fault.Code = "program.unjudged"

// unjudged is the verdict of a case that rests on plain moves and saving, when those do not work.
var unjudged = program.Unsure(errUnjudged)

// examiner tries one program.
type examiner struct {
	program.Exam
	*program.Typist
	cases
	commands assignment.Commands

	// saves says that the program saves a board that can be read, by which the rest can be judged.
	saves bool
	// savedPath is what the program made of savedName. It must look for a file to load likewise.
	savedPath string
	// isLost says that no opening was found which leads to a game.
	isLost bool
}

// Examine runs the assignment's checks. The error is the machine's.
func Examine(ctx context.Context, subject program.Subject) (program.Report, error) {
	a := subject.Assignment
	x := &examiner{
		Exam:     program.NewExam(subject),
		Typist:   program.NewTypist(ctx, subject),
		cases:    casesOf(subject.Game),
		commands: a.Commands,
	}
	x.Interactive = x.Greeting.Waiting
	x.Linger = 5 * time.Second // the program's own player may be thinking
	x.findOpening()
	checkers := map[string]func(){
		"move": x.checkMoves, "illegal": x.checkIllegalMoves, "ending": x.checkEndings,
		"prompt": x.checkPrompt, "save": x.checkSaving, "load": x.checkLoading, "quit": x.checkQuit,
		"movs": x.checkMovs, "pos": x.checkPos, "jog": x.checkJog,
	}
	for _, name := range lists.Keep(a.Kind.Checks(), a.Has) {
		checkers[name]()
	}
	x.blameWhatIsNeeded()
	return x.Finish(), x.Close()
}

var menu = lazy.Regexp(
	`(?im)(^|\s)[(\[]?1 ?[-.):\]] *\pL|\bmenu\b|op[cç][aã]o|\boption|\benter\b|\bnome\b|\bname\b`,
)

// usualOpenings get past most menus, and most questions for names.
var usualOpenings = [][]string{{"1"}, nil, {""}, {"1", "1"}, {"jogar"}, {"Ana", "Rui"}, {"1", "Ana", "Rui"}}

// findOpening finds the way past any first screen. One of our own is only taken if it leads to the right game.
func (x *examiner) findOpening() {
	greeting := x.Greeting.After(0)
	hasBoard, _ := savefile.Shows(greeting, x.Game.Start())
	asks := !hasBoard && !coursePrompt().MatchString(greeting) && menu().MatchString(greeting)
	given := x.Assignment.Typing.Start
	openings := [][]string{given}
	if asks && given == nil {
		openings = usualOpenings
	}
	r := x.short(shortGame)
	for _, opening := range openings {
		x.OpenWith(opening)
		x.saves = x.likenessOf(x.plainFile(r), r) >= rightBoard
		if x.saves {
			x.savedPath = pathOf(x.play(r), savedName)
			return
		}
	}
	x.isLost = len(openings) > 1 && !slices.ContainsFunc(openings, x.leadsToBoard)
}

// leadsToBoard takes an opening, and reports whether the screen then follows a game. So a program that does
// not save is not taken for one with a strange menu.
func (x *examiner) leadsToBoard(opening []string) bool {
	x.OpenWith(opening)
	r := x.short(shortGame)
	_, isShown := savefile.Shows(x.play(r).After(x.linesOf(r)), r.Position())
	return isShown
}

// spell returns the lines that play some moves from the start.
func (x *examiner) spell(r record.Record) []string { return x.spellFrom(r, 0) }

// spellFrom leaves out the first moves.
func (x *examiner) spellFrom(r record.Record, ply int) []string {
	var lines []string
	for ; ply < r.Len(); ply++ {
		lines = append(lines, x.spellMove(r.Prefix(ply), r.Moves()[ply])...)
	}
	return lines
}

// spellMove spells a word that is typed after some moves. It need not be a legal move.
func (x *examiner) spellMove(before record.Record, word game.Move) []string {
	typing := x.Assignment.Typing
	if cell, isCell := game.ParseCell(word); isCell {
		return typing.SpellCell(cell, len(x.Game.Start().Diagram()[0]))
	}
	if _, isPiece := x.Game.ParseMove(string(word)); isPiece && x.Game.Family() == "quarto" {
		return typing.SpellPiece(word, before.Moves())
	}
	return []string{string(word)}
}

// linesOf is how many lines it takes to type a game.
func (x *examiner) linesOf(r record.Record) int { return len(x.spell(r)) }

// talk types some lines, and then quits.
func (x *examiner) talk(lines ...[]string) *program.Talk { return x.talkWith(nil, lines...) }

// talkWith has a file at hand, to be loaded as givenName.
func (x *examiner) talkWith(file []byte, lines ...[]string) *program.Talk {
	if x.isLost {
		return x.Greeting
	}
	return x.Talk(append(slices.Concat(lines...), x.commands.Quit), x.copiesToLoad(file))
}

// play types a game, and saves it.
func (x *examiner) play(r record.Record) *program.Talk { return x.talk(x.spell(r), x.save(savedName)) }

// plainFile is what the program saves when a game's moves are just typed, or nil.
func (x *examiner) plainFile(r record.Record) []byte { return savedFile(x.play(r), savedName) }

func (x *examiner) save(name string) []string { return []string{x.commands.Save + " " + name} }

// add makes a check of a verdict and the run that shows it.
func (x *examiner) add(name string, about error, t *program.Talk, v program.Verdict, expected string) {
	if x.isLost {
		v = program.Unsure(program.ErrMenu)
	}
	v = t.Shows(v)
	v.Saved, v.Expected = text.Decode(savedFile(t, savedName)), expected
	x.Add(name, about, v)
}

// addGame adds a check whose run should have saved a game.
func (x *examiner) addGame(name string, about error, t *program.Talk, v program.Verdict, want record.Record) {
	x.add(name, about, t, v, string(savefile.Format(want)))
}

// blameWhatIsNeeded tells each case that could not be judged which failure it waits for.
func (x *examiner) blameWhatIsNeeded() {
	cause := slices.IndexFunc(x.Checks, func(check program.Check) bool {
		return check.Result == program.Fail && (check.Name == "move" || check.Name == "save")
	})
	if cause < 0 {
		return
	}
	waits := program.WaitsFor(x.Checks[cause].Name)
	for i, check := range x.Checks {
		if check.Result == program.Look && errors.Is(check.Why.Err(), errUnjudged) {
			waits.Evidence = check.Evidence
			x.Checks[i] = program.NewCheck(check.Name, check.About.Err(), waits)
		}
	}
}
