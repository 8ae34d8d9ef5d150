package homework_test

import (
	"errors"
	"fmt"
	"hash/crc32"
	"slices"
	"strconv"
	"strings"
	"testing"

	"tabuleiro/internal/course"
	"tabuleiro/internal/course/homework"
	"tabuleiro/internal/engine"
	"tabuleiro/internal/game/gametest"
	"tabuleiro/internal/games"
)

// A release wrote these links.
const (
	releasedTasks = "tasks=l.lines,p0.rastros:6.2321100000030203,p0.rastros:6.652061002,b.velha:6x5:4.random"
	releasedLink  = "#/homework?v=1&title=Semana+3&" + releasedTasks + "&sum=q9ki90"
	releasedWork  = "#/result?v=1&title=Semana+3&name=%C3%8Dris&" + releasedTasks +
		"&work=2.2.3.-3,100,,dagkf0dld&sum=lmu7fe"
)

func TestAReleasedLinkOpensAndIsWrittenTheSame(t *testing.T) {
	h, err := homework.Parse(releasedLink)
	if err != nil {
		t.Fatal(err)
	}
	if h.Title != "Semana 3" || len(h.Tasks) != 4 {
		t.Fatalf("got %+v", h)
	}
	lesson, puzzle, level := h.Tasks[0], h.Tasks[2], h.Tasks[3]
	if lesson.Lesson.ID != "lines" || lesson.Parts() != 4 {
		t.Errorf("the lesson is %v", lesson)
	}
	if moves := fmt.Sprint(puzzle.Start.Moves()); moves != "[e4 f4 f3 e2 f2 e3 d2 c1 c2]" {
		t.Errorf("the puzzle is after %s", moves)
	}
	if level.Level != engine.Random || level.Start.Game().Name() != "velha:6x5:4" {
		t.Errorf("the level is %v", level)
	}
	if h.Link() != releasedLink || h.ID() != "q9ki90" {
		t.Errorf("it is written as %s, with the ID %s", h.Link(), h.ID())
	}
}

func TestAnyPositionAndTitleSurviveALink(t *testing.T) {
	const title = "5.º A & B: 100%, #1 + é"
	// The largest board has over 62 moves at first, and fewer later, so it takes both widths of a move.
	for _, name := range []string{"velha", "velha:9x9:6", "quarto", "rastros:7"} {
		r := gametest.LongGame(gametest.Game(t, name), gametest.Seeded(1))
		for ply := range r.Len() {
			set := homework.Homework{Title: title, Tasks: []homework.Task{{Start: r.Prefix(ply), Limit: ply % 2}}}
			got, err := homework.Parse("https://school.example/games/" + set.Link())
			if err != nil {
				t.Fatalf("%s: %v", set.Link(), err)
			}
			task := got.Tasks[0]
			if got.Title != title || task.Limit != ply%2 || !slices.Equal(task.Start.Moves(), r.Moves()[:ply]) {
				t.Fatalf("%s opens as %+v", set.Link(), got)
			}
		}
	}
}

func TestALinkThatWasCutOrMistypedIsRefused(t *testing.T) {
	for end := range len(releasedLink) {
		if _, err := homework.Parse(releasedLink[:end]); !errors.Is(err, homework.ErrDamaged) {
			t.Errorf("%s gives %v", releasedLink[:end], err)
		}
	}
	for at := strings.Index(releasedLink, "title"); at < len(releasedLink); at++ {
		mistyped := releasedLink[:at] + "_" + releasedLink[at+1:]
		if _, err := homework.Parse(mistyped); !errors.Is(err, homework.ErrDamaged) {
			t.Errorf("%s gives %v", mistyped, err)
		}
	}
}

func TestALinkMayEndASentence(t *testing.T) {
	for _, end := range []string{".", "!", "),", " "} {
		if _, err := homework.Parse(releasedLink + end); err != nil {
			t.Errorf("%q after it gives %v", end, err)
		}
	}
}

// linkWith follows docs/formats.md to make a link with a right sum.
func linkWith(title, tasks string) string {
	sum := crc32.ChecksumIEEE([]byte(title + "\n\n" + tasks + "\n\n"))
	return "#/homework?v=1&title=" + title + "&tasks=" + tasks + "&sum=" + strconv.FormatUint(uint64(sum), 36)
}

func TestEachRefusalNamesItsCause(t *testing.T) {
	mostTasks := strings.Repeat("l.lines,", homework.MostTasks-1) + "l.lines"
	longestTitle := strings.Repeat("é", homework.LongestText)
	for _, c := range []struct {
		about, link string
		want        error
	}{
		{"the largest homework", linkWith(longestTitle, mostTasks), nil},
		{"too many tasks", linkWith("", mostTasks+",l.lines"), homework.ErrSize},
		{"a long title", linkWith(longestTitle+"a", "l.lines"), homework.ErrLong},
		{"a later version", strings.Replace(releasedLink, "v=1", "v=2", 1), homework.ErrNewer},
		{"no task", linkWith("", ""), homework.ErrDamaged},
		{"an unknown lesson", linkWith("", "l.castling"), course.ErrLesson},
		{"an unknown game", linkWith("", "b.chess.club"), games.ErrUnknown},
		{"an unknown kind", linkWith("", "p2.velha.0"), homework.ErrDamaged},
		{"an illegal move", linkWith("", "p0.velha.9"), homework.ErrDamaged},
		{"half of a move", linkWith("", "p0.velha:9x9:6.0"), homework.ErrDamaged},
		{"a finished game", linkWith("", "p0.velha.02010"), homework.ErrDamaged},
	} {
		if _, err := homework.Parse(c.link); !errors.Is(err, c.want) {
			t.Errorf("%s gives %v, want %v", c.about, err, c.want)
		}
	}
}
