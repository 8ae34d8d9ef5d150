// Package matching pairs the vertices of a graph for the most weight, by Edmonds's primal-dual
// method. It takes time cubic in the number of vertices.
package matching

import "math"

// Heaviest returns the mate of each of some vertices, or -1. Weight is asked once of each two, the
// lower first, and is 0 where they may not be paired.
func Heaviest(count int, weight func(a, b int) int64) []int {
	g := newGraph(count, weight)
	for g.augmentOnce() {
		continue
	}
	mates := make([]int, count)
	for v := range mates {
		mates[v] = g.nodes[v+1].mate - 1
	}
	return mates
}

// edge joins two vertices. Between blossoms, it is the one of their edges with the least slack.
type edge struct {
	from, to int
	weight   int64
}

// side is where a node is in the alternating trees.
type side int

const (
	unreached side = iota
	outer
	inner
)

// node is a vertex or a blossom. Nodes count from 1, so that 0 is none.
type node struct {
	// dual is doubled, which keeps it whole.
	dual int64
	side side
	// mate and parent are vertices: the one matched to the node, and the one that reached an inner node.
	mate, parent int
	// nearest is the outer vertex with the least slack to the node.
	nearest int
	// top is the outermost blossom around the node, or itself. It is 0 for a blossom that is not in use.
	top int
	// petals is a blossom's odd cycle, from its base, and petalOf has the one around each vertex.
	petals, petalOf []int
}

type graph struct {
	vertices, last int
	nodes          []node
	edges          [][]edge
	// queue has the outer vertices whose edges are yet to be followed.
	queue []int
}

func newGraph(count int, weight func(a, b int) int64) *graph {
	g := &graph{vertices: count, last: count, nodes: make([]node, 2*count+1), edges: make([][]edge, 2*count+1)}
	for i := range g.nodes {
		g.edges[i], g.nodes[i].petalOf = make([]edge, len(g.nodes)), make([]int, count+1)
	}
	var heaviest int64
	for a := 1; a <= count; a++ {
		for b := a + 1; b <= count; b++ {
			w := weight(a-1, b-1)
			g.edges[a][b], g.edges[b][a], heaviest = edge{a, b, w}, edge{b, a, w}, max(heaviest, w)
		}
	}
	for v := 1; v <= count; v++ {
		g.nodes[v].top, g.nodes[v].petalOf[v], g.nodes[v].dual = v, v, heaviest
	}
	return g
}

func (g *graph) top(x int) int { return g.nodes[x].top }

func (g *graph) slack(e edge) int64 { return g.nodes[e.from].dual + g.nodes[e.to].dual - 2*e.weight }

// augmentOnce grows trees from the unmatched nodes until two meet, and reports whether any did.
func (g *graph) augmentOnce() bool {
	g.queue = nil
	for x := 1; x <= g.last; x++ {
		n := &g.nodes[x]
		n.side, n.nearest = unreached, 0
		if n.top == x && n.mate == 0 {
			n.parent = 0
			g.makeOuter(x)
		}
	}
	for more := len(g.queue) > 0; more; more = g.adjustDuals() {
		if g.followNearest() || g.followQueue() {
			return true
		}
	}
	return false
}

func (g *graph) makeOuter(x int) {
	g.nodes[x].side = outer
	g.enqueue(x)
}

func (g *graph) enqueue(x int) {
	if x <= g.vertices {
		g.queue = append(g.queue, x)
	}
	for _, petal := range g.nodes[x].petals {
		g.enqueue(petal)
	}
}

func (g *graph) followQueue() (augmented bool) {
	for ; len(g.queue) > 0; g.queue = g.queue[1:] {
		u := g.queue[0]
		for v := 1; v <= g.vertices && g.nodes[g.top(u)].side != inner; v++ {
			switch e := g.edges[u][v]; {
			case e.weight == 0 || g.top(u) == g.top(v):
			case g.slack(e) > 0:
				g.offer(u, g.top(v))
			case g.follow(e):
				return true
			}
		}
	}
	return false
}

