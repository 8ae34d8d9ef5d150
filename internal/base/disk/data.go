package disk

import (
	"cmp"
	"os"
	"path/filepath"
	"runtime"
)

// DataFolder is where the system has a user's programs keep their data, with a folder for Tabuleiro. It may not exist.
func DataFolder() string {
	folder, _ := os.UserConfigDir()
	if runtime.GOOS != "windows" && runtime.GOOS != "darwin" {
		home, _ := os.UserHomeDir()
		folder = cmp.Or(os.Getenv("XDG_DATA_HOME"), filepath.Join(home, ".local", "share"))
	}
	return filepath.Join(folder, "tabuleiro")
}
