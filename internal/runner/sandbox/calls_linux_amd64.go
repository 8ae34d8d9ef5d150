package sandbox

import "golang.org/x/sys/unix"

const ownArchitecture = unix.AUDIT_ARCH_X86_64

// This architecture still has the calls that newer ones dropped.
var olderAttributeCalls = []uint32{
	unix.SYS_CHMOD, unix.SYS_CHOWN, unix.SYS_LCHOWN, unix.SYS_UTIME, unix.SYS_UTIMES, unix.SYS_FUTIMESAT,
}

func inspectOlderOpen() steps { return inspect(unix.SYS_OPEN, 1, openChecks()) }
