package sqlite

import (
	"os"
	"path/filepath"
	"slices"
	"testing"

	"tabuleiro/internal/classroom"
	"tabuleiro/internal/classroom/tournament"
)

func TestAByeCountsUnlessTheReleaseFinishedItsTournament(t *testing.T) {
	// In the sample, player 5 had the bye. Here they then lose to player 2, who has two points.
	const decide = `UPDATE tournaments SET body = json_set(body, '$.planned', ?,
		'$.rounds[1].tables[0].result', '1', '$.rounds[1].tables[1].result', '1')`
	for planned, want := range map[int]float64{2: 2, 3: 3} {
		folder := t.TempDir()
		succeed(t, os.CopyFS(folder, os.DirFS("../../cli/testdata/released/club-v2")))
		db := must(connect(filepath.Join(folder, DatabaseName), ""))
		must(db.Exec(decide, planned))
		succeed(t, db.Close())
		standings := openHall(t, folder).Events()[0].Standings()
		at := slices.IndexFunc(standings, func(s tournament.Place) bool { return s.Number == 5 })
		if standings[at].Buchholz != want {
			t.Errorf("with %d rounds planned, the standings are %v", planned, standings)
		}
	}
}

func TestTheReleasedClubGainsDesksAndPasses(t *testing.T) {
	folder := t.TempDir()
	succeed(t, os.CopyFS(folder, os.DirFS("../../cli/testdata/released/club-v2")))
	h := openHall(t, folder)
	if codes := slices.Compact(slices.Sorted(slices.Values(h.Club().Desks))); len(codes) != classroom.MostTables {
		t.Errorf("it has %d desks", len(codes))
	}
	e := h.Events()[0]
	table := e.Rounds[1].Tables[1]
	if got := h.Summon("", e.Players[table.Players[0]-1].Pass); got.Room != table.Room {
		t.Errorf("a pass of %+v leads to %+v", table, got)
	}
}
