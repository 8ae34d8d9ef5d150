//go:build linux

package cli_test

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"tabuleiro/internal/game"
	"tabuleiro/internal/game/gametest"
	"tabuleiro/internal/grading/assignment"
	"tabuleiro/internal/grading/decisions"
)

// released returns a copy of what a release stored. The samples themselves never change.
func released(t *testing.T) (folder string, read func(name string) string) {
	const samples = "testdata/released/v1"
	folder = t.TempDir()
	if err := os.CopyFS(folder, os.DirFS(samples)); err != nil {
		t.Fatal(err)
	}
	return folder, func(name string) string {
		data, err := os.ReadFile(filepath.Join(samples, name))
		if err != nil {
			t.Fatal(err)
		}
		return string(data)
	}
}

func TestReleasedSavedGamesOpen(t *testing.T) {
	folder, read := released(t)
	for _, name := range []string{"board", "quarto_squares", "rastros_7", "velha_4x3_3"} {
		name = "games/" + name + ".txt"
		if got := output(t, "tabuleiro", "show", "--strict", filepath.Join(folder, name)); got != read(name) {
			t.Errorf("%s opens as\n%s", name, got)
		}
	}
}

func TestAReleasedArenaFolderOpensWhole(t *testing.T) {
	folder, read := released(t)
	cup := filepath.Join(folder, "cup")
	for _, name := range []string{"standings.csv", "games.csv"} {
		_ = os.Remove(filepath.Join(cup, name))
	}
	said := output(t, "tabuleiro", "arena", "rastros:5", "club", "random", "silent=file:true", "echo=file:cp",
		"--openings", "1", "--out", cup)
	if !strings.Contains(said, "Still to play: 0") {
		t.Error(said)
	}
	if page, _ := os.ReadFile(filepath.Join(cup, "report.html")); !strings.Contains(string(page), `\n\n01: `) {
		t.Error("the report has lost the files that were refused")
	}
	// Later releases may add columns at the end, and reword the reason, which is the ninth of games.csv.
	for name, columns := range map[string]int{"standings.csv": 10, "games.csv": 8} {
		now, _ := os.ReadFile(filepath.Join(cup, name))
		for line := range strings.Lines(read("cup/" + name)) {
			kept := strings.Join(strings.Split(strings.TrimSpace(line), ",")[:columns], ",")
			if !strings.Contains(string(now), kept) {
				t.Errorf("%s has lost %s", name, kept)
			}
		}
	}
}

func TestAReleasedRoomsDatabaseOpensWhole(t *testing.T) {
	folder, read := released(t)
	s := startServer(t, filepath.Join(folder, "data"))
	var paths []string
	for line := range strings.Lines(read("rooms.jsonl")) {
		var want fields
		_ = json.Unmarshal([]byte(line), &want)
		paths = append(paths, "/api/rooms/"+want["id"].(string))
		got, err := s.call(paths[len(paths)-1], "", nil)
		for name, value := range want {
			if err != nil || !reflect.DeepEqual(got[name], value) {
				t.Errorf("%s was %v, and is %v: %v", name, value, got[name], err)
			}
		}
	}
	// The first room's creator has the second seat of the rematch.
	seat, err := s.call(paths[0]+"/join", "", fields{"key": "first"})
	if err == nil {
		_, err = s.call(paths[1]+"/moves", seat["token"].(string), fields{"move": "b2", "ply": 1})
	}
	if err != nil {
		t.Error("a seat was lost:", err)
	}
}

// holds reports whether an answer has all that an earlier release's had.
func holds(got, want any) bool {
	switch want := want.(type) {
	case fields:
		now, _ := got.(fields)
		for name := range want {
			if !holds(now[name], want[name]) {
				return false
			}
		}
		return true
	case []any:
		now, _ := got.([]any)
		return slices.EqualFunc(now, want, holds)
	}
	return got == want
}

func TestAReleasedClubOpensWhole(t *testing.T) {
	for _, version := range []string{"club-v2", "club-v3"} {
		t.Run(version, func(t *testing.T) { checkClub(t, filepath.Join("testdata/released", version)) })
	}
}

