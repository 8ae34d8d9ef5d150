//go:build amd64 || arm64

package sandbox

import "os/exec"

// PrepareSupervisor readies the command of a process that will call Start.
func PrepareSupervisor(*exec.Cmd) {}
