package roster

import (
	"archive/zip"
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"
	"pgregory.net/rapid"

	"tabuleiro/internal/base/lists"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func likelyNames(table Table) string {
	var names []string
	for _, row := range table.Rows {
		if row.Likely {
			names = append(names, row.Name)
		}
	}
	return strings.Join(names, "|")
}

func TestTheFirstProposalForOrdinaryLists(t *testing.T) {
	paths := must(filepath.Glob("testdata/*.txt"))
	if len(paths) != 9 {
		t.Fatalf("found %q", paths)
	}
	for _, path := range paths {
		table := must(Open(must(os.ReadFile(path))))[0].Propose(nil)
		if got := likelyNames(table); got != "Ana Pinho|Rui Matos|Inês Lobo" {
			t.Errorf("%s gives %q", path, got)
		}
	}
}

func TestListsAsPeopleHaveThem(t *testing.T) {
	const want = "João Silva|Íris|João Silva|Ana D'Ávila"
	for _, text := range []string{
		"João Silva\nÍris\nJoão Silva\nAna D'Ávila",
		"\ufeffTurma 5.º A\r\n\r\n1. João  Silva\r\n2) I\u0301ris\r\n" +
			"03 - João\u00a0Silva \r\n\r\nn.º 4 Ana D'Ávila\r\nTotal: 4",
		"Os inscritos são:\r- João Silva,\r•Íris,\r* João Silva,\r– Ana D'Ávila",
		"Inscritos: João Silva, Íris, João Silva e Ana D'Ávila.",
		"Inscritos:\nJoão Silva; Íris; João Silva; Ana D'Ávila",
		"1.João Silva\n2: Íris\nSilva, João\n\u202aAna D'Ávila\u202c",
		"Agrupamento de Braga\t\t\nN.º\tNome do aluno\tEncarregado\n" +
			"1\tJoão Silva\tRita\n2\tÍris\tRui\n\t\t\n3\tJoão Silva\tEva\n4\tAna D'Ávila\t",
		"Nome do encarregado;Nome do(a) aluno(a)\nRita Sá;João Silva\nRui Sá;Íris\nEva Sá;João Silva\nZé;Ana D'Ávila",
		"1\tJoão Silva\t5A\tM\tsim\n2\tÍris\t5A\tF\tsim\n3\tJoão Silva\t5B\tM\tnão\n4\tAna D'Ávila\t5B\tF\tsim",
		"1\tJoão Silva\t10\tRita Sá\n2\tÍris\t11\tRui Sá\n3\tJoão Silva\t10\tEva Sá\n4\tAna D'Ávila\t9\tZé Sá",
		"sep=;\nTurma;Aluno;Apelido;Nome\n5A;101;Silva;João\n5A;102;;Íris\n5A;103;Silva;João\n5A;104;D'Ávila;Ana",
		"# A\nN.º;Nome\n#N/A;\"João\nSilva\"\n2;Íris\nN.º;Nome\n3;João Silva\n4;Ana D'Ávila",
		"Name,Email\n\"Silva, João\",j@escola.example\nÍris,\nJoão Silva,s@escola.example\nAna D'Ávila,a@e.example",
		"João Silva, Escola do Vale\nÍris, Escola do Vale\nJoão Silva, Escola da Serra\nAna D'Ávila, Escola do Rio",
		"Nome;Idade;Nome;Idade\nJoão Silva;10;João Silva;11\nÍris;9;Ana D'Ávila;10",
		"N.º Proc. Nome Sexo Idade\n1 204 João Silva M 10\n2 205 Íris F 9\n3 206 João Silva M 9\n4 7 Ana D'Ávila F 9",
		"1 João Silva 3 João Silva\n2 Íris 4 Ana D'Ávila",
	} {
		if got := likelyNames(must(Paste(text)).Propose(nil)); got != want {
			t.Errorf("%q gives %q", text, got)
		}
	}
}

func TestShortAndOddLists(t *testing.T) {
	for text, want := range map[string]string{
		"Pinho, Ana": "Ana Pinho", "Ana Pinho, Rui Matos": "Ana Pinho|Rui Matos", "Ana, Rui e Zé": "Ana|Rui|Zé",
		"Rui Matos, Jr.\nAna": "Rui Matos, Jr.|Ana", "João\nJoão (2)": "João|João (2)",
		"Player 1\nPlayer 2": "Player 1|Player 2", "\"Zé\nAna\nRui \"Tó\" Sá": "Zé|Ana|Rui \"Tó\" Sá",
		"```txt\nAna\n```": "Ana", "Nome;Escola\n;Vale\n;Serra": "",
		"": "", "\n;;\n": "", "Nome\n": "", "N.º,Nome,Turma": "", "1\n2": "", "a:,": "",
	} {
		if got := likelyNames(must(Paste(text)).Propose(nil)); got != want {
			t.Errorf("%q gives %q", text, got)
		}
	}
}

func TestAnotherColumnCanBeChosenAndTheRestStayAtHand(t *testing.T) {
	sheet := must(Paste("Lista\nNome\tPai\tIdade\nAna\tRui\t10\n\tZé\t11"))
	table := sheet.Propose(nil)
	if len(table.Rows) != 3 || likelyNames(table) != "Ana" || table.Rows[1].Cells[2] != "10" {
		t.Errorf("got %+v", table)
	}
	if !slices.Equal(table.Headings, []string{"Nome", "Pai", "Idade"}) {
		t.Errorf("the headings are %q", table.Headings)
	}
	for want, columns := range map[string][]int{"Rui|Zé": {1}, "Ana Rui|Zé": {0, 1}, "10|11": {2}, "Ana": {3}} {
		if got := likelyNames(sheet.Propose(columns)); got != want {
			t.Errorf("columns %v give %q", columns, got)
		}
	}
}

func TestEveryCellOfAPastedTableIsShown(t *testing.T) {
	cell := rapid.SampledFrom([]string{"", "1", "2", "3", "Ana Pinho", "Rui", "Nome", "Escola do Vale", "5.º A", "F"})
	rapid.Check(t, func(t *rapid.T) {
		var lines, pasted []string
		for _, row := range rapid.SliceOfN(rapid.SliceOfN(cell, 1, 5), 1, 6).Draw(t, "rows") {
			lines = append(lines, strings.Join(row, "\t"))
			pasted = append(pasted, row...)
		}
		table := must(Paste(strings.Join(lines, "\n"))).Propose(nil)
		shown := strings.Join(table.Headings, " ")
		for _, row := range table.Rows {
			shown += " " + strings.Join(row.Cells, " ")
			if len(row.Cells) != len(table.Headings) {
				t.Fatalf("%q is under %q", row.Cells, table.Headings)
			}
		}
		isRui := func(cell string) bool { return cell == "Rui" }
		inHeadings := slices.Contains(table.Headings, "Nome") // of which a second block's are not repeated
		if got, want := strings.Count(shown, "Rui"), lists.Count(pasted, isRui); got != want && !inHeadings {
			t.Fatalf("%d of %d are in %+v", got, want, table)
		}
	})
}

func TestAWorkbookGivesItsVisibleSheets(t *testing.T) {
	book := excelize.NewFile()
	for _, name := range []string{"Codes", "5.º A", "5.º B"} {
		must(book.NewSheet(name))
		err := errors.Join(
			book.SetSheetRow(name, "C3", &[]any{"N.º", "Nome"}),
			book.SetSheetRow(name, "C900", &[]any{1, "Ana\nPinho"}),
			book.SetSheetVisible(name, name != "Codes"),
		)
		if err != nil {
			t.Fatal(err)
		}
	}
	sheets := must(Open(must(book.WriteToBuffer()).Bytes()))
	if len(sheets) != 2 || sheets[1].Name != "5.º B" || likelyNames(sheets[0].Propose(nil)) != "Ana Pinho" {
		t.Errorf("got %+v", sheets)
	}
}

func TestWhatIsNoListIsRefused(t *testing.T) {
	var document bytes.Buffer
	archive := zip.NewWriter(&document)
	must(archive.Create("content.xml"))
	must(0, archive.Close())
	for file, want := range map[string]error{
		document.String(): ErrFormat, "PK\x03\x04 cut short": ErrFormat, "%PDF-1.7": ErrFormat,
		"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1\x00": ErrFormat,
		strings.Repeat("Ana\n", MostRows+1):    ErrTooLarge,
		strings.Repeat("Ana, ", MostRows+1):    ErrTooLarge,
		strings.Repeat("Ana\t", MostColumns+1): ErrTooLarge,
	} {
		if _, err := Open([]byte(file)); !errors.Is(err, want) {
			t.Errorf("%.20q gives %v", file, err)
		}
	}
}

func TestNamesThatAreTheSame(t *testing.T) {
	for _, name := range []string{"INES  lobo", "Lobo, Inês", "Inês Lobo (2)", "Lobo, Inês (2)", "\u200fInês Lobo"} {
		if !Same(name, "Inês Lobo") || Same(name, "Inês") {
			t.Errorf("%q has the key %q", name, Key(name))
		}
	}
}
