//go:build linux

package versus

import (
	"fmt"
	"testing"

	"tabuleiro/internal/arena/entrant"
	"tabuleiro/internal/game/gametest"
	"tabuleiro/internal/grading/program"
	"tabuleiro/internal/grading/program/programtest"
	"tabuleiro/internal/runner/submission"
)

func TestMain(m *testing.M) { programtest.Main(m) }

// mock is a Java program, built once, whose fault is chosen at each run.
type mock struct {
	subject program.Subject
	built   hosted
}

func buildMock(t *testing.T, folder string) mock {
	gametest.Need(t, "javac")
	e, err := entrant.ParseOne(folder)
	if err != nil {
		t.Fatal(err)
	}
	e.Role = submission.Interactive
	release, err := e.BuildTemporary(t.Context(), submission.CourseCompiler)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(release)
	subject := programtest.Subject(t, "velha", "hackathon", nil)
	subject.Frozen = e.Frozen()
	built, err := buildHosted(t.Context(), subject, t.TempDir())
	if err != nil || built == nil {
		t.Fatalf("it does not build with the host: %v", err)
	}
	return mock{subject, *built}
}

// planted has what each fault fails, and then the opponent and whether size 4 works, where those are found.
type planted struct{ fault, want, traits string }

func (m mock) expect(t *testing.T, p planted) {
	m.built.command.Env = []string{"FAULT=" + p.fault}
	report, err := examine(t.Context(), m.subject, &m.built)
	programtest.Expect(t, report, err, p.want)
	traits := report.Opponent
	if report.Resizes != nil {
		traits += fmt.Sprint(" ", *report.Resizes)
	}
	if p.traits != "" && traits != p.traits {
		t.Errorf("it is found to be %q, want %q", traits, p.traits)
	}
}

func (m mock) expectEach(t *testing.T, faults []planted) {
	for _, p := range faults {
		t.Run(p.fault, func(t *testing.T) {
			t.Parallel()
			m.expect(t, p)
		})
	}
}

func TestAWrongMethodIsNamed(t *testing.T) {
	gametest.Slow(t)
	p := planted{"no last column", "ending teveGanhador teveGanhadorColuna/", "random true"}
	buildMock(t, "testdata/fields").expect(t, p)
}

func TestAProgramInAnotherLanguageIsPlayedAtATerminal(t *testing.T) {
	mock := programtest.CompileC(t, "testdata/velha.c")
	faults := map[string]string{"": "/", "no diagonals": "ending/"}
	for fault, want := range programtest.Sample(faults, "no diagonals") {
		report, err := Examine(t.Context(), programtest.Subject(t, "velha", "hackathon", []string{mock, fault}))
		programtest.Expect(t, report, err, want)
	}
}

func TestAProgramThatOnlyPrintsPassesNothing(t *testing.T) {
	const grid = `printf ' | | \n | | \n | | \nlinha e coluna: '`
	for _, script := range []string{"echo O usuário venceu", "cat", grid + "; while read line; do " + grid + "; done"} {
		report, err := Examine(t.Context(), programtest.Subject(t, "velha", "hackathon", []string{"sh", "-c", script}))
		if passes := programtest.Names(report, program.Pass); err != nil || passes != "" {
			t.Errorf("%s passes %s: %v", script, passes, err)
		}
	}
}

func TestGridsAreReadHoweverTheyAreDrawn(t *testing.T) {
	for _, screen := range []string{
		"   | X |   \n---+---+---\n O |   |   \n---+---+---\n   |   | X \n",
		"  1   2   3\n1   | X |  \n ---+---+---\n2 O |   |  \n ---+---+---\n3   |   | X\n",
		"A   | X |  \nB O |   |  \nC   |   | X\n",
		"  | 1 | 2 | 3\n1 |   | X |  \n2 | O |   |  \n3 |   |   | X\n",
		"┌───┬───┬───┐\n│   │ X │   │\n├───┼───┼───┤\n│ o │   │   │\n├───┼───┼───┤\n│   │   │ X │\n└───┴───┴───┘\n",
		"0    | X |   |\n1  O |   |   |\n2    |   | X |\n",
		"1 | X | 3\nO | 5 | 6\n7 | 8 | X\n",
		" |X| \nO| | \n | |X\n",
		"[ ][X][ ]\n[O][ ][ ]\n[ ][ ][X]\n",
		"  1 2 3\n1 - X -\n2 O - -\n3 - - X\n",
		"- | X | -\nO | - | -\n- | - | X\n",
		"X | X | X\nO | O | O\nX | X | X\nThat was an example.\n  | X |  \nO |   |  \n  |   | X\n",
		"     |     |     \n     |  X  |     \n_____|_____|_____\n     |     |     \n  O  |     |     \n" +
			"_____|_____|_____\n     |     |     \n     |     |  X  \n     |     |     \n",
	} {
		grids := readGrids("Jogo da Velha\n"+screen+"Linha | coluna: ", 3)
		if len(grids) == 0 || string(grids[len(grids)-1]) != " X O    X" {
			t.Errorf("this is read as %q:\n%s", grids, screen)
		}
	}
}

func TestOnlyPlainWordsTellAResult(t *testing.T) {
	listener := listener(program.NewVocabulary(programtest.Subject(t, "velha", "hackathon", nil).Assignment.Words))
	for said, want := range map[string]string{
		"O usuário venceu!": "u", "VOCÊ VENCEU O JOGO": "u", "Você venceu o computador": "u", "Jogador X venceu": "u",
		"O computador perdeu": "u", "Vitória do usuário": "u", "Vencedor: X": "u",
		"O computador venceu!": "c", "Você perdeu": "c", "O jogador O ganhou": "c", "Parabéns ao computador": "c",
		"Ocorreu empate!": " ", "Deu velha": " ",
		"Você não venceu": "", "Empates: 0": "", "Quer vencer o computador?": "", "Fim": "", "Parabéns": "",
	} {
		got := ""
		for winner := range listener.results(said, 'X') {
			got += string(winner)
		}
		if got != want {
			t.Errorf("%q tells of %q, want %q", said, got, want)
		}
	}
}
