package roster

import (
	"errors"
	"strings"
	"testing"
)

func TestListsAsPeopleHaveThem(t *testing.T) {
	const want = "João Silva|Íris|João Silva|Ana D'Ávila"
	for _, text := range []string{
		"João Silva\nÍris\nJoão Silva\nAna D'Ávila",
		"\ufeffTurma 5.º A\r\n\r\n1. João  Silva\r\n2) I\u0301ris\r\n" +
			"03 - João\u00a0Silva \r\n\r\nn.º 4 Ana D'Ávila\r\nTotal: 4",
		"Os inscritos são:\r- João Silva,\r• Íris,\r* João Silva,\r– Ana D'Ávila",
		"Inscritos: João Silva, Íris, João Silva e Ana D'Ávila.",
		"Agrupamento de Braga\t\t\nN.º\tNome do aluno\tEncarregado\n" +
			"1\tJoão Silva\tRita\n2\tÍris\tRui\n\t\t\n3\tJoão Silva\tEva\n4\tAna D'Ávila\t",
		"1\tJoão Silva\t5A\tM\tsim\n2\tÍris\t5A\tF\tsim\n3\tJoão Silva\t5B\tM\tnão\n4\tAna D'Ávila\t5B\tF\tsim",
		"sep=;\nTurma;Aluno;Apelido;Nome\n5A;101;Silva;João\n5A;102;;Íris\n5A;103;Silva;João\n5A;104;D'Ávila;Ana",
		"# A\nN.º;Nome\n#N/A;\"João\nSilva\"\n2;Íris\n3;João Silva\n4;Ana D'Ávila",
		"Name,Email\n\"João Silva\",j@escola.example\nÍris,\nJoão Silva,s@escola.example\nAna D'Ávila,a@escola.example",
	} {
		if names, err := Parse(text); strings.Join(names, "|") != want {
			t.Errorf("%q gives %q, %v", text, names, err)
		}
	}
	if names, _ := Parse("Silva, Ana\nCosta, Rui"); len(names) != 2 || names[0] != "Silva, Ana" {
		t.Errorf("surnames first give %q", names)
	}
}

func TestAListThatIsUnclearIsRefused(t *testing.T) {
	for text, want := range map[string]error{
		"\n;;\n": ErrNoNames, "Nome\n": ErrNoNames, "N.º,Nome,Turma": ErrNoNames,
		"1\n2": ErrNoNames, ",": ErrNoNames, "a:,": ErrNoNames,
		"Ana\tRita\nRui\tEva": ErrColumns, "Nome\tPai\nAna\tRui\n\tZé": ErrLine,
	} {
		if names, err := Parse(text); !errors.Is(err, want) {
			t.Errorf("%q gives %q, %v", text, names, err)
		}
	}
}
