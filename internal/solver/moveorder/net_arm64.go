package moveorder

const hasVectors = true // NEON is part of every arm64 processor

//go:noescape
func scoreByVectors(n *Net, features *Features) int32
