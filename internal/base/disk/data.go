package disk

import (
	"cmp"
	"os"
	"path/filepath"
	"runtime"
)

// DataFolder is where the system has a user's programs keep their data, with a folder for Tabuleiro. It may not exist.
// On Windows it is in the local profile, since schools put the roaming one on a network share, where SQLite's
// write-ahead log does not work.
func DataFolder() string {
	var folder string
	switch runtime.GOOS {
	case "windows":
		folder = os.Getenv("LocalAppData")
	case "darwin":
		folder, _ = os.UserConfigDir()
	default:
		home, _ := os.UserHomeDir()
		folder = cmp.Or(os.Getenv("XDG_DATA_HOME"), filepath.Join(home, ".local", "share"))
	}
	return filepath.Join(folder, "tabuleiro")
}