// followNearest follows the edges that a change of the duals has made tight, and then opens the
// inner blossoms whose duals are used up.
func (g *graph) followNearest() (augmented bool) {
	for x := 1; x <= g.last; x++ {
		u := g.nodes[x].nearest
		tight := g.top(x) == x && u != 0 && g.top(u) != x && g.slack(g.edges[u][x]) == 0
		if tight && g.follow(g.edges[u][x]) {
			return true
		}
	}
	for b := g.vertices + 1; b <= g.last; b++ {
		if n := g.nodes[b]; n.top == b && n.side == inner && n.dual == 0 {
			g.expand(b)
		}
	}
	return false
}

// offer makes an outer vertex a node's nearest, if it is.
func (g *graph) offer(u, x int) {
	if n := &g.nodes[x]; n.nearest == 0 || g.slack(g.edges[u][x]) < g.slack(g.edges[n.nearest][x]) {
		n.nearest = u
	}
}

func (g *graph) findNearest(x int) {
	g.nodes[x].nearest = 0
	for u := 1; u <= g.vertices; u++ {
		if g.edges[u][x].weight > 0 && g.top(u) != x && g.nodes[g.top(u)].side == outer {
			g.offer(u, x)
		}
	}
}

// follow takes a tight edge from an outer node: it grows the tree, closes a blossom, or joins two trees.
func (g *graph) follow(e edge) (augmented bool) {
	u, v := g.top(e.from), g.top(e.to)
	switch n := &g.nodes[v]; n.side {
	case unreached:
		mate := g.top(n.mate)
		n.parent, n.side, n.nearest, g.nodes[mate].nearest = e.from, inner, 0, 0
		g.makeOuter(mate)
	case outer:
		base := g.commonAncestor(u, v)
		if base == 0 {
			g.flipPath(u, v)
			g.flipPath(v, u)
			return true
		}
		g.shrink(u, base, v)
	}
	return false
}

// above returns the inner node and the outer one that lead from an outer node to its tree's root.
func (g *graph) above(x int) (mate, next int) {
	if mate = g.top(g.nodes[x].mate); mate == 0 {
		return 0, 0
	}
	return mate, g.top(g.nodes[mate].parent)
}

func (g *graph) commonAncestor(u, v int) int {
	onPath := map[int]bool{}
	for ; u != 0; _, u = g.above(u) {
		onPath[u] = true
	}
	for v != 0 && !onPath[v] {
		_, v = g.above(v)
	}
	return v
}

// flipPath matches u to v, and swaps the matched and unmatched edges from u to its root.
func (g *graph) flipPath(u, v int) {
	for u != 0 {
		mate, next := g.above(u)
		g.match(u, v)
		if mate != 0 {
			g.match(mate, next)
		}
		u, v = next, mate
	}
}

// adjustDuals makes the largest change that keeps every slack and dual from going below 0. It
// reports false once a vertex's dual would reach 0, when no more weight can be had.
func (g *graph) adjustDuals() bool {
	change := int64(math.MaxInt64)
	for x := 1; x <= g.last; x++ {
		switch n := g.nodes[x]; {
		case n.top != x:
		case n.side == inner && x > g.vertices:
			change = min(change, n.dual/2)
		case n.side == unreached && n.nearest != 0:
			change = min(change, g.slack(g.edges[n.nearest][x]))
		case n.side == outer && n.nearest != 0:
			change = min(change, g.slack(g.edges[n.nearest][x])/2)
		}
	}
	sign := [...]int64{outer: -1, inner: 1}
	for x := 1; x <= g.last; x++ {
		n := &g.nodes[x]
		switch side := g.nodes[n.top].side; {
		case x <= g.vertices && side == outer && n.dual <= change:
			return false
		case x <= g.vertices:
			n.dual += sign[side] * change
		case n.top == x:
			n.dual -= 2 * sign[side] * change
		}
	}
	return true
}
