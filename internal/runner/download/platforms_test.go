package download_test

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	. "tabuleiro/internal/runner/bundle/bundletest" //nolint:revive // tables of Files read better unqualified
	"tabuleiro/internal/runner/download"
)

func TestCanvasNumbersAreTakenOffUnlessTheyAreTheStudents(t *testing.T) {
	class := read(onDisk(t, Files{
		"ana_1_10_main-2.c": `#include "jogo.h"` + "\n" + `#include "fase-2.h"`, "ana_1_11_jogo-1.h": "",
		"ana_1_12_fase-2.h": "", "ana_1_13_a.c": "", "ana_1_14_a-1.c": "",
	}), download.Options{})
	folder := t.TempDir()
	Must(0, class.Works[0].Submission.Export(folder))
	var names []string
	for _, entry := range Must(os.ReadDir(folder)) {
		names = append(names, entry.Name())
	}
	if fmt.Sprint(names) != "[a-1.c a.c fase-2.h jogo.h main.c]" {
		t.Errorf("got %s", names)
	}
}

func TestTheDeadlineChoosesTheAttempt(t *testing.T) {
	files := named("TP_a1_attempt_2027-05-01-10-00-00_a.c|TP_a1_attempt_2027-05-03-23-59-00_b.c|" +
		"TP_a1_attempt_2027-05-03-23-59-01_c.c|TP_b_2_attempt_2027-05-04-00-10-00_a.c|" +
		"TP_b_2_attempt_2027-05-05-00-00-00_a.c")
	files["TP_a1_attempt_2027-05-03-23-59-00.txt"] = "\ufeffName: Inês Lobo (a1)\r\nAssignment: TP\r\n"
	path := asFile(t, "gradebook.zip", files.Zip())
	class := read(path, download.Options{Deadline: Must(download.ParseDeadline("2027-05-03T23:59"))})
	want := `Found 2 submissions (Blackboard):
  a1   1 file of C; 2027-05-03 23:59:00
       left out 2027-05-01 10:00:00: a later attempt counts
       left out 2027-05-03 23:59:01: this attempt came after the deadline
  b_2  1 file of C; 2027-05-04 00:10:00; late
       left out 2027-05-05 00:00:00: this attempt came after the deadline
`
	if got := listing(class); got != want || class.Works[0].Members[0].Name != "Inês Lobo" {
		t.Errorf("got %v and\n%s", class.Works[0].Members, got)
	}
	if last := read(path, download.Options{}).Works[1]; last.Late || last.Date.Day() != 5 {
		t.Errorf("with no deadline, the attempt of %v counts", last.Date)
	}
	undated := read("testdata/moodle-flat.zip", download.Options{Deadline: time.Now()})
	if !strings.Contains(listing(undated), "has no dates") {
		t.Error("a deadline that changes nothing is not pointed out")
	}
	if _, err := download.ParseDeadline("3/5/2027"); !errors.Is(err, download.ErrDeadline) {
		t.Errorf("got %v", err)
	}
}

func TestABlackboardUserIsWholeWithoutAReceipt(t *testing.T) {
	const attempt = "_attempt_2027-05-01-10-00-00"
	for want, receipts := range map[string]map[string]string{
		"a_1":     {"TP_a_1": ""},
		"a_1 a_2": {"TP_a_1": "", "TP_a_2": ""},
		"a_1 b":   {"TP_2_a_1": "", "TP_2_b": "Name: Bia (b)"},
	} {
		files := Files{}
		for prefix, receipt := range receipts {
			files[prefix+attempt+".txt"], files[prefix+attempt+"_a.c"] = receipt, program(prefix)
		}
		if got := brief(read(onDisk(t, files), download.Options{})); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestFilesSpreadOverTheCommandLineAreStillOneStudents(t *testing.T) {
	folder := onDisk(t, named("Ana_1"+moodle+"_a.c|Ana_1"+moodle+"_util.h|g2.zip"))
	var sources []download.Source
	for _, entry := range Must(os.ReadDir(folder)) {
		sources = append(sources, download.Source{Path: filepath.Join(folder, entry.Name())})
	}
	sources[2].Name = "mine"
	if got := brief(Must(download.Read(sources, download.Options{}))); got != "Ana_1 mine" {
		t.Errorf("got %s", got)
	}
	_, err := download.Read([]download.Source{{Path: folder, Name: "x"}}, download.Options{})
	if !errors.Is(err, download.ErrNotOne) {
		t.Errorf("one name for a class gives %v", err)
	}
}
