package rastros

import "tabuleiro/internal/solver/moveorder"

// Node is a position as the prover sees it. It lets tools/fit search with the same rules.
type Node struct {
	Region      uint64
	White, Size uint8
}

// Node reduces an unfinished position whose white piece is not beside the mover's goal.
func (p Position) Node() Node {
	f := p.game.frame()
	free, white := f.view(p)
	return Node{f.region(free, white), uint8(white), uint8(p.game.size)}
}

// Position is a position that reduces to the node.
func (n Node) Position() Position {
	g, f, white := variants[n.Size], n.frame(), int(n.White)
	p := Position{game: g, black: g.board &^ n.Region &^ only(white) &^ only(0) &^ only(f.corner), white: white}
	if p.Ply()%2 == 1 {
		p.black, p.white = f.turned(p.black), f.corner-white
	}
	return p
}

func (n Node) frame() *frame { return &frames[n.Size] }

var frames = func() (bySize [maxSize + 1]frame) {
	for size := minSize; size <= maxSize; size++ {
		bySize[size] = variants[size].frame()
	}
	return bySize
}()

// Open lists the nodes after the steps that no rule decides, or reports that a rule finds a
// step that wins.
func (n Node) Open(room *[8]Node) (open []Node, won bool) {
	var listed [8]child
	var dominoes pairing
	children, won := n.frame().expand(&child{region: n.Region, white: n.White}, &listed, &dominoes)
	for i, next := range children {
		room[i] = Node{next.region, next.white, n.Size}
	}
	return room[:len(children)], won
}

// Describe lists what the networks see of the node.
func (n Node) Describe(out *moveorder.Features) { n.frame().describe(n.Region, int(n.White), out) }

// Odds is the logarithm of the odds that the side to move loses, as the network has them.
func (n Node) Odds() float32 {
	var seen moveorder.Features
	n.Describe(&seen)
	return float32(oddsNet().Score(&seen)) / moveorder.One
}

// Merit is highest for the node, among those after one position's steps, that is best tried first.
func (n Node) Merit() int32 {
	var seen moveorder.Features
	n.Describe(&seen)
	return merit(easeNet().Score(&seen), oddsNet().Score(&seen))
}

// Cells counts the node's region.
func (n Node) Cells() int { return count(n.Region) }

// Mirrored is the node's image in the diagonal that joins the goals.
func (n Node) Mirrored() Node {
	return Node{mirrored(n.Region), uint8(mirroredCell(int(n.White))), n.Size}
}
