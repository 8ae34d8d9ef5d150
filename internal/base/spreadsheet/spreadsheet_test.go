package spreadsheet_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"tabuleiro/internal/base/spreadsheet"
)

func hasName(r spreadsheet.Record) bool { return r.Column("name") >= 0 }

func TestATableReadsTheSameHoweverItIsSaved(t *testing.T) {
	for _, saved := range []string{
		"name,note\nInês,\"a, b\"\n",
		"\ufeffName;Note\r\nInês;a, b\r\n;\r\n",
		"sep=;\nname;note\nIn\xeas;a, b",
		"My class\n\nname\tnote\n Ine\u0302s \t\"a, b\"\n",
		"name,note\rInês,\"a, b\"\r",
	} {
		table, err := spreadsheet.Read([]byte(saved), hasName)
		if err != nil || len(table.Records) != 1 || fmt.Sprintf("%q", table.Records[0].Cells) != `["Inês" "a, b"]` {
			t.Errorf("%q reads as %v: %v", saved, table.Records, err)
		}
	}
}

func TestRowsAreNumberedAsASpreadsheetShowsThem(t *testing.T) {
	table, err := spreadsheet.Read([]byte("name,note\n\nana,\"two\nlines\"\n,\nrui,\n"), hasName)
	if err != nil || table.Records[0].Number != 3 || table.Records[1].Number != 5 {
		t.Errorf("got %v: %v", table.Records, err)
	}
}

func TestAQuoteThatSwallowsRowsIsRefused(t *testing.T) {
	for _, saved := range []string{"name\n\"ana\nrui\n", "name,note\nana,\"good\" work\nrui,\"bad\"\n", "name\n\""} {
		_, err := spreadsheet.Read([]byte(saved), hasName)
		if !errors.Is(err, spreadsheet.ErrRow) || !strings.Contains(err.Error(), "row=(2)") {
			t.Errorf("%q gives %v", saved, err)
		}
	}
}

func TestARecordIsWrittenBackByteForByte(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		cell := rapid.StringMatching(`[aé ;]{0,3}|"([a,;\n]|""|\r\n){0,4}"`)
		line := "x," + strings.Join(rapid.SliceOfN(cell, 1, 4).Draw(t, "cells"), ",")
		line += rapid.SampledFrom([]string{"", "\n", "\r\n"}).Draw(t, "end")
		table, err := spreadsheet.Read([]byte("name\n"+line), hasName)
		if err != nil || table.Records[0].WithCommas() != line {
			t.Fatalf("%q reads as %v: %v", line, table.Records, err)
		}
	})
}

func TestNumbersHaveAPointOrAComma(t *testing.T) {
	for cell, want := range map[string]float64{"2": 2, "1,5": 1.5, "1.50": 1.5, ",5": 0.5} {
		got, ok := spreadsheet.Number(cell)
		if !ok || got != want {
			t.Errorf("%q reads as %v", cell, got)
		}
	}
	for _, cell := range []string{"", "NaN", "-1", "1e3", "1.000,5", "50%", "01/05/2027"} {
		got, ok := spreadsheet.Number(cell)
		if ok {
			t.Errorf("%q reads as %v", cell, got)
		}
	}
}

func TestTextNeverBecomesAFormula(t *testing.T) {
	got := string(spreadsheet.CSV([][]any{{"=1+1", true, nil, 1.5}}))
	if got != "'=1+1,1,,1.5\n" {
		t.Error(got)
	}
}
