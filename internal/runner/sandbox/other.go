//go:build !linux || !(amd64 || arm64)

package sandbox

import "os/exec"

// Check fails on this system.
func Check() (stopsSignals bool, _ error) { return false, ErrUnavailable }

// Start fails on this system.
func Start(*exec.Cmd, Rules) (release func(), _ error) { return nil, ErrUnavailable }

// HasPrivateTemp is false on this system.
func HasPrivateTemp() bool { return false }

// PrepareSupervisor does nothing on this system.
func PrepareSupervisor(*exec.Cmd) {}