func checkClub(t *testing.T, sample string) {
	data := t.TempDir()
	answers, err := os.ReadFile(filepath.Join(sample, "answers.jsonl"))
	if err = errors.Join(err, os.CopyFS(data, os.DirFS(sample))); err != nil {
		t.Fatal(err)
	}
	s := startServer(t, data)
	// The page's own routes may change, and the sample may not.
	renamed := strings.NewReplacer("/ui/teacher/class", "/ui/class", "/ui/teacher/record", "/ui/pupilRecord")
	// The sample's tournament is under way, so its bye now counts in Buchholz, which settles the tie for first.
	const tied = `"place": 1, "number": 2, "points": 1, "buchholz": 0, "cumulative": 2, "median_buchholz": 0}, ` +
		`{"place": 1, "number": 5, "points": 1, "buchholz": 0,`
	const settled = `"place": 1, "number": 5, "points": 1, "buchholz": 1, "cumulative": 2, "median_buchholz": 0}, ` +
		`{"place": 2, "number": 2, "points": 1, "buchholz": 0,`
	answers = bytes.Replace(answers, []byte(tied), []byte(settled), 1)
	for line := range bytes.Lines(answers) {
		var asked struct {
			Path       string
			Body, Want any
		}
		if err := json.Unmarshal(line, &asked); err != nil {
			t.Fatal(err)
		}
		answer, err := s.ask(renamed.Replace(asked.Path), teachersSecret(data), asked.Body)
		got, _ := answer.(fields)
		if asked.Path == "/ui/assignments" { // the sample has the list inside an object
			got = fields{"assignments": answer}
		}
		if paths, isRecord := got["paths"].([]any); isRecord {
			got["tracks"] = tracksOf(paths)
		}
		if err != nil || !holds(got, asked.Want) {
			t.Errorf("%s was %v, and is %v: %v", asked.Path, asked.Want, got, err)
		}
	}
}

// tracksOf takes the lessons out of a record's paths, which is how the release's page was sent them.
func tracksOf(paths []any) (tracks []any) {
	isNoLesson := func(stop any) bool { return stop.(fields)["kind"] != "lesson" }
	for _, path := range paths {
		stops := slices.Clone(path.(fields)["stops"].([]any))
		tracks = append(tracks, fields{"lessons": slices.DeleteFunc(stops, isNoLesson)})
	}
	return tracks
}

func TestAReleasedFolderOfMarksOpensWhole(t *testing.T) {
	gametest.Need(t, "gcc")
	const sample = "testdata/released/marks-v1"
	folder := t.TempDir()
	if err := errors.Join(os.CopyFS(folder, os.DirFS(sample)), os.Remove(folder+"/marks/marks.csv")); err != nil {
		t.Fatal(err)
	}
	arguments := append([]string{"mark", "rastros:5", folder + "/class"}, markingFlags(folder+"/marks")...)
	said := output(t, "tabuleiro", arguments...)
	got, want := sheetIn(folder+"/marks"), sheetIn(sample+"/marks")
	for name, row := range want {
		for _, column := range []string{"program_built", "bot_built", "place", "beat_random"} {
			if got[name][column] != row[column] || !strings.Contains(said, "Still to play: 0") {
				t.Errorf("%s was %v, and is %v:\n%s", name, row, got[name], said)
			}
		}
	}
	if len(want) != 2 {
		t.Error("the sample has", want)
	}
}

func TestReleasedAssignmentsDialectsAndDecisionsOpen(t *testing.T) {
	const samples = "testdata/released/assignments-v1/"
	set := map[string]assignment.Assignment{}
	for name, total := range map[string]float64{"prompt": 14, "prompt-basics": 10, "hackathon": 10, "two-players": 10} {
		a, err := assignment.Load(samples + name + ".toml")
		if err != nil || a.Rubric.Total() != total {
			t.Fatalf("%s is worth %v: %v", name, a.Rubric.Total(), err)
		}
		set[name] = a
	}

	dialect, _ := os.ReadFile(samples + "dialect.toml")
	spoken, err := set["two-players"].WithDialect("dialect.toml", dialect)
	typed := fmt.Sprint(spoken.Typing.SpellCell(game.Cell{Row: 1, Column: 2}, 4), spoken.Typing.SpellPiece("bdsf", nil))
	if err != nil || typed != "[1 C] [3]" {
		t.Errorf("the dialect types %s: %v", typed, err)
	}

	table, _ := os.ReadFile(samples + "decisions.csv")
	file, err := decisions.Parse(table)
	if err != nil {
		t.Fatal(err)
	}
	rows, wrong := file.Decisions(set["prompt"], []string{"Ana_101"})
	if wrong != nil || len(rows) != 3 || *rows[0].Value != 1.5 || *rows[1].Value != 1 || rows[2].Value != nil {
		t.Errorf("the decisions are %+v: %v", rows, wrong)
	}
}

func TestASavedGameFromASetUpPositionOpensWithItsMoves(t *testing.T) {
	const path = "testdata/released/game-v2/rastros_5.txt"
	want, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	if got := output(t, "tabuleiro", "show", "--strict", path); got != string(want) {
		t.Errorf("it opens as\n%s", got)
	}
}
