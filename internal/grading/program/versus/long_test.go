//go:build linux && long

package versus

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"testing"
)

const userInput = "obterJogadaUsuario processarVezUsuario"

func TestEachPlantedFaultFailsItsOwnChecksAndNoOther(t *testing.T) {
	buildMock(t, "testdata/fields").expectEach(t, []planted{
		{"", "/", "random true"},
		{"defends", "/", "defends true"},
		{"wins", "/", "wins true"},
		{"wins,misses one block", "/", "random true"},
		{"always three", "/", "random false"},
		{"from zero", "/", ""},
		{"silent", "/", ""},
		{"own words", "/ending", ""},
		{"commas", "/computer ending first illegal move " + userInput + " symbols", ""},
		{"takes any symbol", "obterCaractereComputador obterCaractereUsuario symbols/", ""},
		{"same symbol", "obterCaractereComputador symbols/", ""},
		{"user starts", "first sortearValorBooleano/", ""},
		{"off by one", "move " + userInput, ""},
		{"one value crashes", "illegal/", ""},
		{"letters crash", "illegal/", ""},
		{"takes a taken cell", "illegal jogadaValida " + userInput + "/", ""},
		{"overwrites", "computer obterJogadaComputador processarVezComputador", ""},
		{"no other diagonal", "ending teveGanhador/", ""},
		{"two are enough", "ending teveGanhador teveGanhadorLinha", ""},
		{"swaps the winners", "ending/", ""},
		{"draw comes first", "ending/", ""},
		{"no draw", "ending teveEmpate/", ""},
	})
}

// The fault is among the rarest to show: only a fork beats this opponent, and the last cell must complete it.
func TestTheProgramsOwnChanceChangesNoVerdict(t *testing.T) {
	p := planted{"defends,draw comes first", "ending/", "defends true"}
	m := buildMock(t, "testdata/fields")
	m.subject.Assignment.Checks = []string{"first", "move", "computer", "ending"} // those that chance takes part in
	m.expectEach(t, slices.Repeat([]planted{p}, 20))
}

func TestTheEditionThatPassesTheBoardIsJudgedAlike(t *testing.T) {
	source, err := os.ReadFile("testdata/fields/App.java")
	if err != nil {
		t.Fatal(err)
	}
	const usingTheBoard = `inicializar\w+|retornarPos\w+|completa|obterJogadaComputador|atualiza\w+|processar\w+|` +
		`cheia|teve\w+|exibirTab\w+`
	for _, e := range [][2]string{
		{`(?s)static (char\[\]\[\] tabuleiro.*?;)(.*?throws Exception \{)`, "$2 $1"},
		{`\b(` + usingTheBoard + `)\(`, "${0}tabuleiro, "},
		{`(static \S+ \w+\()tabuleiro`, "${1}char[][] tabuleiro"},
		{`tabuleiro, \)`, "tabuleiro)"},
		{`atualizaTabuleiro`, "retornarTabuleiroAtualizado"},
	} {
		source = regexp.MustCompile(e[0]).ReplaceAll(source, []byte(e[1]))
	}
	folder := t.TempDir()
	if err := os.WriteFile(filepath.Join(folder, "App.java"), source, 0o600); err != nil {
		t.Fatal(err)
	}
	buildMock(t, folder).expectEach(t, []planted{
		{"", "/", "random true"},
		{"no last column", "ending teveGanhador teveGanhadorColuna/", ""},
	})
}
