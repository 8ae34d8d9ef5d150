package page_test

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"tabuleiro/internal/base/xlsx"
	"tabuleiro/internal/game/gametest"
)

// upload picks a file with some content in the field that a selector finds.
func (d *device) upload(selector, name string, content []byte) {
	d.Helper()
	path := filepath.Join(d.TempDir(), name)
	if err := os.WriteFile(path, content, 0o600); err != nil {
		d.Fatal(err)
	}
	d.do(chromedp.SetUploadFiles(chromedp.CSS(selector), []string{path}))
}

// ticks waits until the names that are ticked in a list's table are just these.
func (d *device) ticks(names string) {
	d.Helper()
	const ticked = `[...document.querySelectorAll(".name-table [data-ticked] input:not([type])")]`
	d.until(fmt.Sprintf(`%s.map((field) => field.value).join() === %q`, ticked, names))
}

func TestAListIsPutRightInItsTable(t *testing.T) {
	gametest.Long(t)
	t.Parallel()
	d := newDevice(t, newSchool(t))
	d.open("#/teacher?secret=" + secret)
	d.open("#/classes")
	d.write("The name of the class", "5.º A")
	d.upload(".name-list [type=file]", "list.pdf", []byte("%PDF-1.7"))
	d.sees("neither text nor")

	tooLong := strings.Repeat("Maria ", 11) + "Sá"
	var book bytes.Buffer
	err := xlsx.Write(&book, xlsx.Table{Name: "5A", Rows: [][]any{
		{"Agrupamento do Vale"}, {"N.º", "Nome", "Encarregado", "Idade"},
		{1, "Ana Pinho", "Rita", 10}, {2, "Rui Matos", "Zé", 11}, {3, tooLong, "Eva", 10}, {4, "Inês Lobo", "Gil", 9},
	}})
	if err != nil {
		t.Fatal(err)
	}
	d.upload(".name-list [type=file]", "list.xlsx", book.Bytes())
	d.ticks("Ana Pinho,Rui Matos,Inês Lobo")
	d.sees("cannot be a name")
	d.checkLooks("list", clubLooks)
	d.write("The names are in", "2")
	d.ticks("Rita,Zé,Eva,Gil")
	d.write("The names are in", "1")
	d.ticks("Ana Pinho,Rui Matos,Inês Lobo")
	d.clickOn(`document.querySelector("[aria-label='Add row 3']")`)
	d.enter("[aria-label='The name in row 4']", "Maria Sá")
	d.ticks("Ana Pinho,Maria Sá,Inês Lobo")
	d.press("Create the class")
	d.sees("Print the cards")

	d.eval(`document.querySelector(".name-list").closest("details").open = true`)
	d.enter(".name-list textarea", "Pinho, Ana\nRui Matos\n"+tooLong+"\nInês Lobo")
	d.ticks("Rui Matos")
	d.sees("In the class already, as Maria Sá")
	d.checkLooks("list-again", clubLooks)
}

func TestWhatWasUntickedStaysSoInAnotherLanguage(t *testing.T) {
	gametest.Long(t)
	t.Parallel()
	d := newDevice(t, newSchool(t))
	d.open("#/teacher?secret=" + secret)
	d.write("The name of the class", "5.º A")
	d.write("Pupils", "Ana Pinho\nRui Matos\nInês Lobo\nGil Neves")
	d.ticks("Ana Pinho,Rui Matos,Inês Lobo,Gil Neves")
	d.clickOn(`document.querySelector(".name-table [type=checkbox]")`)
	d.speak("pt-PT")
	d.sees("Criar a turma")
	d.ticks("Rui Matos,Inês Lobo,Gil Neves")
	d.press("Criar a turma")

	const present = `[...document.querySelectorAll(".present :checked")].map((box) => box.parentNode.innerText).join()`
	d.clickOn(control("Rui Matos"))
	before := d.until(present)
	d.speak("en")
	d.sees("Start the meeting")
	if after := d.until(present); after != before || strings.Contains(after, "Rui") {
		t.Errorf("%s were here, and now %s are", before, after)
	}
}
