package sandbox

import "golang.org/x/sys/unix"

const ownArchitecture = unix.AUDIT_ARCH_AARCH64

var olderAttributeCalls []uint32

func inspectOlderOpen() steps { return nil }
