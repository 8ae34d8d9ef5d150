package download_test

import (
	"path/filepath"
	"testing"

	. "tabuleiro/internal/runner/bundle/bundletest" //nolint:revive // tables of Files read better unqualified
	"tabuleiro/internal/runner/download"
	"tabuleiro/internal/runner/submission"
)

func TestBotsAreJoinedOrNamed(t *testing.T) {
	for want, both := range map[string][2]map[string]int{
		// Moodle's numbers differ between the two assignments.
		"Ana_1+Ana_2 Rui_2 ?Eva_1:download.no_owner": {
			{"Ana_1/a": 1, "Rui_2/rastros": 2}, {"Ana_2/b": 3, "Eva_1/rastros": 4},
		},
		"Ana_1+Rui_8 Eva_2+Zé_9": {
			{"Ana_1/li2PL4G09": 1, "Eva_2/pl4_10": 2}, {"Rui_8/li2pl4g09": 3, "Zé_9/pl4_10": 4},
		},
		"G1-Participant_1*2+G1-Participant_7": {
			{"G1-Participant_1/a": 1, "G1-Participant_2/a": 1}, {"G1-Participant_7/b": 2, "G1-Participant_8/b": 2},
		},
		"Grupo_1_57+Grupo_1_57": {{"Grupo 1_57/a": 1}, {"Grupo 1_57/b": 2}},
		"Ana_1 ?Eva_8:download.two_bots ?Rui_9:download.two_bots": {
			{"Ana_1/g09": 1}, {"Eva_8/g09": 2, "Rui_9/g09": 3},
		},
		"Participant_1 Participant_2 ?Participant_1:download.two_works": {
			{"Participant_1/a": 1, "Participant_2/a": 2}, {"Participant_1/b": 3},
		},
		// A name that a whole class used is no group's.
		"Ana_1+Ana_9 Rui_2":                     {{"Ana_1/tp_20270": 1, "Rui_2/tp_20270": 2}, {"Ana_9/tp_20270": 3}},
		"Ana_1 Rui_2 ?Eva_9:download.two_works": {{"Ana_1/g9": 1, "Rui_2/g9": 2}, {"Eva_9/g9": 3}},
	} {
		class := read(onDisk(t, handedIn(both[0])), download.Options{Bots: asFile(t, "b.zip", handedIn(both[1]).Zip())})
		if got := brief(class); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestAJoinedBotIsTheOneThatPlays(t *testing.T) {
	programs := onDisk(t, named("g1/projeto/main.c|g1/bot/old.c|g2/main.c"))
	versions := map[string]bool{}
	for _, bot := range []string{"g1/main.c", "g1/bot.c"} {
		bots := onDisk(t, named(bot+"|g2/main.c"))
		w := read(programs, download.Options{Bots: bots}).Works[0]
		alone := Must(Must(submission.One(filepath.Join(bots, "g1"))).Read(submission.Bot, true))
		joined := Must(w.Submission.Read(submission.Bot, true))
		if joined.Hash() != alone.Hash() || !joined.IsIn(submission.Bot) {
			t.Errorf("with %s, another bot plays", bot)
		}
		versions[w.Hash] = true
	}
	if len(versions) != 2 {
		t.Error("a new bot did not change the work's hash")
	}
}
