package record_test

import (
	"testing"

	"tabuleiro/internal/game"
	"tabuleiro/internal/game/gametest"
	"tabuleiro/internal/game/record"
)

func TestGoingOnFromAPrefixChangesNoOtherRecord(t *testing.T) {
	whole := gametest.Record(t, "velha", "a1 b1 c1 a2")
	one, _ := whole.Prefix(2).PlayAll([]string{"B3"})
	other, _ := one.Prefix(2).Play("c3")
	for want, r := range map[string]record.Record{"a1 b1 c1 a2": whole, "a1 b1 b3": one, "a1 b1 c3": other} {
		if game.Join(r.Moves(), " ") != want || r.Position() != gametest.Position(t, "velha", want) {
			t.Errorf("%s became %v", want, r.Moves())
		}
	}
}
