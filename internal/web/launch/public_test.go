package launch

import "testing"

func TestAPublicAddressIsReadAsPeopleGiveIt(t *testing.T) {
	for text, want := range map[string]string{
		"https://school.example/jogos/":                   "https://school.example/jogos/",
		" school.example/jogos ":                          "https://school.example/jogos/",
		"HTTP://school.example:8000":                      "http://school.example:8000/",
		"https://school.example/jogos/#/play?game=quarto": "https://school.example/jogos/",
		"https://school.example/jogos/index.html?from=x":  "https://school.example/jogos/index.html",
		"school.example/clube de jogos":                   "https://school.example/clube%20de%20jogos/",
		"":                                                "",
		"javascript:alert(1)":                             "",
		"file:///C:/jogos/index.html":                     "",
		"teacher@school.example":                          "",
		"the school site":                                 "",
	} {
		if got, err := ParsePublic(text); got != want || (err == nil) != (want != "") {
			t.Errorf("%q gives %q and %v, want %q", text, got, err, want)
		}
	}
}
