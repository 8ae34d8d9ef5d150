package moveorder

import "golang.org/x/sys/cpu"

var hasVectors = cpu.X86.HasAVX2

//go:noescape
func scoreByVectors(n *Net, features *Features) int32
