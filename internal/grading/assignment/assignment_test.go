package assignment_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"tabuleiro/internal/game"
	"tabuleiro/internal/game/gametest"
	"tabuleiro/internal/grading/assignment"
	"tabuleiro/internal/i18n"
)

func load(t *testing.T, name string) assignment.Assignment {
	t.Helper()
	a, err := assignment.Load(name)
	if err != nil {
		t.Fatal(err)
	}
	return a
}

// edited changes one line of a built-in file, and returns that line's number too.
func edited(t *testing.T, name, from, to string) ([]byte, int) {
	t.Helper()
	text := load(t, name).Text
	before, after, found := strings.Cut(text, from)
	if !found {
		t.Fatalf("%s has no %q", name, from)
	}
	return []byte(before + to + after), strings.Count(before, "\n") + 1
}

func TestBuiltInAssignmentsHaveTheirChecksAndPoints(t *testing.T) {
	for name, want := range map[string]string{
		"prompt":        "[move illegal ending prompt save load quit movs pos jog] 14",
		"prompt-basics": "[move illegal ending prompt save load quit] 10",
		"hackathon":     "[symbols first move illegal computer ending method] 10",
		"two-players":   "[move illegal ending again] 10",
	} {
		a := load(t, name)
		got := fmt.Sprint(a.Checks, a.Rubric.Total())
		if got != want || a.Name != name {
			t.Errorf("%s is called %s, and has %s", name, a.Name, got)
		}
	}
}

func TestAWrongLineIsNamed(t *testing.T) {
	for _, c := range []struct{ name, from, to, says string }{
		{"prompt", `save = "gr"`, `svae = "gr"`, "the keys are save, load"},
		{"prompt", `[commands]`, `[comands]`, `no key "comands"`},
		{"prompt", `save = "gr"`, `save = gr`, "straight quotes"},
		{"prompt", `save = "gr"`, `save = “gr”`, "straight quotes"},
		{"prompt", `save = "gr"`, `save = 3`, "save = 3 cannot be read"},
		{"prompt", `save = "gr"`, `save = "gr NAME"`, "one word"},
		{"prompt", `load = "ler"`, `load = "gr"`, "twice"},
		{"prompt", `save = "gr"`, `save = ""`, "save is missing"},
		{"prompt", `save = "gr"`, `save = "g\u0004"`, "control character"},
		{"prompt", `game = "any"`, `game = "rastros:9"`, "rastros:9"},
		{"prompt", `kind = "commands"`, `kind = "menu"`, "not one of against-computer"},
		{"prompt", `"pos", "jog"]`, `"pos", "jgo"]`, `"jgo" is not one of`},
		{"prompt", `"pos", "jog"]`, `"pos", "pos"]`, "twice"},
		{"prompt", `board_only = false`, `board_only = true`, "hold the moves"},
		{"prompt", `points = 6`, `points = -6`, "from 0 to"},
		{"prompt", `points = 6`, `points = nan`, "from 0 to"},
		{"prompt", `points = 6`, `points = 6,5`, "a decimal has a point"},
		{"prompt", `points = 6`, `pontos = 6`, "the keys are item, points"},
		{"prompt", `rule = "person"`, `rule = "people"`, "not one of checks"},
		{"prompt", `item = "modularity"`, `item = "stages"`, "twice"},
		{"prompt", `item = "modularity"`, `item = "ending"`, "name of a check"},
		{"prompt", `beats_random = 0.5`, `beats_random = 5`, "from 0 to 2"},
		{"prompt", "places = [\n", "places = [{ up_to = 3, points = 2 },\n", "greater than"},
		{"hackathon", `game = "velha"`, `game = "quarto"`, "only be set on velha"},
		{"hackathon", `symbols = "XOUC"`, `symbols = "XX"`, "different capitals"},
		{"hackathon", `{row:1} {column:1}`, `{row:2} {column:1}`, "not a field"},
		{"hackathon", `{row:1} {column:1}`, `{row} {column:1}`, "not a field"},
		{"hackathon", `{row:1} {column:1}`, `{row:1}`, "row and column"},
		{"two-players", `{top:f/e}`, ``, "size, colour, shape and top"},
		{"two-players", `{top:f/e}`, `{hole:f/e}`, `"hole" is not one of`},
		{"two-players", `{top:f/e}`, `{piece:1}`, "all 16 pieces"},
	} {
		data, line := edited(t, c.name, c.from, c.to)
		_, err := assignment.Parse("mine.toml", data)
		if err == nil {
			t.Errorf("%s is accepted", c.to)
			continue
		}
		said := i18n.New(i18n.English).Error(err)
		if !strings.HasPrefix(said, fmt.Sprintf("mine.toml, line %d: ", line)) || !strings.Contains(said, c.says) {
			t.Errorf("%s at line %d gives: %s", c.to, line, said)
		}
	}
}

