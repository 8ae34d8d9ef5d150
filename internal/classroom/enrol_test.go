package classroom_test

import (
	"slices"
	"testing"

	"tabuleiro/internal/classroom"
)

func newcomers(names ...string) (all []classroom.Newcomer) {
	for _, name := range names {
		all = append(all, classroom.Newcomer{Name: name})
	}
	return all
}

func namesOf(pupils []classroom.Pupil) (names []string) {
	for _, pupil := range pupils {
		names = append(names, pupil.Name)
	}
	return names
}

func TestAListPastedAgainIsRecognisedWhateverWasRenamed(t *testing.T) {
	folder := t.TempDir()
	h := openHall(t, folder)
	listed := newcomers("João", "Íris Lima", "João", "Pinho, Ana")
	listed = append(listed, classroom.Newcomer{Name: "Zé", Listed: "José Sá"})
	id := must(h.SaveClass(classroom.SaveClassRequest{Name: "5.º A", Pupils: listed}))
	iris := must(h.Club().Class(id)).Pupils[1]
	check(t, h.RenamePupil(classroom.Named{ID: iris.ID, Name: "Íris L."}))
	check(t, h.RenamePupil(classroom.Named{ID: iris.ID, Name: "Íris"}))
	check(t, h.Close())
	class := must(openHall(t, folder).Club().Class(id))

	list := []string{"joao", "IRIS LIMA", "Rui", "João", "João", "Ana Pinho", "José Sá"}
	want := []string{"João", "Íris", "", "João (2)", "", "Pinho, Ana", "Zé"}
	if got := namesOf(class.Recognise(list)); !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
	list, want = []string{"João (2)", "Íris L."}, []string{"João (2)", "Íris"}
	if got := namesOf(class.Recognise(list)); !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

func TestNewcomersAreAddedOnceForEachKey(t *testing.T) {
	h := openHall(t, t.TempDir())
	id := must(h.SaveClass(classroom.SaveClassRequest{Key: "first", Name: "5.º A", Pupils: newcomers("João", "João")}))
	must(h.SaveClass(classroom.SaveClassRequest{Key: "first", Name: "5.º A", Pupils: newcomers("João", "João")}))
	must(h.SaveClass(classroom.SaveClassRequest{ID: id, Key: "second", Name: "5.º A", Pupils: newcomers("joao")}))
	must(h.SaveClass(classroom.SaveClassRequest{ID: id, Key: "second", Name: "5.º A", Pupils: newcomers("joao")}))
	if got := namesOf(must(h.Club().Class(id)).Pupils); !slices.Equal(got, []string{"João", "João (2)", "joao (3)"}) {
		t.Errorf("got %q", got)
	}
}
