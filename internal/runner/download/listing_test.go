package download_test

import (
	"path/filepath"
	"strings"
	"testing"

	"tabuleiro/internal/i18n"
	"tabuleiro/internal/runner/download"
)

func listing(c *download.Class) string {
	var out strings.Builder
	c.List(&out, i18n.New(i18n.English))
	return out.String()
}

func TestTheListingOfEachSample(t *testing.T) {
	for name, want := range map[string]string{
		"moodle-flat.zip": `Found 2 submissions (Moodle):
  Ana_Pinho_101  1 file of C
  Rui_Matos_102  1 file of C
                 left out onlinetext.html: it is text typed on the platform, not a file
`,
		"moodle-folders.zip": `Found 2 submissions (Moodle):
  Ana_Pinho_101  program: 1 file of C in projeto.zip; bot: 1 file of C in bot.zip
                 left out onlinetext: it is text typed on the platform, not a file
  Rui_Matos_102  program: 1 file of C in entrega.zip/projeto/; bot: 1 file of C in entrega.zip/bot/
                 left out teste.c: the programs are in other files
`,
		"canvas.zip": `Found 2 submissions (Canvas):
  matosrui_4402  1 file of C; late
  pinhoana_4401  1 file of C
`,
		"subfolder.zip": "Found 1 submission:\n  subfolder  2 files of C\n",
	} {
		if got := listing(read(filepath.Join("testdata", name), download.Options{})); got != want {
			t.Errorf("%s gives\n%s", name, got)
		}
	}
}

func TestAProgramInProjetoIsNotListedAsABot(t *testing.T) {
	got := listing(read(onDisk(t, named("projeto/main.c")), download.Options{}))
	if !strings.Contains(got, "bot: none") {
		t.Error(got)
	}
}
