//go:build !amd64 && !arm64

package moveorder

const hasVectors = false

func scoreByVectors(n *Net, features *Features) int32 { return n.scorePortably(features) }
