//go:build linux

package grading_test

import (
	"context"
	"fmt"
	"maps"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"tabuleiro/internal/game/gametest"
)

// versions are what a group may hand in.
var versions = []files{
	{"projeto/main.c": rightProgram},
	{"projeto/main.c": rightProgram, "bot/bot.c": starterBot},
	{"projeto/main.c": menuProgram},
	{"projeto/main.c": "broken"},
}

// decision is a value for the item "style", and the program that it was made about.
type decision struct {
	value   int
	program string
}

func programOf(version int) string { return versions[version]["projeto/main.c"] }

// term is a lecturer's folder over some weeks, beside a model of it.
type term struct {
	*lecturer
	// class has the version that each group has handed in, and marked those that the folder has.
	class, marked map[string]int
	decided       map[string]decision
	dialects      map[string]bool
	// sheets has every sheet that a run ended with, or that the lecturer wrote.
	sheets map[string]bool
}

func TestAFolderOfMarksHoldsThroughAnySequence(t *testing.T) {
	gametest.Slow(t)
	gametest.Need(t, "gcc")
	t.Parallel()
	rapid.Check(t, func(r *rapid.T) {
		s := &term{
			lecturer: newLecturer(r, t.TempDir()),
			class:    map[string]int{},
			decided:  map[string]decision{}, dialects: map[string]bool{}, sheets: map[string]bool{},
		}
		s.setShortAssignment()
		s.handIn("ana", 1)
		s.handIn("eva", 2)
		s.run(r)
		r.Repeat(map[string]func(*rapid.T){
			"hand in":  func(r *rapid.T) { s.handIn(drawName(r), rapid.IntRange(0, 3).Draw(r, "version")) },
			"withdraw": s.withdraw,
			"decide":   s.decideStyle,
			"dialect":  s.writeDialect,
			"edit":     s.editSheet,
			"run":      s.run,
			"cut":      s.interrupt,
			"":         s.expectNoSheetLost,
		})
		s.run(r)
	})
}

func drawName(r *rapid.T) string {
	return rapid.SampledFrom([]string{"ana", "eva", "joão"}).Draw(r, "name")
}

func (s *term) handIn(name string, version int) {
	s.check(os.RemoveAll(s.path("class/" + name)))
	s.write(under("class/"+name+"/", versions[version]))
	s.class[name] = version
}

func (s *term) withdraw(r *rapid.T) {
	if _, isThere := s.class["joão"]; !isThere {
		r.Skip("nobody can leave")
	}
	s.check(os.RemoveAll(s.path("class/joão")))
	delete(s.class, "joão")
}

// decideStyle saves the whole file anew, as a spreadsheet does.
func (s *term) decideStyle(r *rapid.T) {
	name := rapid.SampledFrom(slices.Sorted(maps.Keys(s.marked))).Draw(r, "name")
	if _, isDecided := s.decided[name]; isDecided && s.decided[name].value == 4 {
		r.Skip("a value is only ever raised, so that each is new")
	}
	s.decided[name] = decision{s.decided[name].value + 1, programOf(s.marked[name])}
	separator := rapid.SampledFrom([]string{",", ";"}).Draw(r, "separator")
	saved := "name,item,value,comment,facts\n"
	for _, name := range slices.Sorted(maps.Keys(s.decided)) {
		saved += fmt.Sprintf("%s,style,%d,,\n", name, s.decided[name].value)
	}
	s.write(files{"marks/decisions.csv": strings.ReplaceAll(saved, ",", separator)})
}

func (s *term) writeDialect(r *rapid.T) {
	name := drawName(r)
	s.write(files{"marks/dialects/" + name + ".toml": menuDialect})
	s.dialects[name] = true
}

func (s *term) editSheet(*rapid.T) {
	if sheet := s.read("marks/marks.csv"); sheet != "" {
		delete(s.sheets, sheet) // which the lecturer overwrote
		s.sheets[sheet+"edited\n"] = true
		s.write(files{"marks/marks.csv": sheet + "edited\n"})
	}
}

// interrupt stops an update at some step.
func (s *term) interrupt(r *rapid.T) {
	ctx, stop := context.WithCancel(context.Background())
	defer stop()
	steps := rapid.IntRange(1, 12).Draw(r, "steps")
	s.onStep = func() {
		steps--
		if steps == 0 {
			stop()
		}
	}
	_, _ = s.try(ctx, update) // it may also end before it is stopped
	s.onStep = func() {}
	s.marked = maps.Clone(s.class)
}

func (s *term) run(r *rapid.T) {
	var options []option
	plays := rapid.Bool().Draw(r, "plays")
	if !plays {
		options = append(options, noTournament)
	}
	decisions := s.read("marks/decisions.csv")
	if s.marked != nil && !maps.Equal(s.marked, s.class) {
		s.refused("--update", options...)
		options = append(options, update)
	}
	said := s.mark(options...)
	s.marked = maps.Clone(s.class)
	sheet := s.read("marks/marks.csv")
	s.sheets[sheet] = true
	if !strings.HasPrefix(s.read("marks/decisions.csv"), decisions) {
		r.Fatalf("the decisions were changed")
	}
	pages := must(os.ReadDir(s.path("marks/groups")))
	if len(s.table("marks/marks.csv")) != len(s.class) || len(pages) != len(s.class) {
		r.Fatalf("the class is %v, and the sheet is\n%s", s.class, sheet)
	}
	for name := range s.class {
		s.expectRow(name, said, plays)
	}

	decisions, kept := s.read("marks/decisions.csv"), len(s.earlierSheets())
	s.mark(options...)
	isSame := s.read("marks/marks.csv") == sheet && s.read("marks/decisions.csv") == decisions
	if !isSame || len(s.earlierSheets()) != kept {
		r.Fatalf("the same command changed something")
	}
}

func (s *term) expectRow(name, said string, plays bool) {
	const withBot, withMenu, broken = 1, 2, 3
	version := s.class[name]
	d, isDecided := s.decided[name]
	isStale := isDecided && d.program != programOf(version)
	if strings.Contains(said, "the work of "+name+" has changed") != isStale {
		s.t.Fatalf("%s has version %d and the decision %v, and the run said:\n%s", name, version, d, said)
	}
	if s.read("marks/sources/"+name+"/projeto/main.c") != programOf(version) {
		s.t.Fatalf("the source of %s is not that which was marked", name)
	}
	grade := 4 + d.value
	switch version {
	case withBot:
		grade += 2
	case broken:
		grade -= 4
	}
	switch {
	case !isDecided || isStale || version == withMenu && !s.dialects[name]:
		s.expect(name, "grade=")
		if !regexp.MustCompile(`\n` + name + `[,;][^,;]+[,;]{2}`).MatchString(s.read("marks/decisions.csv")) {
			s.t.Fatalf("no row waits for %s", name)
		}
	case plays || version != withBot:
		s.expect(name, fmt.Sprint("grade=", grade))
	}
}

func (s *term) expectNoSheetLost(r *rapid.T) {
	kept := append(s.earlierSheets(), s.read("marks/marks.csv"))
	for sheet := range s.sheets {
		if !slices.Contains(kept, sheet) {
			r.Fatalf("this sheet is lost:\n%s", sheet)
		}
	}
}
