package static

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"

	"tabuleiro/internal/base/disk"
)

var versionFolder = regexp.MustCompile(siteMark + `"(v-[0-9a-f]+/)"`)

// Write puts the site in a folder, in place of an earlier version. The files that lead to the
// others come last, so a folder that is being served always has a whole version.
func (s Site) Write(folder string) error {
	earlier, err := os.ReadFile(filepath.Join(folder, indexFile))
	outdated := versionFolder.FindSubmatch(earlier)
	if err == nil && outdated == nil {
		return fmt.Errorf("%s has another page's %s; name a folder for Tabuleiro alone", folder, indexFile)
	}
	last := []string{indexFile, serviceWorkerFile}
	first := slices.DeleteFunc(s.paths(), func(path string) bool { return slices.Contains(last, path) })
	for _, path := range slices.Concat(first, last) {
		name := filepath.Join(folder, path)
		if err := os.MkdirAll(filepath.Dir(name), 0o755); err != nil {
			return err
		}
		if err := disk.Replace(name, s[path]); err != nil {
			return err
		}
	}
	if outdated == nil || bytes.Contains(s[indexFile], outdated[0]) {
		return nil
	}
	return os.RemoveAll(filepath.Join(folder, string(outdated[1])))
}
