package savefile_test

import (
	"errors"
	"flag"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"
	"pgregory.net/rapid"

	"tabuleiro/internal/game"
	"tabuleiro/internal/game/gametest"
	"tabuleiro/internal/game/record"
	"tabuleiro/internal/games"
	"tabuleiro/internal/savefile"
)

func TestMain(m *testing.M) {
	_ = flag.Set("rapid.seed", "1")
	_ = flag.Set("rapid.nofailfile", "true")
	_ = flag.Set("rapid.checks", gametest.Sized("400", "20000"))
	os.Exit(m.Run())
}

func pick[T any](t *rapid.T, what string, choices ...T) T {
	return rapid.SampledFrom(choices).Draw(t, what)
}

func anyGame(t *rapid.T) record.Record {
	g, _ := games.Parse(pick(t, "game", "rastros", "rastros:5", "rastros:6", "rastros:7",
		"velha", "velha:5x3:4", "velha:8x8:5", "velha:12x11:4", "quarto", "quarto:squares"))
	r := gametest.RandomGame(g, gametest.Seeded(rapid.Int().Draw(t, "seed")))
	return r.Prefix(rapid.IntRange(1, r.Len()).Draw(t, "moves"))
}

func boardLines(t *rapid.T, g game.Game, diagram game.Diagram) (lines []string) {
	notation := games.FamilyOf(g).Notation
	gap, label := pick(t, "gap", "", " ", "\t", "  ", " | "), pick(t, "row label", "", "%d ", "%d | ", "%2d: ")
	if notation.CellWidth > 1 && gap == "" {
		gap = " "
	}
	var letters []string
	for column := range diagram[0] {
		letters = append(letters, game.ColumnName(column))
	}
	noGoals := pick(t, "no goal digits", false, true)
	for i, cells := range diagram {
		line, number := strings.Join(cells, gap), i+1
		if noGoals {
			line = strings.NewReplacer("1", ".", "2", ".").Replace(line)
		}
		if notation.RowOneAtBottom {
			number = len(diagram) - i
		}
		if label != "" {
			line = fmt.Sprintf(label, number) + line
		}
		lines = append(lines, line)
	}
	if at := pick(t, "letters", -1, 0, len(lines)); at >= 0 {
		lines = slices.Insert(lines, at, "  "+strings.Join(letters, gap))
	}
	return lines
}

func moveLines(t *rapid.T, moves []game.Move) (lines []string) {
	head := pick(t, "head", "%02d: ", "%d: ", "%02d:", "%02d : ", "%d. ", "%3d) ", "Jog %02d: ", "Jogada %d - ", "")
	between, from := pick(t, "between", " ", "\t", " / ", ", ", " - ", ";"), pick(t, "from", 1, 0)
	for some := range slices.Chunk(moves, pick(t, "a line", 2, 1, 4)) {
		line := game.Join(some, between)
		if head != "" {
			line = fmt.Sprintf(head, from+len(lines)) + line
		}
		lines = append(lines, line)
	}
	return lines
}

var (
	titles   = [][]string{nil, {"Jogo gravado às 15h"}, {"Quarto ano, mesa b2", "-----"}, {"*** Tabuleiro ***"}}
	statuses = [][]string{nil, {"# 07 PL1 (3)> "}, {"", "Vez do jogador 2"}, {"", "A última jogada foi em c3."}}

	encodings = []encoding.Encoding{
		unicode.UTF8, unicode.UTF8BOM, charmap.Windows1252,
		unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM),
		unicode.UTF16(unicode.BigEndian, unicode.UseBOM), unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM),
		utf32.UTF32(utf32.BigEndian, utf32.UseBOM), utf32.UTF32(utf32.LittleEndian, utf32.IgnoreBOM),
		utf32.UTF32(utf32.LittleEndian, utf32.UseBOM), utf32.UTF32(utf32.BigEndian, utf32.IgnoreBOM),
	}
)

// inAnyForm writes a board and moves as somebody might.
func inAnyForm(t *rapid.T, g game.Game, diagram game.Diagram, moves []game.Move) []byte {
	lines := slices.Clone(pick(t, "title", titles...))
	if games.FamilyOf(g).Notation.OfSize == nil || pick(t, "named", false, true) {
		lines = append(lines, g.Name())
	}
	lines = append(lines, boardLines(t, g, diagram)...)
	lines = append(lines, pick(t, "middle", []string{""}, nil, []string{"", "Jogadas:"})...)
	lines = append(lines, moveLines(t, moves)...)
	lines = append(lines, pick(t, "status", statuses...)...)
	indent := pick(t, "indent", "", "  ", "\t", "\u00a0")
	end := pick(t, "line end", "\n", "\r\n", "\r", " \n", "\n\n")
	changeCase := pick(t, "case", strings.Clone, strings.ToUpper, strings.ToLower)
	text := changeCase(indent + strings.Join(lines, end+indent) + pick(t, "last", end, ""))
	data, err := pick(t, "encoding", encodings...).NewEncoder().Bytes([]byte(text))
	if err != nil {
		t.Fatal(err)
	}
	t.Log(text)
	return data
}

func TestAnyMixOfFormsReadsBack(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		want := anyGame(t)
		got, err := savefile.Parse(inAnyForm(t, want.Game(), want.Position().Diagram(), want.Moves()), nil)
		if err != nil || got.Game() != want.Game() || !slices.Equal(got.Moves(), want.Moves()) {
			t.Fatalf("got %v: %v", got.Moves(), err)
		}
	})
}

func TestAChangedFileIsRefusedOrReadAsChanged(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		r := anyGame(t)
		moves, diagram := r.Moves(), r.Position().Diagram()
		if pick(t, "change a move", true, false) {
			other := gametest.RandomGame(r.Game(), gametest.Seeded(rapid.Int().Draw(t, "other")))
			moves[rapid.IntRange(0, len(moves)-1).Draw(t, "at")] = pick(t, "move", other.Moves()...)
		} else {
			row := pick(t, "row", diagram...)
			row[rapid.IntRange(0, len(row)-1).Draw(t, "column")] = pick(t, "mark", slices.Concat(diagram...)...)
		}
		got, err := savefile.Read(inAnyForm(t, r.Game(), diagram, moves), nil)
		if err != nil {
			return
		}
		for i, move := range moves {
			// A change can leave a list that is right if its rows count from 0.
			if cell, isCell := game.ParseCell(move); isCell && errors.Is(got.Warning, savefile.WarnRowsFromZero) {
				moves[i] = game.Cell{Column: cell.Column, Row: cell.Row + 1}.Move()
			}
		}
		plain := func(d game.Diagram) string { return strings.NewReplacer("1", ".", "2", ".").Replace(fmt.Sprint(d)) }
		if !slices.Equal(got.Moves(), moves) || plain(got.Position().Diagram()) != plain(diagram) {
			t.Fatalf("misread as\n%s", savefile.Format(got.Record))
		}
	})
}