func TestTheRubricFollowsAShorterListOfChecks(t *testing.T) {
	const allButMoves = `"illegal", "ending", "prompt", "save", "load", "quit", "movs", "pos", "jog"]`
	data, _ := edited(t, "prompt", allButMoves, `"movs"]`)
	a, err := assignment.Parse("week.toml", data)
	if err != nil {
		t.Fatal(err)
	}
	if !slices.Equal(a.Rubric[0].Checks, []string{"move", "movs"}) || a.Rubric.Total() != 13 {
		t.Errorf("the rubric is %v", a.Rubric)
	}
}

func TestTheGameIsWhicheverNamesAVariant(t *testing.T) {
	for _, c := range []struct{ set, asked, want string }{
		{"any", "quarto", "quarto"},
		{"velha", "velha:4", "velha:4"},
		{"velha:4", "velha", "velha:4"},
		{"velha:4", "velha:4", "velha:4"},
		{"velha:4", "velha:5", ""},
		{"velha", "rastros", ""},
	} {
		g, err := assignment.Assignment{Game: c.set}.GameFor(gametest.Game(t, c.asked))
		if (err != nil) != (c.want == "") || err == nil && g.Name() != c.want {
			t.Errorf("%+v gives %v, %v", c, g, err)
		}
	}
}

func TestADialectSpellsPiecesAndCells(t *testing.T) {
	const order = `pieces = ["tdce", "tdcf", "tdse", "tdsf", "tlce", "tlcf", "tlse", "tlsf",
		"bdce", "bdcf", "bdse", "bdsf", "blce", "blcf", "blse", "FSLB"]` + "\n"
	for dialect, want := range map[string]string{
		``:                             `["tlsf"] ["C2"]`,
		`cell = "{row:0}\n{column:0}"`: `["tlsf"] ["1" "2"]`,
		`piece = "{top:Sem/Com},{size:G/P}\n{colour:C/E}{shape:Q/R}"`: `["Sem,P" "CQ"] ["C2"]`,
		order + "piece = '{piece:1}'\ncell = '{cell:1}'":              `["8"] ["7"]`,
		order + "piece = '{left:0}'\ncell = '{cell:A}'":               `["6"] ["G"]`,
	} {
		a, err := load(t, "two-players").WithDialect("tabuleiro.toml", []byte(dialect))
		if err != nil {
			t.Fatal(err)
		}
		piece := a.Typing.SpellPiece("tlsf", []game.Move{"tdcf", "blsf"})
		cell := a.Typing.SpellCell(game.Cell{Column: 2, Row: 1}, 4)
		if got := fmt.Sprintf("%q %q", piece, cell); got != want {
			t.Errorf("%s spells %s", dialect, got)
		}
	}
}

func TestADialectChangesOnlyTheTyping(t *testing.T) {
	set := load(t, "two-players")
	dialects := []string{`checks = ["move"]`, `game = "quarto:squares"`, "[words]\nwin = ['a']", "[[rubric]]"}
	for _, dialect := range dialects {
		_, err := set.WithDialect("tabuleiro.toml", []byte(dialect))
		if err == nil {
			t.Errorf("%s is accepted", dialect)
		}
	}
	once, err := set.WithDialect("tabuleiro.toml", []byte("second_game = false"))
	if err != nil || once.Has("again") || !set.Has("again") {
		t.Errorf("with no second game the checks are %v, from %v: %v", once.Checks, set.Checks, err)
	}
}
