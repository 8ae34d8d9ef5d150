//go:build !windows

package terminal

import "os"

func understandsCodes(*os.File) bool { return true }
