package xlsx_test

import (
	"bytes"
	"testing"

	"github.com/xuri/excelize/v2"

	"tabuleiro/internal/base/xlsx"
)

func write(t *testing.T) *bytes.Buffer {
	t.Helper()
	var out bytes.Buffer
	rows := [][]any{{"name", "grade", "late"}, {"007", 12.5, true}, {"=1+1", nil, false}}
	err := xlsx.Write(&out, xlsx.Table{Name: "marks", Rows: rows})
	if err != nil {
		t.Fatal(err)
	}
	return &out
}

func TestNumbersStayNumbersAndTextStaysText(t *testing.T) {
	book, err := excelize.OpenReader(write(t))
	if err != nil {
		t.Fatal(err)
	}
	for _, want := range []struct {
		cell, value string
		isText      bool
	}{{"A2", "007", true}, {"A3", "=1+1", true}, {"B2", "12.5", false}, {"B3", "", false}, {"C2", "1", false}} {
		value, _ := book.GetCellValue("marks", want.cell)
		kind, _ := book.GetCellType("marks", want.cell)
		formula, _ := book.GetCellFormula("marks", want.cell)
		if value != want.value || (kind == excelize.CellTypeSharedString) != want.isText || formula != "" {
			t.Errorf("%s holds %q of type %v, and the formula %q", want.cell, value, kind, formula)
		}
	}
}

// Whoever keeps earlier results tells a change by the bytes.
func TestTheSameTableGivesTheSameBytes(t *testing.T) {
	first := write(t).Bytes()
	for range 5 {
		if !bytes.Equal(first, write(t).Bytes()) {
			t.Fatal("two workbooks differ")
		}
	}
}
