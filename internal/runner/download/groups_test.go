package download_test

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"tabuleiro/internal/runner/download"
)

func TestAGroupIsOneWorkAndACopyIsNot(t *testing.T) {
	for want, works := range map[string]map[string]int{
		"G1-Ana-Rita_1*2 G2-Eva_3":  {"G1-Ana-Rita_1/a": 1, "G1-Rui_2/a": 1, "G2-Eva_3/a": 2},
		"P-G1-Ana_1*2 P-G2-Eva_3*2": {"P-G1-Ana_1/a": 1, "P-G1-Rui_2/a": 1, "P-G2-Eva_3/a": 1, "P-G2-Zé_4/a": 1},
		"P-G1-Ana_1*2 P-G2-Eva_3 Sem_grupo-Zé_4": {
			"P-G1-Ana_1/a": 1, "P-G1-Rui_2/a": 1, "P-G2-Eva_3/a": 2, "Sem grupo-Zé_4/a": 3,
		},
		"G1-Participant_1*2":         {"G1-Participant_1/a": 1, "G1-Participant_2/a": 1},
		"Ana-Eva_1 Ana-Rita_2 Rui_3": {"Ana-Eva_1/a": 1, "Ana-Rita_2/a": 1, "Rui_3/a": 2},
		"PL4-G1_1 PL4-G2_2":          {"PL4-G1_1/a": 1, "PL4-G2_2/a": 1},
		"Ana_1*2 Eva_3":              {"Ana_1/li2PL4G09": 1, "Rui_2/LI2PL4G09": 1, "Eva_3/li2PL4G10": 1},
		"Ana_1 Rui_2":                {"Ana_1/prog1": 1, "Rui_2/prog1": 1},
		"Ana_1 Rui_3":                {"Ana_1/li2PL4G09": 1, "Rui_3/li2PL4G09": 2},
	} {
		if got := brief(read(onDisk(t, handedIn(works)), download.Options{})); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
	w := read(onDisk(t, handedIn(map[string]int{"G 1-Ana-Rita_1/a": 1, "G 1-Rui_2/a": 1})), download.Options{}).Works[0]
	if got := fmt.Sprint(w.Group, w.Members); got != "G 1[{Ana-Rita 1 G 1-Ana-Rita_1} {Rui 2 G 1-Rui_2}]" {
		t.Errorf("got %s", got)
	}
}

func TestAReleasedFolderKeepsItsNames(t *testing.T) {
	long := strings.Repeat("Maria", 13)
	files := named("G1-" + long + "_1" + moodle + "/a.c|G2-Eva_2" + moodle + "_a.c|G5-New_9" + moodle + "/a.c")
	files["x.rar"] = named("a.c").Rar()
	maps.Copy(files, handedIn(map[string]int{"G3-Ana_3/a": 1, "G3-Rui_4/a": 1, "G4-Bia_5/a": 2, "G4-Zé_6/a": 2}))
	known := []string{("G1-" + long)[:64], "G2-Eva_2" + moodle + "_a", "G3-Ana_3", "G3-Rui_4", "G4-Zé_6", "x.rar"}
	class := read(onDisk(t, files), download.Options{})
	class.KeepNames(func(name string) bool { return slices.Contains(known, name) })
	if got := brief(class); got != strings.Join(known[:4], " ")+" G4-Zé_6*2 G5-New_9 x.rar" {
		t.Errorf("got %s", got)
	}
}

func TestAGroupKeepsItsNameWhenItsMembersChange(t *testing.T) {
	teams := map[string][]string{}
	first := map[string]int{"G1-Ana_1/a": 1, "G1-Rui_2/a": 1, "G2-Eva_3/a": 2, "G2-Zé_4/a": 2}
	for _, w := range read(onDisk(t, handedIn(first)), download.Options{}).Works {
		teams[w.Name] = w.Team()
	}
	for want, works := range map[string]map[string]int{
		"G1-Ana_1 G2-Eva_3":            {"G1-Rui_2/a": 1, "G2-Zé_4/a": 3},
		"G1-Ana_1*2 G3-Zé_4":           {"G1-Bia_5/a": 1, "G1-Rita_6/a": 1, "G3-Zé_4/a": 2},
		"G1-Ana_1 G2-Eva_3*2":          {"G1-Rui_2/a": 1, "G2-Ana_1/a": 2, "G2-Zé_4/a": 2},
		"G1-Ana_1 G1-Rui_2 G2-Eva_3*2": {"G1-Ana_1/a": 1, "G1-Rui_2/a": 3, "G2-Eva_3/a": 2, "G2-Zé_4/a": 2},
	} {
		class := read(onDisk(t, handedIn(works)), download.Options{})
		class.FollowTeams(teams)
		if got := brief(class); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}
