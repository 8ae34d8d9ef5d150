package static

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"tabuleiro/internal/page"
)

func write(t *testing.T, engine, folder string) error {
	site, err := Assemble(Site{engineFile: []byte(engine)}, page.Files())
	if err != nil {
		t.Fatal(err)
	}
	return site.Write(folder)
}

func TestANewVersionReplacesTheOldAndNothingElse(t *testing.T) {
	folder := t.TempDir()
	if err := os.Mkdir(filepath.Join(folder, "v-2026"), 0o755); err != nil {
		t.Fatal(err)
	}
	for _, engine := range []string{"first", "first", "second"} {
		if err := write(t, engine, folder); err != nil {
			t.Fatal(err)
		}
		versions, _ := filepath.Glob(filepath.Join(folder, "v-*"))
		engines, _ := filepath.Glob(filepath.Join(folder, "v-*", engineFile))
		if len(versions) != 2 || len(engines) != 1 {
			t.Fatalf("after %s there are %v", engine, versions)
		}
		if got, _ := os.ReadFile(engines[0]); string(got) != engine {
			t.Errorf("the engine is %s, want %s", got, engine)
		}
	}
}

func TestAnotherPageIsNotOverwritten(t *testing.T) {
	index := filepath.Join(t.TempDir(), indexFile)
	if err := os.WriteFile(index, []byte("our school"), 0o644); err != nil {
		t.Fatal(err)
	}
	err := write(t, "engine", filepath.Dir(index))
	got, _ := os.ReadFile(index)
	if string(got) != "our school" || err == nil || !strings.Contains(err.Error(), "another page") {
		t.Errorf("got %v, and the page is %.20q", err, got)
	}
}
