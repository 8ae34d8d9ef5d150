package savefile_test

import (
	"bytes"
	"errors"
	"testing"

	"tabuleiro/internal/game"
	"tabuleiro/internal/savefile"
)

const boardAfterD5 = ".......2\n........\n........\n...*#...\n...#....\n........\n........\n1.......\n"

func TestOneWarningDoesNotHideAnother(t *testing.T) {
	got, err := savefile.Read([]byte("(3,3) (3,4)\n\n"+boardAfterD5+"\n01: d3 d4"), nil)
	if err != nil {
		t.Fatal(err)
	}
	if !errors.Is(got.Warning, savefile.WarnRowsFromZero) || !errors.Is(got.Warning, savefile.WarnLeftOut) {
		t.Errorf("the warning is %v", got.Warning)
	}
}

func TestWhatIsAssumedOrLeftOutIsSaid(t *testing.T) {
	for _, c := range []struct {
		after, moves string
		want         error
	}{
		{"01: d4 d5\nLast move: d5", "d4 d5", nil},
		{"1 2 3 4 5 6 7 8\n2", "", nil},
		{"01: d3 d4", "d4 d5", savefile.WarnRowsFromZero},
		{"3 3 3 4", "", savefile.WarnLeftOut},
		{"01: 33 34", "", savefile.WarnLeftOut},
		{"(3,3) (3,4)", "", savefile.WarnLeftOut},
		{"01: d4 d5\n\nand then\nc5 c6", "d4 d5", savefile.WarnLeftOut},
	} {
		got, err := savefile.Read([]byte(boardAfterD5+"\n"+c.after), nil)
		if errors.Is(c.want, savefile.WarnLeftOut) && err != nil { // a refusal is not silent either
			continue
		}
		if err != nil || game.Join(got.Moves(), " ") != c.moves || !errors.Is(got.Warning, c.want) {
			t.Errorf("%q gives the warning %v: %v", c.after, got.Warning, err)
		}
	}
}

func TestAFileOfRowsIsRefusedAtLittleCost(t *testing.T) {
	const lines = savefile.MaxSize / 4
	rows := bytes.Repeat([]byte("X.O\n"), lines)
	allocations := testing.AllocsPerRun(1, func() {
		if _, err := savefile.Read(rows, nil); !errors.Is(err, savefile.ErrTooTall) {
			t.Error(err)
		}
	})
	// Reading a line takes two, and cutting it into cells would take several more.
	if allocations > 2.1*lines {
		t.Error(allocations, "allocations")
	}
}
